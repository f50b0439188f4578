"""The path of gradient descent at three learning rates."""

import numpy as np

from mlgrade.demos import Page, Yours


def demo(your: Yours, page: Page) -> None:
    rng = np.random.default_rng(0)
    X = rng.normal(0, 2, (30, 1))
    y = rng.normal(4 + 2 * X[:, 0], 1)
    page.say(
        "Your descent fits a line to 30 made-up points. Each picture shows 12 steps from the same "
        "start. The star is the best line, and the arrows point against your gradient."
    )
    start = np.array([0.0, 0.5])
    best = your.gradient_descent(X, y, start, 0.1, 200)
    grid = np.mgrid[-1:8:8j, -1:5:8j].reshape(2, -1).T
    downhill = -np.array([your.gradient(X, y, w) for w in grid])
    for rate, verdict in {0.02: "too small", 0.25: "about right", 0.4: "too large"}.items():
        path = [your.gradient_descent(X, y, start, rate, steps) for steps in range(13)]
        ax = page.plot(f"Rate {rate}: {verdict}", "intercept", "slope", xlim=(-1, 8), ylim=(-1, 5))
        ax.quiver(*grid.T, *downhill.T, color="0.75", angles="xy")
        ax.plot(*np.transpose(path), "o-")
        ax.plot(*best, "*", markersize=12)
    page.say(
        "With a small rate, every step goes the right way, but 12 steps are far too few. With a "
        "good rate, the path reaches the star. With a large rate, each step jumps across the "
        "valley and lands further out than the last, until the path leaves the picture."
    )
