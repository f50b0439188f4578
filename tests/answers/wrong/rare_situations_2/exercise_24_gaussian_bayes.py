"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__text_order(X, y):
    """Wrong when integer labels sort differently as text."""
    y = y.astype(str)
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(axis=0) for part in parts])
    return _shares(y), means, np.array([part.var(axis=0) for part in parts])


def fit_gaussian__relative_floor(X, y):
    """Wrong when one feature's variance is a billionth of another's."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(axis=0) for part in parts])
    return (
        _shares(y),
        means,
        np.array([np.maximum(part.var(axis=0), 1e-9 * X.var(axis=0).max()) for part in parts]),
    )


def gaussian_proba__log_determinant(priors, means, variances, X_new):
    """Wrong when the product of many variances underflows."""
    squares = ((X_new[:, None].astype(float) - means) ** 2 / variances).sum(axis=2)
    return _softmax(np.log(priors) - squares / 2 - np.log(variances.prod(axis=1)) / 2)


def gaussian_proba__prior_floor(priors, means, variances, X_new):
    """Wrong when a prior is tiny and the data favour its class."""
    squares = ((X_new[:, None].astype(float) - means) ** 2 / variances).sum(axis=2)
    return _softmax(np.log(priors + 1e-15) - squares / 2 - np.log(variances).sum(axis=1) / 2)
