"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(s):
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def fit_gaussian__deviations(X, y):
    """Returns deviations."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([A.mean(axis=0) for A in parts])
    variances = np.array([A.std(axis=0) for A in parts])
    return _shares(y), means, variances


def fit_gaussian__around_grand_mean(X, y):
    """Measures the variance around the overall mean."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([A.mean(axis=0) for A in parts])
    variances = np.array([((A - X.mean(axis=0)) ** 2).mean(axis=0) for A in parts])
    return _shares(y), means, variances


def fit_gaussian__library_smoothing(X, y):
    """Adds scikit-learn's variance smoothing."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([A.mean(axis=0) for A in parts])
    variances = np.array([A.var(axis=0) for A in parts])
    return _shares(y), means, variances + 1e-9 * X.var(axis=0).max()


def gaussian_proba__no_root(priors, means, variances, X_new):
    """Forgets the root in the normaliser."""
    logs = -((X_new[:, None, :] - means) ** 2) / (2 * variances) - np.log(2 * np.pi * variances)
    return _softmax(np.log(priors) + logs.sum(axis=2))


def gaussian_proba__prior_per_feature(priors, means, variances, X_new):
    """Counts the prior once per feature."""
    logs = -((X_new[:, None, :] - means) ** 2) / (2 * variances) - 0.5 * np.log(
        2 * np.pi * variances
    )
    return _softmax(means.shape[1] * np.log(priors) + logs.sum(axis=2))


def gaussian_proba__floored_variance(priors, means, variances, X_new):
    """Floors the variances at 1e-9."""
    variances = np.maximum(variances, 1e-9)
    logs = -((X_new[:, None, :] - means) ** 2) / (2 * variances) - 0.5 * np.log(
        2 * np.pi * variances
    )
    return _softmax(np.log(priors) + logs.sum(axis=2))
