"""Ten classes at once: handwritten digits."""

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import accuracy_score

from mlgrade import Array
from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    scores, factors = np.array([2.0, 1.0, -1.0]), np.linspace(0, 5, 26)
    shares = your.softmax(np.outer(factors, scores))
    ax = page.plot("Your softmax of (2, 1, -1) × factor", "factor", "probability")
    plots.curves(
        ax, factors, {f"score {score:g}": p for score, p in zip(scores, shares.T, strict=True)}
    )
    page.say(
        "The three probabilities always add up to 1. As the scores grow apart, the largest takes "
        "nearly all."
    )
    pixels, labels = data.digits()
    X, y, X_new, y_new = pixels[:100] / 16, labels[:100], pixels[100:400] / 16, labels[100:400]
    losses = []

    def loss_and_gradient(flat: Array) -> tuple[float, Array]:
        W = flat.reshape(65, 10)
        losses.append(your.cross_entropy(y, your.softmax(plots.linear(W)(X))))
        return losses[-1], your.softmax_gradient(X, y, W).ravel()

    fit = minimize(
        loss_and_gradient, np.zeros(650), jac=True, method="L-BFGS-B", options={"maxiter": 10}
    )
    W = fit.x.reshape(65, 10)
    said = your.softmax(plots.linear(W)(X_new)).argmax(axis=1)
    page.say(
        "Now SciPy follows your gradient, to learn from 100 handwritten digits of 8 × 8 pixels."
    )
    page.plot("Your cross-entropy", "weights tried").plot(losses, "o-")
    reach = np.abs(W[1:]).max()
    plots.images(
        page.plot("The weights of each digit"), W[1:].T, cmap="RdBu", vmin=-reach, vmax=reach
    )
    page.say(
        "The loss starts at ln 10 = 2.3, where all ten digits are equally likely. Ink on a blue "
        "pixel speaks for a digit, and ink on a red one against it: see the red middle of the 0. "
        f"The model reads {accuracy_score(y_new, said):.0%} of 300 new digits rightly."
    )
