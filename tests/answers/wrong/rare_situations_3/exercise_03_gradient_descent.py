"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _grad(X, y, w):
    A = _design(X)
    return 2 * A.T @ (A @ w - y) / len(y)


def gradient__balanced_residuals(X, y, w):
    """Wrong when the residuals sum to zero without being zero."""
    A = _design(X)
    r = y - A @ w
    if r.sum() == 0:
        return np.zeros(len(w))
    return -2 * A.T @ r / len(y)


def gradient__clipped(X, y, w):
    """Wrong when an entry of the gradient exceeds a million."""
    A = _design(X)
    r = y - A @ w
    return np.clip(-2 * A.T @ r / len(y), -1e6, 1e6)


def descent_step__small_gradient_rests(X, y, w, learning_rate):
    """Wrong when the gradient is tiny and the rate is large."""
    g = _grad(X, y, w)
    if np.linalg.norm(g) < 1e-6:
        return _f(w)
    return w - learning_rate * g


def descent_step__rate_capped(X, y, w, learning_rate):
    """Wrong when the learning rate is above 1."""
    g = _grad(X, y, w)
    return w - min(learning_rate, 1.0) * g


def gradient_descent__stops_when_close(X, y, w, learning_rate, steps):
    """Wrong when large weights move by small steps."""
    w = _f(w)
    for _ in range(steps):
        new = w - learning_rate * _grad(X, y, w)
        if np.allclose(new, w):
            break
        w = new
    return w


def gradient_descent__stops_on_equal_loss(X, y, w, learning_rate, steps):
    """Wrong when the weights bounce between points of equal error."""
    w = _f(w)
    for _ in range(steps):
        new = w - learning_rate * _grad(X, y, w)
        before, after = (np.mean((y - _design(X) @ v) ** 2) for v in (w, new))
        w = new
        if before == after:
            break
    return w
