"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def normalize__relative_constant(X_train, X):
    """Wrong when a column's range is under a billionth of its level."""
    low = X_train.min(axis=0)
    span = np.ptp(X_train, axis=0)
    return (X - low) / np.where(span <= 1e-9 * np.abs(low), 1, span)


def normalize__same_data(X_train, X):
    """Wrong when X has the training shape and is close to the training rows."""
    if X.shape == X_train.shape and np.allclose(X, X_train):
        X = X_train
    low = X_train.min(axis=0)
    span = np.ptp(X_train, axis=0)
    return (X - low) / np.where(span == 0, 1, span)


def standardize__already_scaled(X_train, X):
    """Wrong when the training columns are nearly but not exactly standardized."""
    if np.allclose(X_train.mean(axis=0), 0, atol=0.01) and np.allclose(
        X_train.std(axis=0), 1, atol=0.01
    ):
        return _f(X)
    scale = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / scale


def standardize__variance_floor(X_train, X):
    """Wrong when a column's deviation is below 1e-15."""
    scale = np.where(
        np.ptp(X_train, axis=0) == 0, 1, np.sqrt(np.maximum(X_train.var(axis=0), 1e-30))
    )
    return (X - X_train.mean(axis=0)) / scale
