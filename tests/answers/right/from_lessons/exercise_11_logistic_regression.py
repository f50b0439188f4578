"""Model-written right answers."""

import math

import numpy as np


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def _tanh_sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def _log_gradient(X, y, w):
    errors = [_sigmoid(_score(row, w)) - label for row, label in zip(X, y)]
    return [_mean(errors)] + [_dot(errors, column) / len(y) for column in zip(*X)]


def log_loss__loops(y_true, p):
    return -_mean(t * math.log(q) + (1 - t) * math.log(1 - q) for t, q in zip(y_true, p))


def log_loss__where(y_true, p):
    return -np.log(np.where(y_true == 1, p, 1 - p)).mean()


def log_loss_gradient__loops(X, y, w):
    return _log_gradient(X, y, w)


def log_loss_gradient__signed_labels(X, y, w):
    A, signs = _design(X), 2.0 * y - 1
    return -(signs / (1 + np.exp(signs * (A @ w)))) @ A / len(y)


def fit_logistic__loops(X, y, lam):
    rows, labels = X.tolist(), y.tolist()
    w = [0.0] * (X.shape[1] + 1)
    for _ in range(5000):
        slopes = _log_gradient(rows, labels, w)
        for j in range(1, len(w)):
            slopes[j] += 2 * lam * w[j] / len(y)
        if max(abs(g) for g in slopes) < 1e-5:
            break
        w = [v - 0.1 * g for v, g in zip(w, slopes)]
    return w


def fit_logistic__newton(X, y, lam):
    A = _design(X)
    penalty = 2 * lam * np.diag([0] + [1] * X.shape[1])
    w = np.zeros(A.shape[1])
    for _ in range(30):
        p = _tanh_sigmoid(A @ w)
        w -= np.linalg.solve((A.T * (p * (1 - p))) @ A + penalty, A.T @ (p - y) + penalty @ w)
    return w
