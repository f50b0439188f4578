"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _grad(X, y, w):
    return -2 / len(y) * _design(X).T @ (y - _score(X, w))


def gradient__intercept_mean_twice(X, y, w):
    """Divides the intercept entry by n twice."""
    r = y - _score(X, w)
    g = -2 / len(y) * np.r_[r.mean(), X.T @ r]
    return g


def gradient__no_minus(X, y, w):
    """Drops the minus sign."""
    r = y - _score(X, w)
    g = 2 / len(y) * np.r_[r.sum(), X.T @ r]
    return g


def gradient__dtype_of_w(X, y, w):
    """Stores the gradient in the dtype of w."""
    r = y - _score(X, w)
    g = -2 / len(y) * np.r_[r.sum(), X.T @ r]
    return g.astype(w.dtype)


def descent_step__rate_on_weights(X, y, w, learning_rate):
    """Multiplies the weights by the rate too."""
    return learning_rate * (w - _grad(X, y, w))


def descent_step__intercept_first(X, y, w, learning_rate):
    """Moves the intercept first and takes a fresh gradient for the rest."""
    w = w.astype(float)
    w[0] -= learning_rate * _grad(X, y, w)[0]
    w[1:] -= learning_rate * _grad(X, y, w)[1:]
    return w


def descent_step__asarray_in_place(X, y, w, learning_rate):
    """Changes a float w in place."""
    w = np.asarray(w, dtype=float)
    w -= learning_rate * _grad(X, y, w)
    return w


def gradient_descent__stale_gradient(X, y, w, learning_rate, steps):
    """Always takes the gradient at the starting weights."""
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
        if np.linalg.norm(g) < 1e-5:
            break
        v = v - learning_rate * g
    return v
