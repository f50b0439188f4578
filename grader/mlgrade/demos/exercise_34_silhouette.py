"""How many clusters? The silhouette has an opinion."""

import numpy as np
from sklearn.cluster import k_means

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, _ = data.blobs(90, [(0, 0), (6, 0), (3, 6)])
    found = {k: k_means(X, k, n_init=3, random_state=0)[1] for k in (2, 3, 5)}
    page.say("k-means divides 90 made-up points into 2, 3 and 5 clusters.")
    for k, labels in found.items():
        inside, between = (
            your.intracluster_distance(X, labels),
            your.intercluster_distance(X, labels),
        )
        plots.points(
            page.plot(f"k = {k}", f"mean distance: {inside:.1f} inside, {between:.1f} between"),
            X,
            labels,
        )
    page.say(
        "More clusters bring the distance inside them down, so that alone cannot choose k. Below, "
        "each bar is your silhouette of one point. Near 1, it sits well in its cluster. Near 0, "
        "another cluster would suit it as well."
    )
    for k, labels in found.items():
        scores = your.silhouette_samples(X, labels)
        order = np.lexsort([scores, labels])
        title = f"k = {k}: score {your.silhouette_score(X, labels):.2f}"
        ax = page.plot(title, "silhouette", "points", xlim=(-0.15, 1), yticks=[])
        ax.barh(range(90), scores[order], 1, color=[f"C{label}" for label in labels[order]])
    page.say(
        "Three clusters score best. With two, the cluster that holds two groups has short bars. "
        "With five, the groups that were cut in two have short bars."
    )
