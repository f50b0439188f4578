"""The margin, its support vectors, and the price of slack."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots

FITTED = {
    0.1: [-7.4286, 1.1905, 0.9524],
    1: [-14.4149, 2.1829, 2.2537],
    100: [-32.5992, 4.0, 7.9994],
}


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("iris", *data.PETALS)
    X, y = X[y > 0], np.where(y[y > 0] == 1, -1, 1)
    page.say(
        "An SVM was fitted to two species of iris, at three values of C. Your functions "
        "measure it. The dashed lines are the edges of the margin, and rings mark support vectors."
    )
    summary = []
    for C, weights in FITTED.items():
        w = np.array(weights)
        support = your.support_vectors(X, y, w, 0.01).astype(int)
        ax = page.plot(f"C = {C}: width {your.margin_width(w):.2f}", *data.PETALS)
        plots.points(ax, X, y, data.IRISES[1:])
        plots.rings(ax, X[support])
        for level, style in {-1: "--", 0: "-", 1: "--"}.items():
            plots.boundary(ax, w, level, style)
        summary.append((len(support), your.slack(X, y, w).sum()))
    (many, much), _, (few, little) = summary
    page.say(
        f"C is the price of slack. When it is low, the margin is wide: it has {many} support "
        f"vectors, and a total slack of {much:.0f}. When it is high, the margin is narrow, with "
        f"{few} support vectors and a slack of {little:.0f}. Flowers without a ring have no effect "
        "on the line."
    )
