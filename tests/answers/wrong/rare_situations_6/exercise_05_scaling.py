"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def normalize__isclose_ends(X_train, X):
    """Wrong when a column varies little around a large value."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X - low) / np.where(np.isclose(high, low), 1, high - low)


def normalize__zero_for_constant(X_train, X):
    """Wrong when a new value differs from a constant training column."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return np.divide(X - low, high - low, out=np.zeros(X.shape), where=high > low)


def standardize__first_equals_last(X_train, X):
    """Wrong when a varying column starts and ends with the same value."""
    constant = X_train[0] == X_train[-1]
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))


def standardize__absolute_floor(X_train, X):
    """Wrong when a constant column is so large that rounding leaves it a deviation."""
    constant = X_train.std(axis=0) < 1e-14
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))
