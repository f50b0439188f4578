"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def perceptron_step__tolerant_zero(w, x, label):
    """Wrong when a right score is tiny but positive."""
    if label * _score(x, w) <= 1e-9:
        return w + label * np.r_[1, x]
    return w.copy()


def perceptron_step__zero_predicts_positive(w, x, label):
    """Wrong when the score is exactly 0 and the label is +1."""
    if (1 if _score(x, w) >= 0 else -1) != label:
        return w + label * np.r_[1, x]
    return w.copy()


def fit_perceptron__stop_on_repeat(X, y, epochs):
    """Wrong when the weights enter a cycle longer than one epoch."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    seen = set()
    for _ in range(epochs):
        if tuple(w) in seen:
            break
        seen.add(tuple(w))
        for row in A:
            if row @ w <= 0:
                w = w + row
    return w


def fit_perceptron__single_class_shortcut(X, y, epochs):
    """Wrong when all the labels are the same."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    if epochs and len(set(y)) == 1:
        return A[0]
    for _ in range(epochs):
        for row in A:
            if row @ w <= 0:
                w = w + row
    return w
