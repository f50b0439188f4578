"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _normalise(scores):
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def fit_gaussian__mean_of_squares(X, y):
    """Uses E[x^2] - E[x]^2, which cancels badly when a column has a large offset."""
    parts = [X[y == c].astype(float) for c in np.unique(y)]
    means = np.array([part.mean(axis=0) for part in parts])
    squares = np.array([(part**2).mean(axis=0) for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, squares - means**2


def fit_gaussian__zero_variance_replaced(X, y):
    """Replaces a zero variance by 1e-6; shows for a class of one row or a constant column."""
    parts = [X[y == c] for c in np.unique(y)]
    variances = np.array([part.var(axis=0) for part in parts])
    variances[variances == 0] = 1e-6
    priors = np.array([len(part) / len(y) for part in parts])
    return priors, np.array([part.mean(axis=0) for part in parts]), variances


def gaussian_proba__log_of_variance_product(priors, means, variances, X_new):
    """Takes the log of the product of variances, which leaves float range on many columns."""
    squares = ((X_new[:, None] - means) ** 2 / variances).sum(axis=2)
    constant = np.log(np.prod(2 * np.pi * variances, axis=1))
    return _normalise(np.log(priors) - 0.5 * (constant + squares))


def gaussian_proba__nearest_class_on_underflow(priors, means, variances, X_new):
    """Gives the best class all the mass when densities underflow; wrong far away near a tie."""
    terms = (X_new[:, None] - means) ** 2 / variances + np.log(2 * np.pi * variances)
    scores = np.log(priors) - 0.5 * terms.sum(axis=2)
    weights = np.exp(scores)
    for i in np.flatnonzero(weights.sum(axis=1) < 1e-300):
        weights[i, scores[i].argmax()] = 1.0
    return weights / weights.sum(axis=1, keepdims=True)
