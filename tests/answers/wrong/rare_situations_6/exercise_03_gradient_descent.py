"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _scores(X, w):
    return w[0] + X @ w[1:]


def _gradient(X, y, w):
    A = _design(X)
    return -2 / len(y) * A.T @ (y - A @ w)


def gradient__clipped(X, y, w):
    """Wrong when an entry of the gradient exceeds a million."""
    return np.clip(_gradient(X, y, w), -1e6, 1e6)


def gradient__close_fit_shortcut(X, y, w):
    """Wrong when the residuals are small compared with large targets."""
    if np.allclose(_scores(X, w), y):
        return np.zeros(len(w))
    return _gradient(X, y, w)


def descent_step__copies_integer_weights(X, y, w, learning_rate):
    """Wrong when the weights are integers."""
    new = w.copy()
    new[:] = w - learning_rate * _gradient(X, y, w)
    return new


def descent_step__rate_as_fraction(X, y, w, learning_rate):
    """Wrong when the learning rate is above 1."""
    return w - min(learning_rate, 1.0) * _gradient(X, y, w)


def gradient_descent__result_set_in_loop(X, y, w, learning_rate, steps):
    """Wrong when steps is 0."""
    for _ in range(steps):
        new = w - learning_rate * _gradient(X, y, w)
        w = new
    return new


def gradient_descent__stops_on_small_move(X, y, w, learning_rate, steps):
    """Wrong when the rate is so small that each step barely moves the weights."""
    for _ in range(steps):
        previous, w = w, w - learning_rate * _gradient(X, y, w)
        if np.allclose(w, previous):
            break
    return w
