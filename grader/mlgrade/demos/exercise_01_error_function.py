"""Three lines through real data, and the error of every line."""

from functools import partial

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("diabetes", "bmi", scaled=True)
    X, y = X[:40], y[:40]
    page.say(
        "Each dot is one of 40 patients with diabetes: their body mass index (BMI), standardized, "
        "and how far the illness had progressed a year later. Which line fits best?"
    )
    for w in np.array([[150, -30], [150, 0], [150, 30]]):
        ax = page.plot(
            f"w = {w.tolist()}: Q = {your.error_function(X, y, w):,.0f}", "BMI", "progress"
        )
        guesses = your.predict(X, w)
        ax.vlines(X[:, 0], y, guesses, color="C1", linewidth=1)
        ax.plot(X, y, "o", X, guesses, "k")
    page.say(
        "The orange strokes are the residuals. Q is the mean of their squares, so the long ones "
        "count most. The third line follows the dots best, and it has the lowest Q."
    )
    ax = page.plot("Q for every line", "intercept w[0]", "slope w[1]")
    best = plots.landscape(ax, partial(your.error_function, X, y), (60, -50), (240, 130))
    ax.plot([150, 150, 150], [-30, 0, 30], "o", label="the three lines")
    ax.plot(*best, "*", markersize=12, label="lowest Q")
    page.say(
        "Here each line is one point, and the rings join points of equal Q. They form a bowl "
        "with one lowest point. To train a linear model is to find that point."
    )
