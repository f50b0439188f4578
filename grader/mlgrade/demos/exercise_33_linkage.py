"""A tree of merges, and where the methods disagree."""

from scipy.cluster.hierarchy import dendrogram

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X = data.load("iris", *data.PETALS)[0][::5]
    Z = your.linkage(X, "ward").astype(float)
    height = Z[-3:-1, 2].mean()
    page.say("Your linkage merges 30 iris flowers, two clusters at a time, by Ward's method.")
    ax = page.plot("Your merges", "flowers", "distance")
    dendrogram(Z, ax=ax, no_labels=True, link_color_func=lambda _: "0.3")
    ax.axhline(height, color="C5", linestyle="--")
    plots.points(
        page.plot("Your cut at the dashed line", *data.PETALS), X, your.cut_tree(Z, height)
    )
    page.say(
        "A long upright line is a cluster that stays apart for long. The dashed line crosses three "
        "of them, so it gives three clusters. Next, each method must find two clusters."
    )
    for name, (X, _) in {
        "moons": data.moons(40, 0.04),
        "blobs": data.blobs(40, [(0, 0), (4, 0)]),
    }.items():
        for method in ("single", "ward"):
            Z = your.linkage(X, method)
            plots.points(page.plot(f"{method}, on {name}"), X, your.cut_tree(Z, Z[-2:, 2].mean()))
    page.say(
        "Single linkage follows chains of near points. That is right for the moons, but it joins "
        "the blobs that touch, and leaves out only one far point. Ward's method likes round "
        "groups: it finds the blobs, and cuts across the moons."
    )
