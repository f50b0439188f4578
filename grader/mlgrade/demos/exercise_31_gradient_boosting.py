"""Small trees, each fixing what the others left."""

import numpy as np
from sklearn.metrics import mean_squared_error

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.wave(60)
    X_new, y_new = data.wave(300, seed=1)
    grid = np.linspace(-1, 1, 300)[:, None]
    page.say("Your boosting fits a noisy wave with trees of depth 2, at the learning rate 0.3.")
    for n in (1, 10, 150):
        ax = page.plot(f"After {n} tree{'s' * (n > 1)}", "x", "y")
        ax.plot(X, y, "o", grid, your.boost_regress(X, y, grid, n, 0.3, 2))
    page.say(
        "One tree moves only a part of the way from the mean. Ten trees have found the wave. After "
        "that only noise is left in the residuals, and the later trees fit the noise."
    )
    counts = [1, 2, 4, 8, 16, 32, 64, 128]
    guesses = [your.boost_regress(X, y, np.r_[X, X_new], n, 0.3, 2) for n in counts]
    errors = {
        "training points": [mean_squared_error(y, guess[:60]) for guess in guesses],
        "new points": [mean_squared_error(y_new, guess[60:]) for guess in guesses],
    }
    plots.curves(page.plot("When to stop", "trees", "MSE", xscale="log"), counts, errors, "o-")
    X, y = data.moons(150)
    ax = page.plot("Your classifier, 30 trees")
    plots.shades(ax, X, y, lambda rows: your.boost_classify(X, y, rows, 30, 0.3, 2))
    page.say(
        "The training error always falls, but the error on new points turns and rises again. So "
        "choose the number of trees on data that was held back. The same method also classifies: "
        "then the trees add up to log odds."
    )
