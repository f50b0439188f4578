"""How each penalty moves the lowest point of the loss."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("diabetes", "bmi", "bp", scaled=True)
    X, y = X[:40], y[:40]
    page.say(
        "A model of diabetes with two weights, for body mass index (BMI) and for blood pressure, "
        "on 40 patients. The rings join weights of equal loss, and the star is the lowest point."
    )
    for title, loss, lam in [
        ("No penalty", your.ridge_loss, 0),
        ("Ridge, lam = 40", your.ridge_loss, 40),
        ("Lasso, lam = 2000", your.lasso_loss, 2000),
    ]:
        ax = page.plot(title, "weight of BMI", "weight of blood pressure")
        best = plots.landscape(ax, lambda w: loss(X, y, np.r_[150, w], lam), (-20, -40), (60, 40))
        ax.plot(*best, "*", color="C1", markersize=14)
        ax.axhline(0, color="k", linewidth=0.6)
        ax.axvline(0, color="k", linewidth=0.6)
    page.say(
        "Both penalties pull the star towards (0, 0). Ridge keeps the rings smooth, and both "
        "weights only shrink. Lasso gives the rings corners on the axes, and the star lands on an "
        "axis: the weight of blood pressure is exactly 0, so the model no longer uses it."
    )
