"""Too simple, too flexible, and in between."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    depths = list(range(1, 13))
    train, valid = your.depth_curve(*data.moons(200, 0.4), *data.moons(1000, 0.4, seed=1), depths)
    ax = page.plot("Your depth curve", "depth", "accuracy")
    plots.curves(ax, depths, {"training": train, "validation": valid}, "o-")
    page.say(
        "On noisy half moons, a deeper tree does better and better on its training points. On "
        "other points it is best at a small depth. To see why, we fit trees to 30 different "
        "samples of a noisy wave. Each thin line is one tree, and the black line is the truth."
    )
    grid = np.linspace(-1, 1, 100)[:, None]
    truth = np.sin(3 * grid[:, 0])
    for depth in (1, 3, 10):
        model = DecisionTreeRegressor(max_depth=depth)
        guesses = np.array([model.fit(*data.wave(80, seed)).predict(grid) for seed in range(30)])
        bias, variance = your.bias_variance(guesses, truth)
        ax = page.plot(f"Depth {depth}", f"bias² {bias:.3f}, variance {variance:.3f}", ylim=(-2, 2))
        ax.plot(grid, guesses.T, color="C0", alpha=0.25, linewidth=0.7)
        ax.plot(grid, truth, "k")
    page.say(
        "The shallow trees all miss the wave in the same way: that is bias. The deep "
        "trees are right on average, but each follows its own noise: that is variance. Depth 3 has "
        "the lowest sum of the two."
    )
