"""Model-written right answers that differ in their method."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _loop_gradient(X, y, w):
    slopes = [0.0] * len(w)
    for row, target in zip(X.tolist(), y.tolist()):
        row = [1.0] + row
        residual = target - sum(a * b for a, b in zip(row, w))
        for j, value in enumerate(row):
            slopes[j] -= 2 * residual * value / len(X)
    return slopes


def gradient__row_by_row(X, y, w):
    return _loop_gradient(X, y, w.tolist())


def gradient__gram_matrix(X, y, w):
    A = _design(X)
    return (2 / len(X)) * (A.T @ A @ w - A.T @ y)


def gradient__column_means(X, y, w):
    errors = X @ w[1:] + w[0] - y
    return 2 * np.mean(_design(X) * errors[:, None], axis=0)


def descent_step__lists(X, y, w, learning_rate):
    return tuple(v - learning_rate * g for v, g in zip(w, _loop_gradient(X, y, w.tolist())))


def descent_step__affine_map(X, y, w, learning_rate):
    A = _design(X)
    rate = 2 * learning_rate / len(X)
    return (np.eye(len(w)) - rate * A.T @ A) @ w + rate * A.T @ y


def descent_step__intercept_apart(X, y, w, learning_rate):
    r = y - w[0] - X @ w[1:]
    return w + 2 * learning_rate * np.r_[r.mean(), r @ X / len(r)]


def gradient_descent__lists(X, y, w, learning_rate, steps):
    weights = w.tolist()
    for _ in range(steps):
        weights = [v - learning_rate * g for v, g in zip(weights, _loop_gradient(X, y, weights))]
    return weights


def gradient_descent__precomputed_gram(X, y, w, learning_rate, steps):
    A = _design(X)
    H, b = 2 * A.T @ A / len(X), 2 * A.T @ y / len(X)
    for _ in range(steps):
        w = w - learning_rate * (H @ w - b)
    return w


def gradient_descent__intercept_apart(X, y, w, learning_rate, steps):
    bias, slopes = float(w[0]), w[1:].astype(float)
    for _ in range(steps):
        errors = X @ slopes + bias - y
        bias -= 2 * learning_rate * errors.mean()
        slopes -= 2 * learning_rate * (errors @ X) / len(X)
    return np.append(bias, slopes)
