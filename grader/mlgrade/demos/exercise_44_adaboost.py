"""Single cuts, each aimed at the mistakes so far."""

from functools import partial

import numpy as np
from sklearn.metrics import accuracy_score, zero_one_loss

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.moons(60, noise=0.15)
    y, weights = 2 * y - 1, np.full(60, 1 / 60)
    stumps, alphas = [], []
    page.say(
        "A stump is one straight cut. In each round your code finds the best stump for the "
        "weighted points. A larger point has more weight."
    )
    for number in range(1, 31):
        feature, threshold, sign = your.best_stump(X, y, weights)
        stumps.append((int(feature), threshold, int(sign)))
        said = your.adaboost_predict(stumps[-1:], np.ones(1), X)
        alphas.append(your.stump_weight(zero_one_loss(y, said, sample_weight=weights)))
        if number <= 3:
            ax = page.plot(f"Round {number}: alpha {alphas[-1]:.2f}")
            ax.scatter(X[:, 0], X[:, 1], s=1200 * weights, c=np.where(y > 0, "C1", "C0").tolist())
            (ax.axhline if feature else ax.axvline)(threshold, color="k")
        weights = your.reweight(weights, y, said)
    page.say(
        "The points that a stump gets wrong grow, so the next stump looks after them. Then all "
        "stumps vote, each with its alpha:"
    )
    for n in (1, 3, 30):
        predict = partial(your.adaboost_predict, stumps[:n], np.array(alphas[:n]))
        ax = page.plot(
            f"{n} stump{'s' * (n > 1)}: {accuracy_score(y, predict(X)):.0%} of these points"
        )
        plots.regions(ax, X, y, predict, steps=50)
    page.say("No single stump can follow the moons, but their vote can.")
