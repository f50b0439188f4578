"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__cov_diagonal(X, y):
    """Wrong when there is a single feature."""
    groups = [X[y == c] for c in np.unique(y)]
    means = np.array([group.mean(axis=0) for group in groups])
    variances = np.array([np.diag(np.cov(group.T, bias=True)) for group in groups])
    return _shares(y), means, variances


def fit_gaussian__relative_floor(X, y):
    """Wrong when one feature is vastly wider than another."""
    groups = [X[y == c] for c in np.unique(y)]
    means = np.array([group.mean(axis=0) for group in groups])
    variances = np.array([group.var(axis=0) for group in groups])
    variances = np.maximum(variances, 1e-9 * X.var(axis=0).max())
    return _shares(y), means, variances


def gaussian_proba__floored_variance(priors, means, variances, X_new):
    """Wrong when the variances are tiny."""
    variances = np.maximum(variances, 1e-9)
    squares = ((X_new[:, None, :] - means) ** 2 / variances).sum(axis=2)
    spread = np.log(2 * np.pi * variances).sum(axis=1)
    return _softmax(np.log(priors) - (squares + spread) / 2)


def gaussian_proba__log_determinant(priors, means, variances, X_new):
    """Wrong when the product of many variances leaves the range of floats."""
    squares = ((X_new[:, None, :] - means) ** 2 / variances).sum(axis=2)
    spread = np.log(np.prod(2 * np.pi * variances, axis=1))
    return _softmax(np.log(priors) - (squares + spread) / 2)
