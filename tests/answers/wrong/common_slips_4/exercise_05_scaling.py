"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def normalize__clips_to_unit_interval(X_train, X):
    """Clips to the unit interval."""
    lo, hi = X_train.min(0), X_train.max(0)
    d = np.where(hi == lo, 1, hi - lo)
    return np.clip((X - lo) / d, 0, 1)


def normalize__divides_by_maximum(X_train, X):
    """Divides by the maximum."""
    lo, hi = X_train.min(0), X_train.max(0)
    d = np.where(hi == lo, 1, hi)
    return (X - lo) / d


def normalize__finds_constant_columns_with_isclose(X_train, X):
    """Finds constant columns with isclose."""
    lo, hi = X_train.min(0), X_train.max(0)
    d = np.where(np.isclose(hi, lo), 1, hi - lo)
    return (X - lo) / d


def standardize__divides_by_variance(X_train, X):
    """Divides by the variance."""
    d = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.var(0))
    return (X - X_train.mean(0)) / d


def standardize__takes_mean_from_x(X_train, X):
    """Takes the mean from X."""
    d = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(0))
    return (X - X.mean(0)) / d


def standardize__treats_tiny_spread_as_constant(X_train, X):
    """Treats a tiny spread as constant."""
    d = np.where(np.ptp(X_train, axis=0) < 1e-10, 1, X_train.std(0))
    return (X - X_train.mean(0)) / d
