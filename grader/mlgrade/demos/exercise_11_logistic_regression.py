"""Your classifier on real tumours, at three penalties."""

from functools import partial

import numpy as np
from scipy.special import expit

from mlgrade import Array
from mlgrade.demos import Page, Yours, data, plots


def chance(w: Array, X: Array) -> Array:
    return expit(plots.linear(w)(X))


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("cancer", "mean radius", "mean texture", scaled=True)
    X, y, X_new, y_new = X[::8], y[::8], X[1::2], y[1::2]
    page.say(
        f"Your fit_logistic learns from {len(y)} tumours, by the size and the texture of their "
        f"cells. The titles give your log loss on {len(y_new)} other tumours."
    )
    for lam in (0.2, 5, 50):
        model = partial(chance, your.fit_logistic(X, y, lam))
        title = f"lam = {lam}: loss {your.log_loss(y_new, model(X_new).clip(1e-9, 1 - 1e-9)):.2f}"
        plots.shades(page.plot(title, "radius", "texture"), X, y, model, data.TUMOURS)
    page.say(
        "The boundary is always a straight line. A larger penalty keeps the weights smaller, so "
        "the colours fade: the model is less sure. Here that is too careful, and the loss rises."
    )
    p = np.linspace(0.01, 0.99, 50)
    losses = {
        f"the truth is {c}": [your.log_loss(np.array([c]), q) for q in p[:, None]] for c in (0, 1)
    }
    plots.curves(page.plot("Your log loss for one row", "predicted P(1)", "loss"), p, losses)
    page.say("To be unsure costs about 0.7. To be sure and wrong costs far more.")
