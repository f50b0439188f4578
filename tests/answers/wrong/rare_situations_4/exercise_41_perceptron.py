"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def perceptron_step__zero_tolerance(w, x, label):
    """Wrong when a right score is positive but below 1e-9."""
    row = np.r_[1, x]
    return w + label * row if label * (w @ row) <= 1e-9 else _f(w)


def perceptron_step__blank_row(w, x, label):
    """Wrong when all features of a mistaken row are 0."""
    if not x.any():
        return _f(w)
    row = np.r_[1, x]
    return w + label * row if label * (w @ row) <= 0 else _f(w)


def fit_perceptron__cycle_stop(X, y, epochs):
    """Wrong when the weights return to those of an earlier epoch, in a longer cycle."""
    seen = set()
    w = np.zeros(X.shape[1] + 1)
    for epoch in range(epochs):
        if tuple(w) in seen:
            break
        seen.add(tuple(w))
        for row, label in zip(_design(X), y):
            if label * (w @ row) <= 0:
                w = w + label * row
    return w


def fit_perceptron__epoch_cap(X, y, epochs):
    """Wrong when more than 1000 epochs are asked for and the weights still move."""
    w = np.zeros(X.shape[1] + 1)
    for epoch in range(min(epochs, 1000)):
        for row, label in zip(_design(X), y):
            if label * (w @ row) <= 0:
                w = w + label * row
    return w
