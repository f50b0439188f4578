"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def perceptron_step__zero_is_negative(w, x, label):
    """Wrong when the score is exactly 0 and the label is -1."""
    row = np.r_[1, x]
    return w + label * row if (1 if w @ row > 0 else -1) != label else w.copy()


def perceptron_step__tolerant_zero(w, x, label):
    """Wrong when the score is right but tiny."""
    row = np.r_[1, x]
    return w + label * row if label * (w @ row) <= 1e-9 else w.copy()


def fit_perceptron__stops_on_cycle(X, y, epochs):
    """Wrong when the weights at the ends of the epochs run in a cycle."""
    w = np.zeros(X.shape[1] + 1)
    seen = set()
    for _ in range(epochs):
        if tuple(w) in seen:
            break
        seen.add(tuple(w))
        for row, label in zip(_design(X), y):
            if label * (w @ row) <= 0:
                w = w + label * row
    return w


def fit_perceptron__skips_empty_rows(X, y, epochs):
    """Wrong when a row is all zeros and should move the intercept."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        for row, label in zip(_design(X), y):
            if row[1:].any() and label * (w @ row) <= 0:
                w = w + label * row
    return w
