"""A bell for each class, and the curved borders between them."""

from functools import partial

import numpy as np
from matplotlib.patches import Ellipse
from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    names = ["alcohol", "flavanoids"]
    X, y, X_new, y_new = data.split(*data.load("wine", *names))
    priors, means, variances = your.fit_gaussian(X, y)
    proba = partial(your.gaussian_proba, priors, means, variances)
    page.say(f"Your model learns the grape of {len(y)} wines from two measurements.")
    ax = page.plot("Your means and variances", *names)
    plots.points(ax, X, y, data.GRAPES)
    for n, (mean, variance) in enumerate(zip(means, variances, strict=True)):
        ax.add_patch(Ellipse(mean, *4 * np.sqrt(variance), fill=False, color=f"C{n}", linewidth=2))
    score = accuracy_score(y_new, proba(X_new).argmax(axis=1))
    ax = page.plot(f"Your regions: {score:.0%} on new wines", *names)
    plots.regions(ax, X, y, lambda grid: proba(grid).argmax(axis=1), data.GRAPES)
    page.say(
        "Each ellipse reaches two standard deviations from the mean of its class. The ellipses are "
        "never tilted: that is the naive assumption, that the features are independent within a "
        "class. The borders are curved, because each class has its own variances."
    )
