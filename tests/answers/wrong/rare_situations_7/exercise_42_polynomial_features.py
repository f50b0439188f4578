"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _fit(X, y):
    return np.linalg.lstsq(_design(X), y, rcond=None)[0]


def polynomial_features__divide_vandermonde(x, degree):
    """Wrong when x holds a 0."""
    return np.vander(x, degree + 2, increasing=True)[:, 2:] / x[:, None]


def polynomial_features__drop_constant_powers(x, degree):
    """Wrong when x holds only 1 and -1."""
    V = np.vander(x, degree + 1, increasing=True)
    return V[:, ~(V == 1).all(axis=0)]


def fit_polynomial__average_repeats(x, y, degree):
    """Wrong when some values of x occur more often than others."""
    x, inverse = np.unique(x, return_inverse=True)
    y = np.bincount(inverse, weights=y) / np.bincount(inverse)
    return np.polyfit(x, y, degree)[::-1]


def fit_polynomial__trimmed_polynomial(x, y, degree):
    """Wrong when the highest weight is exactly 0, as when y is all zeros."""
    return np.poly1d(np.polyfit(x, y, degree)).coeffs[::-1]


def learning_curve__sizes_once(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes):
        X, y = X_train[:size], y_train[:size]
        w = _fit(X, y)
        train.append(np.mean((y - _score(X, w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return np.array(train), np.array(valid)


def learning_curve__residuals_from_lstsq(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size equals the number of weights."""
    train, valid = [], []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        w, residuals, _, _ = np.linalg.lstsq(_design(X), y, rcond=None)
        train.append(residuals[0] / size)
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return np.array(train), np.array(valid)
