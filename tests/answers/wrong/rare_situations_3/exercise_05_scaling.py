"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def normalize__already_scaled(X_train, X):
    """Wrong when all training values lie in [0, 1] and touch both ends, but not in each column."""
    if X_train.min() == 0 and X_train.max() == 1:
        return _f(X)
    low, high = _f(X_train).min(axis=0), _f(X_train).max(axis=0)
    return (X - low) / np.where(high == low, 1, high - low)


def normalize__relative_constant(X_train, X):
    """Wrong when a column has a small spread around a large value."""
    low, high = _f(X_train).min(axis=0), _f(X_train).max(axis=0)
    return (X - low) / np.where(np.isclose(high, low, atol=0), 1, high - low)


def standardize__constant_by_magnitude(X_train, X):
    """Wrong when a column holds only some value and its negative."""
    T = _f(X_train)
    constant = np.ptp(np.abs(T), axis=0) == 0
    return (X - T.mean(axis=0)) / np.where(constant, 1, T.std(axis=0))


def standardize__constant_by_quartiles(X_train, X):
    """Wrong when a column is mostly one value with a few others."""
    T = _f(X_train)
    constant = np.percentile(T, 75, axis=0) == np.percentile(T, 25, axis=0)
    return (X - T.mean(axis=0)) / np.where(constant, 1, T.std(axis=0))
