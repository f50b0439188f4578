"""A tree's regions as it grows deeper, and after pruning."""

from functools import partial

import numpy as np
from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.moons(150)
    X_new, y_new = data.moons(500, seed=1)
    trees = {f"Depth {depth}": your.fit_cart(X, y, "gini", depth, 1) for depth in (1, 2, 4, 6)}
    trees["No limit"] = your.fit_cart(X, y, "gini", None, 1)
    trees["Pruned"] = your.prune(trees["No limit"], *data.moons(150, seed=2))
    page.say(
        "Your trees learn two noisy half moons from 150 points. The titles give the accuracy on "
        "500 new points."
    )
    for title, tree in trees.items():
        predict = partial(your.cart_predict, tree)
        ax = page.plot(f"{title}: {accuracy_score(y_new, predict(X_new)):.0%}")
        plots.regions(ax, X, y, predict)
    page.say(
        "Each split is one straight cut along an axis, so the regions are made of boxes. With no "
        "limit, the tree builds thin boxes around single noisy points. Pruning on other points "
        "removes most of them, and the accuracy goes up again."
    )
    X, y = data.wave(60)
    grid = np.linspace(-1, 1, 400)[:, None]
    for depth in (2, 6):
        ax = page.plot(f"Regression, depth {depth}", "x", "y")
        tree = your.fit_cart(X, y, "squared_error", depth, 1)
        ax.plot(X, y, "o", grid, your.cart_predict(tree, grid))
    page.say(
        "A regression tree is a staircase, with one step a leaf. The deep one chases the noise."
    )
