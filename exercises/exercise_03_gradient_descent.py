"""Gradient descent

Most models have no formula for their best weights, but we can walk towards them.
The gradient of the error, the vector of its partial derivatives, points in the
direction in which the error rises fastest. Gradient descent takes a small step
the opposite way, computes the gradient at the new place, and repeats.

The learning rate scales the steps. If it is too small, progress is slow. If it
is too large, each step overshoots the minimum by more than the last, and the
error grows. With a good rate the steps shrink by themselves, because the
gradient fades near the minimum.

Here the error is that of a linear model:

    Q = (1/n) · Σ r[i]²,  where  r[i] = y[i] − (w[0] + Σⱼ w[j + 1] · X[i, j])

By the chain rule, the derivative of r² is 2 · r times the derivative of r. Raising
w[0] by 1 lowers r[i] by 1, and raising w[j + 1] by 1 lowers it by X[i, j]. That is
where the 2, the minus sign and the feature in the gradient come from.

A worked example
----------------
One feature x = (1, 2) has the targets (3, 5). At w = (0, 1) the predictions are
(1, 2), so the residuals are (2, 3) and Q is 6.5.

    ∂Q/∂w[0] = −(2/2) · (2 + 3) = −5
    ∂Q/∂w[1] = −(2/2) · (2 · 1 + 3 · 2) = −8

A step at the rate 0.1 leads to w = (0 + 0.5, 1 + 0.8). The residuals there are
(0.7, 0.9), and Q has fallen to 0.65.

Details
-------
`X` is n × k, with no column of ones; do not scale it. `w` has k + 1 weights, the
intercept first. The learning rate is positive. An integer `w` still takes
fractional steps. Beware that `w -= ...` changes the caller's array, while
`w = w - ...` makes a new one.

Check your work with:  mlgrade check exercise_03
"""

import numpy as np


def gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the gradient of Q at `w`, a vector of shape (k + 1,).

        ∂Q/∂w[0]     = −(2/n) · Σ r[i]
        ∂Q/∂w[j + 1] = −(2/n) · Σ r[i] · X[i, j]

    Keep the whole factor 2/n, which some books make part of the learning rate.

    >>> result = gradient(np.array([[1], [2]]), np.array([3, 5]), np.array([0, 1]))
    >>> np.round(result, 4).tolist()
    [-5.0, -8.0]
    """
    raise NotImplementedError


def descent_step(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
) -> np.ndarray:
    """Return the weights after one step, a new vector of shape (k + 1,).

        new w = w − learning_rate · gradient of Q at w

    All weights, the intercept included, move at once, by the gradient at the
    old `w`.

    >>> w = descent_step(np.array([[1], [2]]), np.array([3, 5]), np.array([0, 1]), 0.1)
    >>> np.round(w, 4).tolist()
    [0.5, 1.8]
    """
    raise NotImplementedError


def gradient_descent(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
    steps: int,
) -> np.ndarray:
    """Return the weights, of shape (k + 1,), after `steps` steps from `w`.

    Take exactly that many steps, each with a fresh gradient and the same
    learning rate. Do not stop early, even if Q rises; the numbers always stay
    finite. `steps` may be 0, and then the result equals `w`.

    >>> X, y = np.array([[1], [2]]), np.array([3, 5])
    >>> w = gradient_descent(X, y, np.array([0, 1]), 0.1, 2)
    >>> np.round(w, 4).tolist()
    [0.66, 2.05]
    """
    raise NotImplementedError
