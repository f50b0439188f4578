"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def normalize__global_range(X_train, X):
    """Takes one range for the whole matrix."""
    low = X_train.min()
    span = X_train.max() - low
    return (X - low) / np.where(span == 0, 1, span)


def normalize__constant_to_zero(X_train, X):
    """Maps a constant column to zero."""
    low = X_train.min(axis=0)
    span = X_train.max(axis=0) - low
    return (X - low) / np.where(span == 0, np.inf, span)


def normalize__close_to_constant(X_train, X):
    """Treats a narrow column far from zero as constant."""
    low = X_train.min(axis=0)
    span = X_train.max(axis=0) - low
    return (X - low) / np.where(span <= 1e-5 * np.abs(low), 1, span)


def standardize__variance(X_train, X):
    """Divides by the variance."""
    constant = np.ptp(X_train, axis=0) == 0
    deviation = X_train.var(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, deviation)


def standardize__mean_of_new(X_train, X):
    """Centres on the mean of X."""
    constant = np.ptp(X_train, axis=0) == 0
    deviation = X_train.std(axis=0)
    return (X - X.mean(axis=0)) / np.where(constant, 1, deviation)
