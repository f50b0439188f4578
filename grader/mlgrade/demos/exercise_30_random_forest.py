"""Many rough trees make one steadier forest."""

from functools import partial

import numpy as np
from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.moons(150)
    X_new, y_new = data.moons(500, seed=1)
    rows = np.array(
        [your.bootstrap_indices(150, np.random.default_rng(seed)) for seed in range(40)]
    )
    features = np.tile([0, 1], (40, 1))
    page.say(
        "Each tree learns from its own bootstrap sample of 150 points. On average your samples "
        f"hold {np.mean([len(set(sample)) for sample in rows]) / 150:.0%} of the points, some "
        "several times. The titles give the accuracy on 500 new points."
    )
    for title, trees in {"One tree": [0], "Another tree": [1], "40 trees": list(range(40))}.items():
        sample = {"rows": rows[trees], "features": features[trees], "max_depth": 8}
        predict = partial(your.forest_classify, X, y, **sample)
        ax = page.plot(f"{title}: {accuracy_score(y_new, predict(X_new)):.0%}")
        plots.regions(ax, X, y, predict, steps=50)
    page.say(
        "Single trees go wrong in different places. In a vote, many of those errors are outvoted."
    )
    X, y = data.wave(150)
    grid = np.linspace(-1, 1, 200)[:, None]
    for title, n in {"One regression tree": 1, "The mean of 40 trees": 40}.items():
        guesses = your.forest_regress(X, y, grid, rows[:n], features[:n, :1], 5)
        ax = page.plot(title, "x", "y")
        ax.plot(X, y, ".", color="0.75")
        plots.curves(ax, grid, {"the true curve": np.sin(3 * grid), "your prediction": guesses})
    page.say("The mean of many staircases is smoother than one, and nearer to the true curve.")
