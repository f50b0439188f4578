"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def _gradient(X, y, w):
    return -2 / len(y) * _design(X).T @ (y - _score(X, w))


def gradient__sign(X, y, w):
    """Drops the minus sign."""
    g = _gradient(X, y, w)
    return -g


def gradient__no_two(X, y, w):
    """Drops the factor 2."""
    g = _gradient(X, y, w)
    return g / 2


def gradient__summed(X, y, w):
    """Does not divide by n."""
    g = _gradient(X, y, w)
    return g * len(y)


def gradient__integer_result(X, y, w):
    """Stores the gradient in the dtype of w."""
    g = _gradient(X, y, w)
    return g.astype(w.dtype)


def gradient__clipped(X, y, w):
    """Clips large gradients."""
    g = _gradient(X, y, w)
    return np.clip(g, -1e6, 1e6)


def descent_step__uphill(X, y, w, learning_rate):
    """Adds the gradient."""
    return w + learning_rate * _gradient(X, y, w)


def descent_step__no_two(X, y, w, learning_rate):
    """Drops the factor 2."""
    return w - learning_rate / 2 * _gradient(X, y, w)


def descent_step__one_at_a_time(X, y, w, learning_rate):
    """Moves each weight before finding the next slope."""
    w = w.astype(float)
    for j in range(len(w)):
        w[j] -= learning_rate * _gradient(X, y, w)[j]
    return w


def descent_step__in_place(X, y, w, learning_rate):
    """Changes a float w in place."""
    w = np.asarray(w, dtype=float)
    w -= learning_rate * _gradient(X, y, w)
    return w


def descent_step__integer_weights(X, y, w, learning_rate):
    """Keeps the dtype of w."""
    return (w - learning_rate * _gradient(X, y, w)).astype(w.dtype)


def gradient_descent__stale_gradient(X, y, w, learning_rate, steps):
    """Computes the gradient only once."""
    return w - steps * learning_rate * _gradient(X, y, w)


def gradient_descent__extra_step(X, y, w, learning_rate, steps):
    """Takes one step too many."""
    w = w.astype(float)
    for _ in range(steps + 1):
        step = learning_rate * _gradient(X, y, w)
        w -= step
    return w


def gradient_descent__zero_start(X, y, w, learning_rate, steps):
    """Starts from zeros."""
    w = np.zeros(len(w))
    for _ in range(steps):
        step = learning_rate * _gradient(X, y, w)
        w -= step
    return w


def gradient_descent__early_stop(X, y, w, learning_rate, steps):
    """Stops when the step is small."""
    w = w.astype(float)
    for _ in range(steps):
        step = learning_rate * _gradient(X, y, w)
        if np.abs(step).max() < 1e-6:
            break
        w -= step
    return w


def gradient_descent__in_place(X, y, w, learning_rate, steps):
    """Changes a float w in place."""
    w = np.asarray(w, dtype=float)
    for _ in range(steps):
        step = learning_rate * _gradient(X, y, w)
        w -= step
    return w


def gradient_descent__at_least_one(X, y, w, learning_rate, steps):
    """Takes a step even when steps is 0."""
    w = w.astype(float)
    for _ in range(max(steps, 1)):
        step = learning_rate * _gradient(X, y, w)
        w -= step
    return w
