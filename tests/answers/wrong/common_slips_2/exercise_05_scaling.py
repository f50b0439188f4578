"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def normalize__divides_by_max(X_train, X):
    """Divides by the maximum instead of the range."""
    lo, hi = X_train.min(axis=0), X_train.max(axis=0)
    return (X - lo) / np.where(hi == lo, 1, hi)


def normalize__fits_on_both(X_train, X):
    """Takes the range from both matrices."""
    X_train = np.vstack([X_train, X])
    lo, hi = X_train.min(axis=0), X_train.max(axis=0)
    return (X - lo) / np.where(hi == lo, 1, hi - lo)


def normalize__isclose_constant(X_train, X):
    """Treats a column with a tiny spread as constant."""
    lo, hi = X_train.min(axis=0), X_train.max(axis=0)
    return (X - lo) / np.where(np.isclose(hi, lo), 1, hi - lo)


def standardize__variance(X_train, X):
    """Divides by the variance."""
    s = X_train.var(axis=0)
    s[np.ptp(X_train, axis=0) == 0] = 1
    return (X - X_train.mean(axis=0)) / s


def standardize__mean_of_x(X_train, X):
    """Centres with the mean of X."""
    s = X_train.std(axis=0)
    s[np.ptp(X_train, axis=0) == 0] = 1
    return (X - X.mean(axis=0)) / s
