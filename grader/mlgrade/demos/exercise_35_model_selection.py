"""One split is luck; folds are steadier."""

import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from mlgrade.demos import Page, Yours, data


def demo(your: Yours, page: Page) -> None:
    X, y = data.moons(100)
    scores = []
    for seed in range(30):
        X_a, X_b, y_a, y_b = your.train_test_split(X, y, 0.2, np.random.default_rng(seed))
        scores.append(KNeighborsClassifier().fit(X_a, y_a).score(X_b, y_b))
    page.say(
        "We test the same model on the same 100 made-up points, with 30 of your random splits."
    )
    ax = page.plot("30 splits", "test accuracy", "splits")
    ax.bar(*np.unique(scores, return_counts=True), 0.04)
    folds = [(train.astype(int), test.astype(int)) for train, test in your.k_folds(100, 5)]
    ax = page.plot("Your five folds", "row", "fold")
    for number, (train, test) in enumerate(folds, 1):
        for rows, colour, label in [(train, "C0", "train"), (test, "C1", "test")]:
            ax.barh(number, 1, left=rows, color=colour, label=label if number == 1 else None)
    page.say(
        f"The accuracy runs from {min(scores):.0%} to {max(scores):.0%}, by luck alone. With "
        "folds, every row is tested exactly once, so less is left to luck. Now we use them to "
        "choose k."
    )
    ks = [1, 3, 5, 9, 15, 25, 45, 75]
    results = np.array([cross_val_score(KNeighborsClassifier(k), X, y, cv=folds) for k in ks])
    ax = page.plot("Choosing k", "neighbours k", "accuracy", xscale="log")
    ax.plot(ks, results, color="0.85")
    ax.plot(ks, results.mean(axis=1), "o-", label="mean of the folds")
    ax.axvline(your.choose_k(X, y, ks, 5), color="C1", linestyle="--", label="your choice")
    page.say("Each grey line is one fold. They disagree about the best k, so we go by their mean.")
