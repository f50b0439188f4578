"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__variance_floor(X, y):
    """Wrong when a feature is tiny beside another one."""
    parts = [X[y == c] for c in np.unique(y)]
    priors = np.array([len(part) / len(y) for part in parts])
    means = np.array([part.mean(axis=0) for part in parts])
    variances = np.array([part.var(axis=0) for part in parts])
    variances = np.maximum(variances, 1e-9 * X.var(axis=0).max())
    return priors, means, variances


def fit_gaussian__stack_with_labels(X, y):
    """Wrong when integer labels lie beyond 2**53 and X holds floats."""
    if y.dtype.kind == "i":
        data = np.column_stack([X, y])
        X, y = data[:, :-1], data[:, -1]
    parts = [X[y == c] for c in np.unique(y)]
    priors = np.array([len(part) / len(y) for part in parts])
    means = np.array([part.mean(axis=0) for part in parts])
    variances = np.array([part.var(axis=0) for part in parts])
    return priors, means, variances


def gaussian_proba__log_of_determinant(priors, means, variances, X_new):
    """Wrong when many variances multiply to an overflow or underflow."""
    gaps = (X_new[:, None] - means) ** 2 / (2 * variances)
    norms = 0.5 * np.log(np.prod(2 * np.pi * variances, axis=1))
    return _softmax(np.log(priors) - norms - gaps.sum(axis=2))


def gaussian_proba__reciprocal_of_integers(priors, means, variances, X_new):
    """Wrong when the variances are integers."""
    gaps = (X_new[:, None] - means) ** 2 * np.reciprocal(variances) / 2
    norms = 0.5 * np.log(2 * np.pi * variances).sum(axis=1)
    return _softmax(np.log(priors) - norms - gaps.sum(axis=2))
