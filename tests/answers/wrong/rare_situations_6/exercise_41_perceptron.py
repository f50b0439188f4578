"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _scores(X, w):
    return w[0] + X @ w[1:]


def perceptron_step__zero_predicts_minus(w, x, label):
    """Wrong when the score is exactly 0 and the label is -1."""
    score = w[0] + w[1:] @ x
    return w + label * np.r_[1, x] if (1 if score > 0 else -1) != label else w.copy()


def perceptron_step__tolerant_zero(w, x, label):
    """Wrong when the score is right but tiny."""
    score = w[0] + w[1:] @ x
    return w + label * np.r_[1, x] if label * score <= 1e-9 else w.copy()


def fit_perceptron__stops_on_a_cycle(X, y, epochs):
    """Wrong when the weights cycle with a period of two or more epochs."""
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


def fit_perceptron__stops_when_signs_match(X, y, epochs):
    """Wrong when a negative row scores exactly 0 at the end of an epoch."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        for row, label in zip(_design(X), y):
            if label * (row @ w) <= 0:
                w = w + label * row
        if np.array_equal(np.where(_scores(X, w) > 0, 1, -1), y):
            break
    return w
