"""k-means step by step, and a bad start."""

import numpy as np
from sklearn.cluster import k_means

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, _ = data.blobs(160, [(0, 0), (6, 0), (0, 6), (7, 7)])
    start = np.array([[-2.0, 3.0], [0.0, -2.0], [2.0, 3.0], [3.0, 9.0]])
    page.say(
        "160 made-up points, and four centres in poor places. Each point has the colour of its "
        "nearest centre. The arrows show where your update_centers moves the centres next."
    )
    for step in range(3):
        centers = k_means(X, 4, init=start, max_iter=step)[0] if step else start
        labels = your.assign_clusters(X, centers)
        moved = your.update_centers(X, labels, centers)
        ax = page.plot(f"Step {step + 1}: inertia {your.inertia(X, labels, centers):,.0f}")
        plots.points(ax, X, labels)
        ax.plot(*centers.T, "kX", markersize=8)
        ax.quiver(*centers.T, *(moved - centers).T, angles="xy", scale_units="xy", scale=1)
    page.say("The inertia never rises. In step 3 the centres no longer move, so k-means is done.")
    labels, centers = your.kmeans(X, np.array([[-1.0, 0.0], [1.0, 6.0], [-1.0, 6.0], [8.0, 7.0]]))
    ax = page.plot(f"Another start: inertia {your.inertia(X, labels, centers):,.0f}")
    plots.points(ax, X, labels)
    ax.plot(*centers.T, "kX", markersize=8)
    page.say(
        "From another start, your kmeans gets stuck: two centres share one group, and one centre "
        "serves two. So in practice it is run from several starts, and the lowest inertia wins."
    )
