"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _grad(X, y, w):
    r = y - w[0] - X @ w[1:]
    return -2 / len(y) * np.r_[r.sum(), X.T @ r]


def gradient__drops_factor_two(X, y, w):
    """Drops the factor two."""
    r = y - w[0] - X @ w[1:]
    g = -1 / len(y) * np.r_[r.sum(), X.T @ r]
    return g


def gradient__leaves_intercept_out_of_residual(X, y, w):
    """Leaves the intercept out of the residual."""
    r = y - X @ w[1:]
    g = -2 / len(y) * np.r_[r.sum(), X.T @ r]
    return g


def gradient__stores_gradient_in_dtype_of_w(X, y, w):
    """Stores the gradient in the dtype of w."""
    r = y - w[0] - X @ w[1:]
    g = -2 / len(y) * np.r_[r.sum(), X.T @ r]
    out = np.zeros_like(w)
    out[:] = g
    return out


def descent_step__steps_uphill(X, y, w, learning_rate):
    """Steps uphill."""
    return w + learning_rate * _grad(X, y, w)


def descent_step__moves_intercept_before_slopes(X, y, w, learning_rate):
    """Moves the intercept before the slopes."""
    w = w.astype(float)
    w[0] -= learning_rate * _grad(X, y, w)[0]
    w[1:] -= learning_rate * _grad(X, y, w)[1:]
    return w


def descent_step__clips_huge_gradients(X, y, w, learning_rate):
    """Clips huge gradients."""
    return w - learning_rate * np.clip(_grad(X, y, w), -1e6, 1e6)


def gradient_descent__takes_one_step_too_few(X, y, w, learning_rate, steps):
    """Takes one step too few."""
    w = w.astype(float)
    for _ in range(1, steps):
        g = _grad(X, y, w)
        w -= learning_rate * g
    return w


def gradient_descent__starts_from_zeros(X, y, w, learning_rate, steps):
    """Starts from zeros."""
    w = np.zeros(len(w))
    for _ in range(steps):
        g = _grad(X, y, w)
        w -= learning_rate * g
    return w


def gradient_descent__stops_early_on_small_gradient(X, y, w, learning_rate, steps):
    """Stops early on a small gradient."""
    w = w.astype(float)
    for _ in range(steps):
        g = _grad(X, y, w)
        if np.linalg.norm(g) < 1e-6:
            break
        w -= learning_rate * g
    return w
