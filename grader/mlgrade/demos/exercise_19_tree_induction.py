"""A tree that you can read, and one that has learned noise."""

import numpy as np
from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    names = ["flavanoids", "alcohol"]
    X, y, X_new, y_new = data.split(*data.graded_wines(*names))
    tree = your.fit_id3(X, y, "gain")
    page.say(
        f"Your ID3 learns the grape (A, B or C) of {len(y)} wines from two features, each low, mid "
        "or high."
    )
    plots.tree(page.plot("Your tree"), tree, names)
    page.say(
        "Read it from the left. Each wine follows one path to a leaf. This tree "
        f"is right for {accuracy_score(y_new, your.tree_predict(tree, X_new)):.0%} of {len(y_new)} "
        "new wines. Next, we add columns of random values, which say nothing about the grape."
    )
    noise = np.random.default_rng(0).choice(["low", "mid", "high"], (2, len(y), 8))
    scores: dict[str, list[float]] = {"training wines": [], "new wines": []}
    for n in range(9):
        known, new = np.c_[X, noise[0, :, :n]], np.c_[X_new, noise[1, :, :n]]
        tree = your.fit_id3(known, y, "gain")
        scores["training wines"].append(accuracy_score(y, your.tree_predict(tree, known)))
        scores["new wines"].append(accuracy_score(y_new, your.tree_predict(tree, new)))
    plots.curves(page.plot("Learning noise", "random columns", "accuracy"), range(9), scores, "o-")
    page.say(
        "ID3 splits until its leaves are pure, so it uses the noise to get its training wines "
        "right. New wines gain little or nothing from that. This is overfitting."
    )
