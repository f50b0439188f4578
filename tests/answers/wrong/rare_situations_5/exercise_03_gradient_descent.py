"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _gradient(X, y, w):
    A = _design(X)
    return -2 / len(y) * A.T @ (y - A @ w)


def gradient__like_w(X, y, w):
    """Wrong when w holds integers and the gradient is fractional."""
    r = y - _score(X, w)
    result = np.zeros_like(w)
    result[0] = -2 * r.mean()
    result[1:] = -2 * X.T @ r / len(y)
    return result


def gradient__close_enough(X, y, w):
    """Wrong when the residuals are tiny next to large targets."""
    if np.allclose(_score(X, w), y):
        return np.zeros(len(w))
    return _gradient(X, y, w)


def descent_step__clipped_gradient(X, y, w, learning_rate):
    """Wrong when unscaled data give a gradient entry above a million."""
    return w - learning_rate * np.clip(_gradient(X, y, w), -1e6, 1e6)


def descent_step__keeps_better(X, y, w, learning_rate):
    """Wrong when the step overshoots and raises Q."""
    new = w - learning_rate * _gradient(X, y, w)
    return min((new, w.copy()), key=lambda v: np.mean((y - _score(X, v)) ** 2))


def gradient_descent__last_of_history(X, y, w, learning_rate, steps):
    """Wrong when steps is 0."""
    history = []
    for _ in range(steps):
        w = w - learning_rate * _gradient(X, y, w)
        history.append(w)
    return history[-1]


def gradient_descent__stops_when_still(X, y, w, learning_rate, steps):
    """Wrong when many very short steps add up to a real move."""
    for _ in range(steps):
        old, w = w, w - learning_rate * _gradient(X, y, w)
        if np.allclose(old, w):
            break
    return w
