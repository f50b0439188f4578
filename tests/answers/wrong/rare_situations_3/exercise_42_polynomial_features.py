"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _lstsq(X, y):
    return np.linalg.lstsq(_design(X), y, rcond=None)[0]


def polynomial_features__distinct_columns(x, degree):
    """Wrong when x holds only values from -1, 0 and 1, so that powers coincide."""
    return np.column_stack(
        list(dict.fromkeys(tuple(_f(x) ** power) for power in range(1, degree + 1)))
    )


def polynomial_features__by_division(x, degree):
    """Wrong when x holds an exact 0."""
    return _f(x)[:, None] ** np.arange(2, degree + 2) / _f(x)[:, None]


def fit_polynomial__trims_leading_zeros(x, y, degree):
    """Wrong when the best polynomial has a lower degree."""
    w = np.linalg.lstsq(np.vander(_f(x), degree + 1, increasing=True), y, rcond=None)[0]
    return np.polynomial.polynomial.polytrim(w, 1e-12)


def fit_polynomial__one_point_per_x(x, y, degree):
    """Wrong when a value of x is repeated."""
    x, first = np.unique(x, return_index=True)
    y = y[first]
    w = np.linalg.lstsq(np.vander(_f(x), degree + 1, increasing=True), y, rcond=None)[0]
    return w


def learning_curve__one_entry_per_size(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes):
        w = _lstsq(X_train[:size], y_train[:size])
        train.append(np.mean((y_train[:size] - _design(X_train[:size]) @ w) ** 2))
        valid.append(np.mean((y_valid - _design(X_valid) @ w) ** 2))
    return np.array(train), np.array(valid)


def learning_curve__keeps_exact_fit(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a fit on few rows is exact and a larger size follows."""
    train, valid = [], []
    for size in sizes:
        if not train or train[-1] > 1e-20:
            w = _lstsq(X_train[:size], y_train[:size])
        train.append(np.mean((y_train[:size] - _design(X_train[:size]) @ w) ** 2))
        valid.append(np.mean((y_valid - _design(X_valid) @ w) ** 2))
    return np.array(train), np.array(valid)
