"""The perceptron: mistakes whose models would give a solution away."""

import numpy as np

from mlgrade import sealed_mistake


def _fit(X, y, epochs, is_mistake):
    w = np.zeros(X.shape[1] + 1)
    for row, label in [*zip(np.c_[np.ones(len(y)), X], y, strict=True)] * epochs:
        if is_mistake(w @ row, label):
            w = w + label * row
    return w


@sealed_mistake("fit_perceptron", minor=True)
def zero_is_class_plus(**case):
    """You take a score of exactly 0 for a prediction of +1. Here it is a mistake, whatever the
    label."""
    return _fit(**case, is_mistake=lambda score, label: (score >= 0) != (label > 0))


@sealed_mistake("fit_perceptron", minor=True)
def zero_is_class_minus(**case):
    """You take a score of exactly 0 for a prediction of −1. Here it is a mistake, whatever the
    label."""
    return _fit(**case, is_mistake=lambda score, label: (score > 0) != (label > 0))


@sealed_mistake("fit_perceptron")
def one_step_per_epoch(X, y, epochs):
    """You score all rows with the same weights, and add their steps at the end of the epoch. Each
    row must be scored with the weights that the row before left."""
    signed, w = np.c_[y, X * y[:, None]], np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        w = w + (signed @ w <= 0) @ signed
    return w
