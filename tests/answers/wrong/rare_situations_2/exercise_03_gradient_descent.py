"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def _grad(X, y, w):
    return -2 / len(X) * _design(X).T @ (y - _score(X, w))


def gradient__clipped(X, y, w):
    """Wrong when an entry exceeds a million."""
    return np.clip(_grad(X, y, w), -1e6, 1e6)


def gradient__ones_in_dtype(X, y, w):
    """Wrong when X is unsigned, as the design matrix is negated."""
    A = np.insert(X, 0, 1, axis=1)
    return 2 / len(X) * (-A.T @ (y - A @ w))


def descent_step__skip_flat(X, y, w, learning_rate):
    """Wrong when the gradient is tiny and the rate is large."""
    if np.allclose(_grad(X, y, w), 0):
        return w.copy()
    return w - learning_rate * _grad(X, y, w)


def descent_step__rate_capped(X, y, w, learning_rate):
    """Wrong when the learning rate is above 1."""
    return w - min(learning_rate, 1.0) * _grad(X, y, w)


def gradient_descent__blow_up_stop(X, y, w, learning_rate, steps):
    """Wrong when the weights diverge past 1e12."""
    for _ in range(steps):
        if np.abs(w).max() > 1e12:
            break
        w = w - learning_rate * _grad(X, y, w)
    return w.copy()


def gradient_descent__same_loss_stop(X, y, w, learning_rate, steps):
    """Wrong when the weights bounce between two points of equal loss."""
    last = None
    for _ in range(steps):
        loss = np.mean((y - _score(X, w)) ** 2)
        if loss == last:
            break
        last = loss
        w = w - learning_rate * _grad(X, y, w)
    return w.copy()
