"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def log_loss__positives_only(y_true, p):
    """Leaves out the term for class 0."""
    return float(-np.mean(y_true * np.log(p)))


def log_loss__bits(y_true, p):
    """Uses base 2."""
    return float(-np.mean(y_true * np.log2(p) + (1 - y_true) * np.log2(1 - p)))


def log_loss__epsilon(y_true, p):
    """Adds 1e-15 inside the logarithms."""
    return float(-np.mean(y_true * np.log(p + 1e-15) + (1 - y_true) * np.log(1 - p + 1e-15)))


def log_loss_gradient__hard_labels(X, y, w):
    """Uses predicted labels instead of probabilities."""
    z = w[0] + X @ w[1:]
    e = (z > 0).astype(float) - y
    return np.r_[e.sum(), e @ X] / len(y)


def log_loss_gradient__summed(X, y, w):
    """Does not divide by n."""
    z = w[0] + X @ w[1:]
    e = 1 / (1 + np.exp(-z)) - y
    return np.r_[e.sum(), e @ X]


def log_loss_gradient__clipped_scores(X, y, w):
    """Clips the scores to 10 either way."""
    z = w[0] + X @ w[1:]
    e = 1 / (1 + np.exp(-np.clip(z, -10, 10))) - y
    return np.r_[e.sum(), e @ X] / len(y)


def fit_logistic__no_two(X, y, lam):
    """Drops the 2 from the penalty's gradient."""
    A = np.column_stack([np.ones(len(X)), X])
    w = np.zeros(A.shape[1])
    for _ in range(2000):
        g = A.T @ (1 / (1 + np.exp(-A @ w)) - y) / len(y)
        w -= 0.1 * (g + lam * np.r_[0, w[1:]] / len(y))
    return w


def fit_logistic__penalises_intercept(X, y, lam):
    """Penalises the intercept."""
    A = np.column_stack([np.ones(len(X)), X])
    w = np.zeros(A.shape[1])
    for _ in range(2000):
        g = A.T @ (1 / (1 + np.exp(-A @ w)) - y) / len(y)
        w -= 0.1 * (g + 2 * lam * w / len(y))
    return w


def fit_logistic__few_steps(X, y, lam):
    """Stops too soon for unbalanced classes."""
    A = np.column_stack([np.ones(len(X)), X])
    w = np.zeros(A.shape[1])
    for _ in range(200):
        g = A.T @ (1 / (1 + np.exp(-A @ w)) - y) / len(y)
        w -= 0.1 * (g + 2 * lam * np.r_[0, w[1:]] / len(y))
    return w
