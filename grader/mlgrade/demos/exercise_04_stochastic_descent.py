"""Three batch sizes, with the same learning rate."""

import numpy as np
from sklearn.linear_model import LinearRegression

from mlgrade.demos import Page, Yours, data


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("diabetes", "bmi", scaled=True)
    rng = np.random.default_rng(0)
    rows = np.concatenate([rng.permutation(60) for epoch in range(3)])
    X, y = X[rows], y[rows]
    best = LinearRegression().fit(X, y)
    page.say(
        "Your code fits a line to 60 patients with diabetes. Each picture shows three epochs at "
        "the learning rate 0.1, with a dot for each step. The star is the best line."
    )
    for size in (60, 10, 1):
        path = [np.zeros(2)]
        for batch in your.minibatches(np.arange(180), size):
            path.append(your.sgd_epoch(X[batch], y[batch], path[-1], 0.1, np.arange(size), size))
        title = f"Batches of {size}: {len(path) - 1} steps"
        ax = page.plot(title, "intercept", "slope", xlim=(-10, 210), ylim=(-40, 110))
        ax.plot(*np.transpose(path), ".-", linewidth=0.8)
        ax.plot(best.intercept_, best.coef_[0], "*", markersize=14)
    page.say(
        "All three read each row three times. With all rows in one batch, that is only three "
        "steps, and they get halfway. Single rows arrive early, but then jump around the star and "
        "never settle. Batches of 10 get close, and stay fairly calm."
    )
