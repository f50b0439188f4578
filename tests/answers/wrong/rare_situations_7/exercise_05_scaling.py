"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def normalize__relative_constant(X_train, X):
    """Wrong when a column's spread is tiny relative to its level."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    span = np.where(np.isclose(high, low, atol=0), 1, high - low)
    return (X - low) / span


def normalize__already_scaled(X_train, X):
    """Wrong when all the training values lie in [0, 1] and reach both ends overall."""
    if X_train.min() == 0 and X_train.max() == 1:
        return X.astype(float)
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    span = np.where(high == low, 1, high - low)
    return (X - low) / span


def standardize__variance_cutoff(X_train, X):
    """Wrong when a column varies by less than about 1e-8."""
    constant = X_train.var(axis=0) < np.finfo(float).eps
    deviation = np.where(constant, 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / deviation


def standardize__constant_by_ends(X_train, X):
    """Wrong when a varying column starts and ends with the same value."""
    constant = np.diff(X_train, axis=0).sum(axis=0) == 0
    deviation = np.where(constant, 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / deviation
