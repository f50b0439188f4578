"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def normalize__isclose_constant(X_train, X):
    """Finds constant columns with isclose; wrong for a small range on a large offset."""
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X - low) / np.where(np.isclose(low, high), 1, high - low)


def normalize__maximum_starts_at_zero(X_train, X):
    """Starts the running maximum at 0; wrong for a column that is entirely negative."""
    low = X_train.min(axis=0)
    high = np.zeros(X_train.shape[1])
    for row in X_train:
        high = np.maximum(high, row)
    return (X - low) / np.where(high == low, 1, high - low)


def standardize__one_pass_variance(X_train, X):
    """Uses E[x^2] - E[x]^2, which cancels for a small spread on a large offset."""
    train = X_train.astype(float)
    mean = train.mean(axis=0)
    deviation = np.sqrt(np.maximum((train**2).mean(axis=0) - mean**2, 0))
    return (X - mean) / np.where(np.ptp(train, axis=0) == 0, 1, deviation)


def standardize__outliers_clipped(X_train, X):
    """Clips to ten deviations; wrong for a new row far outside the training data."""
    deviation = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(axis=0))
    return np.clip((X - X_train.mean(axis=0)) / deviation, -10, 10)


def standardize__zero_deviation_test(X_train, X):
    """Recognises constant columns by their computed deviation."""
    s = np.where(X_train.std(0) == 0, 1, X_train.std(0))
    return (X - X_train.mean(0)) / s


def standardize__textbook_form(X_train, X):
    s = X_train.std(axis=0)
    s[s == 0] = 1
    return (X - X_train.mean(axis=0)) / s


def standardize__deviation_equals_zero(X_train, X):
    constant = X_train.std(axis=0) == 0
    deviation = X_train.std(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, deviation)
