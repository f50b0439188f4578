"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def _lstsq(X, y, rcond=None):
    return np.linalg.lstsq(_design(X), y, rcond=rcond)[0]


def polynomial_features__drops_ones(x, degree):
    """Wrong when every x is 1 or -1."""
    V = np.vander(_f(x), degree + 1, increasing=True)
    return V[:, ~np.all(V == 1, axis=0)]


def polynomial_features__by_division(x, degree):
    """Wrong when x holds a 0."""
    return _f(x)[:, None] ** np.arange(2, degree + 2) / x[:, None]


def fit_polynomial__averaged_repeats(x, y, degree):
    """Wrong when values of x repeat unequally often."""
    values = np.unique(x)
    y = np.array([y[x == v].mean() for v in values])
    x = values
    return _lstsq(_f(x)[:, None] ** np.arange(1, degree + 1), y)


def fit_polynomial__trimmed(x, y, degree):
    """Wrong when the leading weight is 0."""
    w = _lstsq(_f(x)[:, None] ** np.arange(1, degree + 1), y)
    return np.polynomial.polynomial.polytrim(w, 1e-12)


def learning_curve__rank_cutoff(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a feature is ten million times smaller than the rest."""
    train, valid = [], []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        w = _lstsq(X, y, 1e-7)
        train.append(np.mean((y - _score(X, w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return train, valid


def learning_curve__distinct_sizes(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes):
        X, y = X_train[:size], y_train[:size]
        w = _lstsq(X, y)
        train.append(np.mean((y - _score(X, w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return train, valid
