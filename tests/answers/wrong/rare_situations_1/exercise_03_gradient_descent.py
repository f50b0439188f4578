"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _gradient(X, y, w):
    A = np.column_stack([np.ones(len(X)), X])
    return 2 / len(y) * A.T @ (A @ w - y)


def _loss(X, y, w):
    return np.mean((w[0] + X @ w[1:] - y) ** 2)


def gradient__orientation_guessed(X, y, w):
    """Guesses from the shape which side to multiply on; wrong when X is square."""
    error = w[0] + X @ w[1:] - y
    slopes = X @ error if X.shape[1] == len(error) else error @ X
    return 2 / len(y) * np.concatenate([[error.sum()], slopes])


def gradient__buffer_like_w(X, y, w):
    """Fills an array like w, which truncates the gradient for integer weights."""
    result = np.zeros_like(w)
    result[:] = _gradient(X, y, w)
    return result


def descent_step__clipped_gradient(X, y, w, learning_rate):
    """Clips the gradient to a million each way; wrong on large unscaled data."""
    return w - learning_rate * np.clip(_gradient(X, y, w), -1e6, 1e6)


def descent_step__refuses_uphill(X, y, w, learning_rate):
    """Keeps the old weights if the step raises Q; wrong when the rate overshoots."""
    new = w - learning_rate * _gradient(X, y, w)
    return new if _loss(X, y, new) <= _loss(X, y, w) else w.copy()


def gradient_descent__stops_on_small_move(X, y, w, learning_rate, steps):
    """Stops once a step is under 1e-8; wrong for tiny weights or a tiny rate over many steps."""
    for _ in range(steps):
        move = learning_rate * _gradient(X, y, w)
        w = w - move
        if np.max(np.abs(move)) < 1e-8:
            break
    return w


def gradient_descent__best_weights_seen(X, y, w, learning_rate, steps):
    """Returns the best weights seen instead of the last; wrong when the descent diverges."""
    best = w.copy()
    for _ in range(steps):
        w = w - learning_rate * _gradient(X, y, w)
        if _loss(X, y, w) <= _loss(X, y, best):
            best = w
    return best
