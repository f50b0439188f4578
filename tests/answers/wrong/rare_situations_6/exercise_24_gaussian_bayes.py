"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def fit_gaussian__variance_floor(X, y):
    """Wrong when a feature varies by about a ten-thousandth or less."""
    groups = [X[y == label] for label in np.unique(y)]
    means = np.array([group.mean(axis=0) for group in groups])
    variances = np.array([group.var(axis=0) for group in groups])
    return _shares(y), means, np.maximum(variances, 1e-8)


def fit_gaussian__squeezed_tables(X, y):
    """Wrong when there is a single class or a single feature."""
    groups = [X[y == label] for label in np.unique(y)]
    means = np.array([group.mean(axis=0) for group in groups])
    variances = np.array([group.var(axis=0) for group in groups])
    return _shares(y), means.squeeze(), variances.squeeze()


def gaussian_proba__log_of_determinant(priors, means, variances, X_new):
    """Wrong when many small variances multiply to 0."""
    squares = ((X_new[:, None, :] - means) ** 2 / variances).sum(axis=2)
    spread = np.log(np.prod(2 * np.pi * variances, axis=1))
    return _softmax(np.log(priors) - 0.5 * (squares + spread))


def gaussian_proba__reciprocal_of_integers(priors, means, variances, X_new):
    """Wrong when the variances are integers above 1."""
    squares = ((X_new[:, None, :] - means) ** 2 * np.reciprocal(variances)).sum(axis=2)
    spread = np.log(2 * np.pi * variances).sum(axis=1)
    return _softmax(np.log(priors) - 0.5 * (squares + spread))
