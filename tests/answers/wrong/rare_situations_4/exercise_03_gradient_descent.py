"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def _grad(X, y, w):
    return -2 * _design(X).T @ (y - _score(X, w)) / len(y)


def gradient__converged(X, y, w):
    """Wrong when the residuals are tiny next to the targets."""
    if np.allclose(_score(X, w), y):
        return np.zeros(len(w))
    return _grad(X, y, w)


def gradient__square_transpose(X, y, w):
    """Wrong when there are exactly k + 1 rows."""
    A = _design(X)
    r = y - A @ w
    return -2 / len(y) * (A @ r if A.shape[1] == len(r) else A.T @ r)


def descent_step__clipped(X, y, w, learning_rate):
    """Wrong when a gradient entry exceeds a million."""
    return w - learning_rate * np.clip(_grad(X, y, w), -1e6, 1e6)


def descent_step__constant_frozen(X, y, w, learning_rate):
    """Wrong when a feature is a nonzero constant."""
    g = _grad(X, y, w)
    if len(X) > 1:
        g[1:][np.ptp(X, axis=0) == 0] = 0
    return w - learning_rate * g


def gradient_descent__same_loss(X, y, w, learning_rate, steps):
    """Wrong when the weights swing back and forth at exactly the same loss."""
    w = _f(w)
    for _ in range(steps):
        new = w - learning_rate * _grad(X, y, w)
        if np.sum((y - _score(X, new)) ** 2) == np.sum((y - _score(X, w)) ** 2):
            break
        w = new
    return w


def gradient_descent__runaway_guard(X, y, w, learning_rate, steps):
    """Wrong when a diverging run passes 1e12 but stays finite."""
    w = _f(w)
    for _ in range(steps):
        new = w - learning_rate * _grad(X, y, w)
        if np.abs(new).max() > 1e12:
            break
        w = new
    return w
