"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def perceptron_step__zero_is_negative(w, x, label):
    """Wrong when the score is exactly 0 and the label is -1."""
    score = w[0] + x @ w[1:]
    return w + label * np.r_[1, x] if (1 if score > 0 else -1) != label else w.copy()


def perceptron_step__tolerance(w, x, label):
    """Wrong when the score is right but tiny, as with tiny features."""
    score = w[0] + x @ w[1:]
    return w + label * np.r_[1, x] if label * score <= 1e-9 else w.copy()


def fit_perceptron__recoded_labels(X, y, epochs):
    """Wrong when all labels are -1."""
    y = np.where(y == y.max(), 1, -1)
    w = np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        for row, label in zip(_design(X), y):
            if label * (row @ w) <= 0:
                w = w + label * row
    return w


def fit_perceptron__stops_on_repeat(X, y, epochs):
    """Wrong when the weights go round in a cycle of several epochs."""
    w = np.zeros(X.shape[1] + 1)
    seen = set()
    for _ in range(epochs):
        if tuple(w) in seen:
            break
        seen.add(tuple(w))
        for row, label in zip(_design(X), y):
            if label * (row @ w) <= 0:
                w = w + label * row
    return w
