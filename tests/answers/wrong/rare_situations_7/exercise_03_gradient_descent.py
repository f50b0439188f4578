"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _gradient(X, y, w):
    A = _design(X)
    return -2 * A.T @ (y - A @ w) / len(y)


def gradient__clipped_entries(X, y, w):
    """Wrong when a slope is larger than a million."""
    A = _design(X)
    g = -2 * A.T @ (y - A @ w) / len(y)
    return np.clip(g, -1e6, 1e6)


def gradient__squeezed_residuals(X, y, w):
    """Wrong when there is a single row."""
    A = _design(X)
    g = -2 * A.T @ np.squeeze(y - A @ w) / len(y)
    return g


def descent_step__flat_means_done(X, y, w, learning_rate):
    """Wrong when the gradient is tiny but the rate is large."""
    g = _gradient(X, y, w)
    if np.linalg.norm(g) < 1e-6:
        return w.copy()
    return w - learning_rate * g


def descent_step__result_type_of_data(X, y, w, learning_rate):
    """Wrong when X, y and w all hold integers."""
    g = _gradient(X, y, w)
    return (w - learning_rate * g).astype(np.result_type(X, y, w))


def gradient_descent__stop_on_equal_loss(X, y, w, learning_rate, steps):
    """Wrong when a step overshoots to a point with the same error."""
    for _ in range(steps):
        before = np.mean((y - _score(X, w)) ** 2)
        w = w - learning_rate * _gradient(X, y, w)
        if np.mean((y - _score(X, w)) ** 2) == before:
            break
    return w


def gradient_descent__closed_form(X, y, w, learning_rate, steps):
    """Wrong when the design matrix is singular."""
    A = _design(X)
    best = np.linalg.solve(A.T @ A, A.T @ y)
    step = np.eye(len(w)) - learning_rate * 2 * A.T @ A / len(y)
    return best + np.linalg.matrix_power(step, steps) @ (w - best)
