"""Too stiff, about right and too flexible, and what more data does."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.wave(200, seed=3)
    X_new, y_new = data.wave(200)
    grid = np.linspace(-1, 1, 200)
    page.say("Your fit_polynomial gets 15 noisy points from a wave.")
    for degree in (1, 3, 10):
        model = plots.linear(your.fit_polynomial(X[:15, 0], y[:15], degree))
        ax = page.plot(f"Degree {degree}", "x", "y", ylim=(-2, 2))
        ax.plot(X[:15], y[:15], "o", grid, model(your.polynomial_features(grid, degree)))
    page.say(
        "A line is too stiff for the wave. Degree 3 follows it. Degree 10 comes closest to the "
        "points, and swings wildly between them. Would more points help? Your learning curves tell:"
    )
    sizes = np.array([15, 20, 30, 50, 100, 200])
    for degree in (1, 3, 10):
        known, new = (your.polynomial_features(x[:, 0], degree) for x in (X, X_new))
        train, valid = your.learning_curve(known, y, new, y_new, sizes)
        ax = page.plot(f"Degree {degree}", "training points", "MSE", ylim=(0, 0.5))
        plots.curves(ax, sizes, {"training": train, "validation": valid}, "o-")
    page.say(
        "For the line, both errors stay high: more data cannot fix a model that is too simple. For "
        "degree 10 the two start far apart, and more data closes the gap."
    )
