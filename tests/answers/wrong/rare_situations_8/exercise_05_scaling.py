"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def normalize__constant_is_zero(X_train, X):
    """Wrong when a training column is constant and a new value differs from it."""
    low = X_train.min(axis=0)
    spread = X_train.max(axis=0) - low
    return np.where(spread == 0, 0.0, (X - low) / spread)


def normalize__close_ends(X_train, X):
    """Wrong when a column varies little compared with its level, like timestamps."""
    low = X_train.min(axis=0)
    spread = X_train.max(axis=0) - low
    return (X - low) / np.where(np.isclose(X_train.max(axis=0), low), 1, spread)


def standardize__zero_deviation(X_train, X):
    """Wrong when rounding leaves the deviation of a constant column above 0."""
    constant = X_train.std(axis=0) == 0
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))


def standardize__relative_to_widest(X_train, X):
    """Wrong when one column is over a trillion times narrower than another."""
    spread = np.ptp(X_train, axis=0)
    constant = spread <= 1e-12 * spread.max()
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))
