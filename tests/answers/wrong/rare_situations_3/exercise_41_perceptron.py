"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def perceptron_step__tolerant_zero(w, x, label):
    """Wrong when a right score is positive but below 1e-9."""
    a = np.r_[1.0, x]
    return w + label * a if label * (w @ a) <= 1e-9 else _f(w)


def perceptron_step__blank_row(w, x, label):
    """Wrong when the row is all zeros and the intercept errs."""
    if not x.any():
        return _f(w)
    a = np.r_[1.0, x]
    return w + label * a if label * (w @ a) <= 0 else _f(w)


def fit_perceptron__stops_on_predictions(X, y, epochs):
    """Wrong when an epoch ends with all rows right except one with a score of 0."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(epochs):
        for a, label in zip(A, y):
            if label * (w @ a) <= 0:
                w = w + label * a
        if (np.where(A @ w >= 0, 1, -1) == y).all():
            break
    return w


def fit_perceptron__stops_on_cycle(X, y, epochs):
    """Wrong when the weights cycle with a period of two or more epochs."""
    seen = set()
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(epochs):
        seen.add(tuple(w))
        for a, label in zip(A, y):
            if label * (w @ a) <= 0:
                w = w + label * a
        if tuple(w) in seen:
            break
    return w
