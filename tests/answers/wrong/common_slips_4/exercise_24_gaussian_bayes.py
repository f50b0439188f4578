"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_gaussian__uses_sample_variance(X, y):
    """Uses the sample variance."""
    parts = [X[y == c] for c in np.unique(y)]
    return (
        np.array([len(p) / len(y) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([p.var(0, ddof=1) for p in parts]),
    )


def fit_gaussian__returns_deviations(X, y):
    """Returns deviations."""
    parts = [X[y == c] for c in np.unique(y)]
    return (
        np.array([len(p) / len(y) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([p.std(0) for p in parts]),
    )


def fit_gaussian__adds_variance_smoothing(X, y):
    """Adds variance smoothing."""
    parts = [X[y == c] for c in np.unique(y)]
    return (
        np.array([len(p) / len(y) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([p.var(0) + 1e-9 * X.var(0).max() for p in parts]),
    )


def gaussian_proba__drops_normalising_constant(priors, means, variances, X_new):
    """Drops the normalising constant."""
    L = np.log(priors) - ((X_new[:, None] - means) ** 2 / (2 * variances)).sum(2)
    s = np.exp(L - L.max(1, keepdims=True))
    return s / s.sum(1, keepdims=True)


def gaussian_proba__adds_prior_without_its_logarithm(priors, means, variances, X_new):
    """Adds the prior without its logarithm."""
    L = priors - (
        (X_new[:, None] - means) ** 2 / (2 * variances) + 0.5 * np.log(2 * np.pi * variances)
    ).sum(2)
    s = np.exp(L - L.max(1, keepdims=True))
    return s / s.sum(1, keepdims=True)


def gaussian_proba__floors_tiny_variances(priors, means, variances, X_new):
    """Floors tiny variances."""
    variances = np.maximum(variances, 1e-9)
    L = np.log(priors) - (
        (X_new[:, None] - means) ** 2 / (2 * variances) + 0.5 * np.log(2 * np.pi * variances)
    ).sum(2)
    s = np.exp(L - L.max(1, keepdims=True))
    return s / s.sum(1, keepdims=True)
