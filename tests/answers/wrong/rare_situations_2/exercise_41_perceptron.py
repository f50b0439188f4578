"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def perceptron_step__near_zero(w, x, label):
    """Wrong when a right score is tiny."""
    a = np.r_[1.0, x]
    return w + label * a if label * (w @ a) <= 1e-12 else w.copy()


def perceptron_step__blank_row(w, x, label):
    """Wrong when the row is all zeros."""
    if not x.any():
        return w.copy()
    a = np.r_[1.0, x]
    return w + label * a if label * (w @ a) <= 0 else w.copy()


def fit_perceptron__cycle_stop(X, y, epochs):
    """Wrong when the weights come back to those of an earlier epoch."""
    seen = set()
    w = np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        if tuple(w) in seen:
            break
        seen.add(tuple(w))
        for a, label in zip(_design(X), y):
            if label * (w @ a) <= 0:
                w = w + label * a
    return w


def fit_perceptron__epoch_cap(X, y, epochs):
    """Wrong when more than 1000 epochs are asked for and needed."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(min(epochs, 1000)):
        for a, label in zip(_design(X), y):
            if label * (w @ a) <= 0:
                w = w + label * a
    return w
