"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__variance_floor(X, y):
    """Wrong when a feature's variance is tiny next to another feature's."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(axis=0) for part in parts])
    variances = np.array([part.var(axis=0) for part in parts])
    return _shares(y), means, np.maximum(variances, 1e-9 * X.var(axis=0).max())


def fit_gaussian__stacked_with_labels(X, y):
    """Wrong when the labels are strings, which turns the features into text."""
    data = np.column_stack([X, y])
    parts = [data[y == c, :-1] for c in np.unique(y)]
    means = np.array([part.mean(axis=0) for part in parts])
    variances = np.array([part.var(axis=0) for part in parts])
    return _shares(y), means, variances


def gaussian_proba__log_of_determinant(priors, means, variances, X_new):
    """Wrong when the product of many small variances underflows."""
    gaps = (X_new[:, None] - means) ** 2 / variances
    scores = np.log(priors) - 0.5 * gaps.sum(axis=2) - 0.5 * np.log(variances.prod(axis=1))
    return _softmax(scores)


def gaussian_proba__logs_only_at_zero(priors, means, variances, X_new):
    """Wrong when the densities are subnormal but not yet 0."""
    gaps = (X_new[:, None] - means) ** 2 / variances
    scores = np.log(priors) - 0.5 * gaps.sum(axis=2) - 0.5 * np.log(variances).sum(axis=1)
    direct = np.exp(scores)
    totals = direct.sum(axis=1, keepdims=True)
    return direct / totals if totals.all() else _softmax(scores)
