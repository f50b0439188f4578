"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def normalize__close_ends(X_train, X):
    """Wrong when a column's spread is tiny next to its level."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X - low) / np.where(np.isclose(high, low), 1, high - low)


def normalize__skips_unit_range(X_train, X):
    """Wrong when a training column spans 0 to 1 and another lies inside that."""
    if X_train.min() == 0 and X_train.max() == 1:
        return X.astype(float)
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X - low) / np.where(high == low, 1, high - low)


def standardize__zero_deviation(X_train, X):
    """Wrong when rounding leaves a constant column's deviation above 0."""
    constant = X_train.std(axis=0) == 0
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))


def standardize__constant_in_new(X_train, X):
    """Wrong when a column varies in training but not among several new rows."""
    constant = X_train.max(axis=0) == X_train.min(axis=0)
    if len(X) > 1:
        constant |= np.ptp(X, axis=0) == 0
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))
