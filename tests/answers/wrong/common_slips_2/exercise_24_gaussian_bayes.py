"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_gaussian__deviations(X, y):
    """Returns deviations."""
    parts = [X[y == c] for c in np.unique(y)]
    priors = np.array([len(p) / len(y) for p in parts])
    means = np.array([p.mean(axis=0) for p in parts])
    return priors, means, np.array([p.std(axis=0) for p in parts])


def fit_gaussian__overall_variance(X, y):
    """Uses the variance of all rows."""
    parts = [X[y == c] for c in np.unique(y)]
    priors = np.array([len(p) / len(y) for p in parts])
    means = np.array([p.mean(axis=0) for p in parts])
    return priors, means, np.array([X.var(axis=0) for p in parts])


def gaussian_proba__no_half(priors, means, variances, X_new):
    """Drops the root of the normaliser."""
    terms = -((X_new[:, None] - means) ** 2) / (2 * variances) - np.log(2 * np.pi * variances)
    s = np.log(priors) + terms.sum(axis=2)
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def gaussian_proba__prior_per_feature(priors, means, variances, X_new):
    """Counts the prior once per feature."""
    terms = -((X_new[:, None] - means) ** 2) / (2 * variances) - 0.5 * np.log(2 * np.pi * variances)
    s = means.shape[1] * np.log(priors) + terms.sum(axis=2)
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def gaussian_proba__smoothed(priors, means, variances, X_new):
    """Adds 1e-9 to the variances."""
    variances = variances + 1e-9
    terms = -((X_new[:, None] - means) ** 2) / (2 * variances) - 0.5 * np.log(2 * np.pi * variances)
    s = np.log(priors) + terms.sum(axis=2)
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
