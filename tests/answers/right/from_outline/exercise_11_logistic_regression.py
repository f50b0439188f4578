"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _squash(z):
    return 1 / (1 + np.exp(-z))


def _objective(A, y, w, lam):
    z = A @ w
    return np.sum(np.logaddexp(0, z) - y * z) + lam * w[1:] @ w[1:]


def _slope(A, y, w, lam):
    return A.T @ (_squash(A @ w) - y) + 2 * lam * np.r_[0, w[1:]]


def log_loss__plain_loop(y_true, p):
    total = 0.0
    for label, chance in zip(y_true, p):
        total -= math.log(chance) if label == 1 else math.log1p(-chance)
    return total / len(p)


def log_loss__likelihood_powers(y_true, p):
    return -np.log(p**y_true * (1 - p) ** (1 - y_true)).mean()


def log_loss__pandas(y_true, p):
    chances = pd.Series(p)
    return -chances.where(y_true == 1, 1 - chances).map(math.log).mean()


def log_loss_gradient__plain_loop(X, y, w):
    result = [0.0] * len(w)
    for row, label in zip(X.tolist(), y.tolist()):
        row = [1.0] + row
        p = (1 + math.tanh(sum(a * b for a, b in zip(row, w)) / 2)) / 2
        for j, value in enumerate(row):
            result[j] += (p - label) * value / len(y)
    return result


def log_loss_gradient__signed_labels(X, y, w):
    signed = _design(X) * (2.0 * y - 1)[:, None]
    return -(signed / (1 + np.exp(signed @ w))[:, None]).mean(axis=0)


def log_loss_gradient__pandas_series(X, y, w):
    table = pd.DataFrame(_design(X))
    return table.mul(_squash(table.dot(w)) - y, axis=0).mean()


def fit_logistic__damped_newton(X, y, lam):
    A = _design(X)
    w = np.zeros(A.shape[1])
    curvature = np.diag([1e-12] + [2 * lam] * X.shape[1])
    for _ in range(200):
        p = _squash(A @ w)
        g = _slope(A, y, w, lam)
        direction = np.linalg.inv(A.T * (p * (1 - p)) @ A + curvature) @ g
        current = _objective(A, y, w, lam)
        if g @ direction < 1e-5 * current:
            break
        size = 1.0
        while _objective(A, y, w - size * direction, lam) > current - size * (g @ direction) / 4:
            size /= 2
        w = w - size * direction
    return tuple(w)


def fit_logistic__plain_gradient_descent(X, y, lam):
    A = _design(X)
    w = np.zeros(A.shape[1])
    # Each step size is the inverse of a bound on the curvature; the intercept has no penalty.
    rates = 1 / (np.linalg.norm(A, 2) ** 2 / 4 + 2 * lam * np.r_[0, np.ones(X.shape[1])])
    for count in range(1_000_000):
        g = _slope(A, y, w, lam)
        if count % 20 == 0 and g @ g < 1e-4 * min(lam, 0.1) * _objective(A, y, w, lam):
            break
        w -= rates * g
    print("converged after", count, "steps")
    return w


def fit_logistic__bfgs_series(X, y, lam):
    A = _design(X)
    identity = np.eye(A.shape[1])
    w, inverse = np.zeros(A.shape[1]), identity / len(y)
    g = _slope(A, y, w, lam)
    for _ in range(2000):
        current = _objective(A, y, w, lam)
        if g @ g < 1e-6 * min(lam, 0.1) * current:
            break
        move = -inverse @ g
        while _objective(A, y, w + move, lam) > current + 1e-4 * (g @ move):
            move /= 2
        w = w + move
        change = _slope(A, y, w, lam) - g
        g = g + change
        if change @ move <= 0:
            break
        left = identity - np.outer(move, change) / (change @ move)
        inverse = left @ inverse @ left.T + np.outer(move, move) / (change @ move)
    return pd.Series(w)
