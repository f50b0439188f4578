"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def fit_gaussian__distinct_rows(X, y):
    """Wrong when a row occurs twice within a class."""
    groups = [np.unique(X[y == c], axis=0) for c in np.unique(y)]
    return _shares(y), _f([g.mean(axis=0) for g in groups]), _f([g.var(axis=0) for g in groups])


def fit_gaussian__relative_floor(X, y):
    """Wrong when one feature's spread is a millionth of another's."""
    groups = [X[y == c] for c in np.unique(y)]
    return (
        _shares(y),
        _f([g.mean(axis=0) for g in groups]),
        _f([np.maximum(g.var(axis=0), 1e-12 * X.var(axis=0).max()) for g in groups]),
    )


def gaussian_proba__determinant(priors, means, variances, X_new):
    """Wrong when the product of a class's variances underflows or overflows."""
    squares = (X_new[:, None] - means) ** 2 / variances
    logs = np.log(priors) - 0.5 * squares.sum(axis=2) - 0.5 * np.log(_f(variances).prod(axis=1))
    return _softmax(logs)


def gaussian_proba__prior_floor(priors, means, variances, X_new):
    """Wrong when a class with a prior below 1e-12 fits a row far best."""
    squares = (X_new[:, None] - means) ** 2 / variances
    logs = (
        np.log(np.maximum(priors, 1e-12))
        - 0.5 * squares.sum(axis=2)
        - 0.5 * np.log(variances).sum(axis=1)
    )
    return _softmax(logs)
