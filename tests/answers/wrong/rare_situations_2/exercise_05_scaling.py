"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def normalize__close_ends(X_train, X):
    """Wrong when a spread is small beside the column's level."""
    low, high = X_train.min(axis=0).astype(float), X_train.max(axis=0).astype(float)
    return (X - low) / np.where(np.isclose(high, low, atol=0), 1, high - low)


def normalize__narrow_range(X_train, X):
    """Wrong when the range overflows a small integer type."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X - low) / np.where(high == low, 1, high - low)


def standardize__eps_variance(X_train, X):
    """Wrong when a variance is below machine epsilon."""
    unit = np.where(X_train.var(axis=0) < np.finfo(float).eps, 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / unit


def standardize__absolute_floor(X_train, X):
    """Wrong when a large constant column has a rounded mean."""
    unit = np.where(X_train.std(axis=0) < 1e-15, 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / unit
