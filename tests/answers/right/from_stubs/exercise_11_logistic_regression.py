"""Model-written right answers, written from the stub alone."""

import math

import numpy as np


def _sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def log_loss__plain_loop(y_true, p):
    return -sum(math.log(q if t else 1 - q) for t, q in zip(y_true, p)) / len(p)


def log_loss_gradient__plain_loop(X, y, w):
    total = [0.0] * len(w)
    for row, label in zip(X.tolist(), y.tolist()):
        row = [1.0, *row]
        error = _sigmoid(sum(a * b for a, b in zip(row, w))) - label
        total = [t + error * a for t, a in zip(total, row)]
    return [t / len(y) for t in total]


def fit_logistic__newton(X, y, lam):
    A = np.column_stack([np.ones(len(X)), X])
    penalty = np.diag([0.0] + [2 * lam] * X.shape[1])
    w = np.zeros(A.shape[1])
    for _ in range(100):
        p = _sigmoid(A @ w)
        step = np.linalg.solve((A.T * (p * (1 - p))) @ A + penalty, A.T @ (p - y) + penalty @ w)
        w -= step
        if np.abs(step).max() < 1e-8:
            break
    return w.tolist()


def fit_logistic__gradient_descent(X, y, lam):
    A = np.column_stack([np.ones(len(X)), X])
    penalty = np.array([0.0] + [2 * lam] * X.shape[1])
    rate = 1 / (np.linalg.norm(A, 2) ** 2 / 4 + 2 * lam)
    w = np.zeros(A.shape[1])
    for _ in range(100000):
        gradient = A.T @ (_sigmoid(A @ w) - y) + penalty * w
        if np.linalg.norm(gradient) / len(y) < 1e-6:
            break
        w -= rate * gradient
    return w


def log_loss_gradient__textbook_sigmoid(X, y, w):
    """Uses the sigmoid with a positive exponent."""
    A = np.column_stack([np.ones(len(X)), X])
    z = A @ w
    return A.T @ (np.exp(z) / (1 + np.exp(z)) - y) / len(y)


def fit_logistic__fixed_steps(X, y, lam):
    """Takes the steps that the stub promises to be enough."""
    A = np.column_stack([np.ones(len(X)), X])
    penalty = np.array([0.0] + [2 * lam] * X.shape[1])
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        w -= 0.1 * (A.T @ (1 / (1 + np.exp(-A @ w)) - y) + penalty * w) / len(y)
    return w
