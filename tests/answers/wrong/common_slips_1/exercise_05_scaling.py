"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def normalize__refits(X_train, X):
    """Takes the statistics from X."""
    low, span = X.min(0), np.ptp(X, axis=0)
    return (X - low) / np.where(span == 0, 1, span)


def normalize__global_range(X_train, X):
    """Uses the range of the whole matrix."""
    low, span = X_train.min(), np.ptp(X_train)
    return (X - low) / np.where(span == 0, 1, span)


def normalize__clipped(X_train, X):
    """Clips to the unit interval."""
    low, span = X_train.min(0), np.ptp(X_train, axis=0)
    return np.clip((X - low) / np.where(span == 0, 1, span), 0, 1)


def normalize__nearly_constant(X_train, X):
    """Treats a tiny spread as constant."""
    low, span = X_train.min(0), np.ptp(X_train, axis=0)
    return (X - low) / np.where(np.isclose(span, 0), 1, span)


def normalize__constant_zeroed(X_train, X):
    """Maps a constant column to zero."""
    low, span = X_train.min(0), np.ptp(X_train, axis=0)
    return (X - low) / np.where(span == 0, np.inf, span)


def standardize__refits(X_train, X):
    """Takes the statistics from X."""
    s = np.where(np.ptp(X, axis=0) == 0, 1, X.std(0))
    return (X - X.mean(0)) / s


def standardize__sample_deviation(X_train, X):
    """Divides by n - 1."""
    s = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(0, ddof=1))
    return (X - X_train.mean(0)) / s


def standardize__variance(X_train, X):
    """Divides by the variance."""
    s = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.var(0))
    return (X - X_train.mean(0)) / s


def standardize__epsilon(X_train, X):
    """Adds an epsilon to the deviation."""
    s = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(0))
    return (X - X_train.mean(0)) / (s + 1e-12)
