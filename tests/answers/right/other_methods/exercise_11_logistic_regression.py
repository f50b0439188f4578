"""Model-written right answers that differ in their method."""

import math

import numpy as np


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def log_loss__cases_loop(y_true, p):
    total = 0.0
    for label, chance in zip(y_true, p):
        total -= math.log(chance if label == 1 else 1 - chance) / len(p)
    return total


def log_loss__bernoulli_powers(y_true, p):
    return -np.log(p**y_true * (1 - p) ** (1 - y_true)).mean()


def log_loss__log_odds(y_true, p):
    return -(y_true @ np.log(p / (1 - p)) + np.log(1 - p).sum()) / len(p)


def log_loss_gradient__tanh_loop(X, y, w):
    slopes = [0.0] * len(w)
    for row, label in zip(X.tolist(), y.tolist()):
        row = [1.0] + row
        p = (1 + math.tanh(sum(a * b for a, b in zip(row, w)) / 2)) / 2
        slopes = [s + (p - label) * a / len(X) for s, a in zip(slopes, row)]
    return slopes


def log_loss_gradient__signed_labels(X, y, w):
    A, signs = _design(X), 2 * y - 1
    return -(signs / (1 + np.exp(signs * (A @ w)))) @ A / len(X)


def log_loss_gradient__expected_minus_seen(X, y, w):
    A = _design(X)
    return (A.T @ _sigmoid(A @ w) - A[y == 1].sum(axis=0)) * (1 / len(X))


def fit_logistic__plain_descent(X, y, lam):
    bias, slopes = 0.0, np.zeros(X.shape[1])
    rate = 1 / ((X.shape[1] + 1) / 4 + 2 * lam / len(X))
    while True:
        errors = _sigmoid(X @ slopes + bias) - y
        gradient = (errors @ X + 2 * lam * slopes) / len(X)
        if max(abs(errors.mean()), np.abs(gradient).max()) < 1e-5:
            return [bias, *slopes]
        bias -= rate * errors.mean()
        slopes -= rate * gradient


def fit_logistic__newton(X, y, lam):
    A = _design(X)
    penalty = np.diag([0.0] + [2 * lam] * X.shape[1])
    w = np.zeros(A.shape[1])
    for _ in range(30):
        p = _sigmoid(A @ w)
        w -= np.linalg.solve((A.T * (p * (1 - p))) @ A + penalty, A.T @ (p - y) + penalty @ w)
    return w


def fit_logistic__fixed_curvature(X, y, lam):
    A = _design(X)
    penalty = np.diag([0.0] + [2 * lam] * X.shape[1])
    inverse = np.linalg.inv(A.T @ A / 4 + penalty)
    w = np.zeros(A.shape[1])
    while True:
        step = inverse @ (A.T @ (_sigmoid(A @ w) - y) + penalty @ w)
        w = w - step
        if np.abs(step).max() < 1e-5:
            return w
