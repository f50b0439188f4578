"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__variance_floor(X, y):
    """Wrong when a variance is below 1e-6."""
    groups = [_f(X[y == c]) for c in np.unique(y)]
    means = np.array([g.mean(axis=0) for g in groups])
    variances = np.array([g.var(axis=0) for g in groups])
    return _shares(y), means, np.maximum(variances, 1e-6)


def fit_gaussian__unique_rows(X, y):
    """Wrong when a row is repeated within a class."""
    groups = [np.unique(_f(X[y == c]), axis=0) for c in np.unique(y)]
    means = np.array([g.mean(axis=0) for g in groups])
    variances = np.array([g.var(axis=0) for g in groups])
    return _shares(y), means, variances


def gaussian_proba__log_of_determinant(priors, means, variances, X_new):
    """Wrong when the product of many variances underflows."""
    gaps = (_f(X_new)[:, None] - means) ** 2 / variances
    norm = np.log((2 * np.pi * variances).prod(axis=1))
    return _softmax(np.log(priors) - (gaps.sum(axis=2) + norm) / 2)


def gaussian_proba__skips_equal_means(priors, means, variances, X_new):
    """Wrong when a feature has the same mean in all classes but different variances."""
    useful = np.ptp(means, axis=0) > 0
    means, variances, X_new = means[:, useful], variances[:, useful], X_new[:, useful]
    gaps = (_f(X_new)[:, None] - means) ** 2 / variances
    norm = np.log(2 * np.pi * variances).sum(axis=1)
    return _softmax(np.log(priors) - (gaps.sum(axis=2) + norm) / 2)
