"""Gini beside entropy, and the search for a good cut."""

import numpy as np
from scipy.stats import entropy

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    ones = np.arange(41)
    lines = {
        "your Gini": [your.gini(np.repeat([0, 1], [40 - n, n])) for n in ones],
        "entropy ÷ 2": [entropy([40 - n, n], base=2) / 2 for n in ones],
    }
    plots.curves(page.plot("Impurity, for two classes", "share of one class"), ones / 40, lines)
    page.say(
        "Gini and entropy have nearly the same shape, so they mostly choose the same splits. Now "
        "we cut 569 tumours in two by the radius of their cells, at many different places."
    )
    X, y = data.load("cancer", "mean radius")
    cuts = np.linspace(8, 26, 55)
    reductions = [your.gini_reduction(np.digitize(X[:, 0], [cut]), y) for cut in cuts]
    best = cuts[np.argmax(reductions)]
    spread = page.plot("The two classes", "radius", "tumours", xlim=(6, 29))
    plots.histograms(spread, X[:, 0], y, data.TUMOURS)
    gains = page.plot("Your Gini reduction", "radius at the cut", xlim=(6, 29))
    gains.plot(cuts, reductions)
    for ax in (spread, gains):
        ax.axvline(best, color="k", linestyle="--")
    page.say(
        f"The best cut is near {best:.0f}, where malignant tumours become the more common kind. It "
        f"lowers the Gini from {your.gini(y):.2f} to "
        f"{your.gini_split(np.digitize(X[:, 0], [best]), y):.2f}. A cut near either end gains "
        "almost nothing, because nearly all rows stay together."
    )
