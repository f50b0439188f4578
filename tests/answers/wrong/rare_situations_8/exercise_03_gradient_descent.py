"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def gradient__buffer_like_w(X, y, w):
    """Wrong when w holds integers."""
    residuals = y - w[0] - X @ w[1:]
    result = np.zeros_like(w)
    result[0] = -2 * residuals.mean()
    result[1:] = -2 / len(y) * X.T @ residuals
    return result


def gradient__mean_of_missed(X, y, w):
    """Wrong when some rows, but not all, are predicted exactly."""
    A = _design(X)
    residuals = y - A @ w
    missed = np.flatnonzero(residuals)
    if len(missed) == 0:
        return np.zeros(len(w))
    return -2 * np.mean(A[missed] * residuals[missed, None], axis=0)


def descent_step__clipped(X, y, w, learning_rate):
    """Wrong when the gradient is huge, as with unscaled features."""
    A = _design(X)
    slope = -2 / len(y) * A.T @ (y - A @ w)
    return w - learning_rate * np.clip(slope, -1e6, 1e6)


def descent_step__flat_enough(X, y, w, learning_rate):
    """Wrong when features and targets are tiny and the rate is large to match."""
    A = _design(X)
    slope = -2 / len(y) * A.T @ (y - A @ w)
    if np.allclose(slope, 0):
        return w.astype(float)
    return w - learning_rate * slope


def gradient_descent__last_of_history(X, y, w, learning_rate, steps):
    """Wrong when steps is 0."""
    A = _design(X)
    history = []
    for _ in range(steps):
        w = w + learning_rate * 2 / len(y) * A.T @ (y - A @ w)
        history.append(w)
    return history[-1]


def gradient_descent__loss_repeats(X, y, w, learning_rate, steps):
    """Wrong when the rate makes the weights jump between two points of equal error."""
    A = _design(X)
    previous = None
    for _ in range(steps):
        loss = np.mean((y - A @ w) ** 2)
        if loss == previous:
            break
        previous = loss
        w = w + learning_rate * 2 / len(y) * A.T @ (y - A @ w)
    return w
