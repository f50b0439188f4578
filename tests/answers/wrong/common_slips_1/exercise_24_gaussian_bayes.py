"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _softmax(scores):
    e = np.exp(scores - scores.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


def fit_gaussian__sample_variance(X, y):
    """Divides by n - 1."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(0) for part in parts])
    variances = np.array([part.var(0, ddof=1) for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def fit_gaussian__deviations(X, y):
    """Returns deviations."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(0) for part in parts])
    variances = np.array([part.std(0) for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def fit_gaussian__first_seen_order(X, y):
    """Orders the classes by first appearance."""
    parts = [X[y == c] for c in dict.fromkeys(y)]
    means = np.array([part.mean(0) for part in parts])
    variances = np.array([part.var(0) for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def fit_gaussian__smoothed(X, y):
    """Adds an epsilon to the variances."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(0) for part in parts])
    variances = np.array([part.var(0) + 1e-8 for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def fit_gaussian__integer_means(X, y):
    """Stores the means in the dtype of X."""
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(0).astype(X.dtype) for part in parts])
    variances = np.array([part.var(0) for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def gaussian_proba__no_prior(priors, means, variances, X_new):
    """Ignores the priors."""
    gaps = X_new.astype(float)[:, None] - means
    s = -(gaps**2 / variances + np.log(variances)).sum(2) / 2
    return _softmax(s)


def gaussian_proba__no_normaliser(priors, means, variances, X_new):
    """Omits the factor before the exponential."""
    gaps = X_new.astype(float)[:, None] - means
    s = np.log(priors) - (gaps**2 / variances).sum(2) / 2
    return _softmax(s)


def gaussian_proba__as_deviations(priors, means, variances, X_new):
    """Takes the variances for deviations."""
    variances = variances**2
    gaps = X_new.astype(float)[:, None] - means
    s = np.log(priors) - (gaps**2 / variances + np.log(variances)).sum(2) / 2
    return _softmax(s)


def gaussian_proba__underflow(priors, means, variances, X_new):
    """Exponentiates without subtracting the maximum."""
    gaps = X_new.astype(float)[:, None] - means
    s = np.log(priors) - (gaps**2 / variances + np.log(variances)).sum(2) / 2
    return np.exp(s) / np.exp(s).sum(1, keepdims=True)


def gaussian_proba__epsilon(priors, means, variances, X_new):
    """Adds an epsilon to the variances."""
    variances = variances + 1e-9
    gaps = X_new.astype(float)[:, None] - means
    s = np.log(priors) - (gaps**2 / variances + np.log(variances)).sum(2) / 2
    return _softmax(s)


def gaussian_proba__global_maximum(priors, means, variances, X_new):
    """Subtracts one maximum for all rows."""
    gaps = X_new.astype(float)[:, None] - means
    s = np.log(priors) - (gaps**2 / variances + np.log(variances)).sum(2) / 2
    e = np.exp(s - s.max())
    return e / e.sum(1, keepdims=True)
