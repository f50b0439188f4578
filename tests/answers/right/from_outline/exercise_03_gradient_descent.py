"""Model-written right answers, written from the curriculum alone."""

import numpy as np
import pandas as pd


def _design(X):
    return np.hstack([np.ones((len(X), 1)), X])


def gradient__plain_loop(X, y, w):
    slopes = [0.0] * len(w)
    for row, target in zip(X.tolist(), y.tolist()):
        row = [1.0] + row
        error = target - sum(float(a) * b for a, b in zip(w, row))
        for j, value in enumerate(row):
            slopes[j] -= 2 * error * value / len(y)
    return slopes


def gradient__gram_matrix(X, y, w):
    A = _design(X)
    return 2 * (A.T @ A @ w - A.T @ y) / len(A)


def gradient__pandas_means(X, y, w):
    table = pd.DataFrame(X, dtype=float)
    table.insert(0, "bias", 1.0)
    errors = table.dot(np.asarray(w)) - y
    return 2 * table.mul(errors, axis=0).mean()


def descent_step__tuple(X, y, w, learning_rate):
    return tuple(a - learning_rate * g for a, g in zip(w, gradient__plain_loop(X, y, w)))


def descent_step__copy_in_place(X, y, w, learning_rate):
    w = np.array(w, dtype=float)
    w -= learning_rate * gradient__gram_matrix(X, y, w)
    return w


def descent_step__pandas_series(X, y, w, learning_rate):
    return -learning_rate * gradient__pandas_means(X, y, w) + w


def gradient_descent__plain_loop(X, y, w, learning_rate, steps):
    while steps > 0:
        w = descent_step__tuple(X, y, w, learning_rate)
        steps -= 1
    return list(w)


def gradient_descent__matrix_power(X, y, w, learning_rate, steps):
    """One step is an affine map, so many steps are a power of its matrix."""
    A = _design(X)
    n, size = A.shape
    move = np.eye(size + 1)
    move[:size, :size] -= 2 * learning_rate / n * A.T @ A
    move[:size, size] = 2 * learning_rate / n * A.T @ y
    return (np.linalg.matrix_power(move, steps) @ np.append(w, 1.0))[:size]


def gradient_descent__history_and_print(X, y, w, learning_rate, steps):
    history = [w]
    for step in range(steps):
        history.append(descent_step__copy_in_place(X, y, history[-1], learning_rate))
        if step % 100 == 0:
            print(f"step {step}: w = {history[-1]}")
    return history[-1]
