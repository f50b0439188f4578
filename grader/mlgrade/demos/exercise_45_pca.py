"""The main directions of flowers, and of handwritten digits."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X = data.load("iris", "sepal length (cm)", "petal length (cm)")[0][50::2]
    flat = your.reconstruct(X, 1)
    page.say(
        "With one component, your reconstruct moves each of 50 iris flowers onto one line, by the "
        "shortest way."
    )
    ax = page.plot(
        f"One component keeps {your.explained_variance_ratio(X)[0]:.0%}",
        "sepal length (cm)",
        "petal length (cm)",
        aspect="equal",
    )
    ax.plot(*np.stack([X, flat]).transpose(2, 0, 1), color="0.7", linewidth=1)
    ax.plot(*X.T, "o", *flat.T, ".")
    X = data.digits()[0][:150]
    kept = np.cumsum(your.explained_variance_ratio(X))
    page.plot("Variance kept, for digits", "components", "share", ylim=(0, 1.05)).plot(
        range(1, len(kept) + 1), kept
    )
    page.say(
        "The line runs where the flowers vary most. The same works for handwritten digits with 64 "
        f"pixels: 10 components keep {kept[9]:.0%} of the variance. Here are 15 digits, rebuilt "
        "from a few numbers each."
    )
    for m in (2, 10, 30):
        plots.images(page.plot(f"{m} components"), your.reconstruct(X, m)[:15], vmin=0, vmax=16)
    page.say(
        "With 2 components the digits are blurs. With 10 you can read most, and 30 add only detail."
    )
