"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _grad(X, y, w):
    r = y - w[0] - X @ w[1:]
    return -2 / len(y) * np.r_[r.sum(), r @ X]


def gradient__no_two(X, y, w):
    """Drops the factor 2."""
    r = y - w[0] - X @ w[1:]
    g = -1 / len(y) * np.r_[r.sum(), r @ X]
    return g


def gradient__intercept_mean_twice(X, y, w):
    """Averages the intercept entry twice."""
    r = y - w[0] - X @ w[1:]
    g = -2 / len(y) * np.r_[r.mean(), r @ X]
    return g


def gradient__zeros_like_w(X, y, w):
    """Stores the gradient in the dtype of w."""
    r = y - w[0] - X @ w[1:]
    g = -2 / len(y) * np.r_[r.sum(), r @ X]
    out = np.zeros_like(w)
    out[:] = g
    return out


def descent_step__ascent(X, y, w, learning_rate):
    """Steps along the gradient."""
    return w + learning_rate * _grad(X, y, w)


def descent_step__intercept_first(X, y, w, learning_rate):
    """Moves the intercept before computing the other slopes."""
    w = w.astype(float)
    w[0] -= learning_rate * _grad(X, y, w)[0]
    w[1:] -= learning_rate * _grad(X, y, w)[1:]
    return w


def descent_step__in_place(X, y, w, learning_rate):
    """Changes a float w in place."""
    w = np.asarray(w, dtype=float)
    w -= learning_rate * _grad(X, y, w)
    return w


def gradient_descent__stale_gradient(X, y, w, learning_rate, steps):
    """Always uses the gradient at the start."""
    v = w.astype(float)
    for t in range(steps):
        g = _grad(X, y, w)
        v = v - learning_rate * g
    return v


def gradient_descent__one_step_short(X, y, w, learning_rate, steps):
    """Counts the steps from 1."""
    v = w.astype(float)
    for t in range(1, steps):
        g = _grad(X, y, v)
        v = v - learning_rate * g
    return v


def gradient_descent__stops_on_small_gradient(X, y, w, learning_rate, steps):
    """Stops once the gradient is small."""
    v = w.astype(float)
    for t in range(steps):
        g = _grad(X, y, v)
        if np.linalg.norm(g) < 1e-4:
            break
        v = v - learning_rate * g
    return v
