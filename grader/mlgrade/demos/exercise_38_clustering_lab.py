"""Can clustering find the grapes, without being told?"""

from sklearn.metrics import adjusted_rand_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    frame = data.frame("wine")
    grapes = frame.pop("target").to_numpy()
    names = ["alcohol", "flavanoids"]
    k = int(your.choose_n_clusters(frame, [2, 3, 4, 5, 6]))
    page.say(
        "178 wines come from three kinds of grape. Your code sees 13 measurements of each, and "
        f"never the grape. It chooses {k} clusters. The pictures show two of the 13 measurements."
    )
    found = {"k-means": your.segment(frame, k, "kmeans"), "Ward": your.segment(frame, k, "ward")}
    plots.points(page.plot("The true grapes", *names), frame[names].to_numpy(), grapes)
    for method, labels in found.items():
        title = f"Your {method}: agreement {adjusted_rand_score(grapes, labels):.2f}"
        plots.points(page.plot(title, *names), frame[names].to_numpy(), labels)
    page.say(
        "Both methods find nearly the true groups. The agreement is the adjusted Rand index: 1 "
        "for the same groups, and about 0 for random ones. The colours may differ from picture to "
        "picture, because a cluster's number means nothing."
    )
