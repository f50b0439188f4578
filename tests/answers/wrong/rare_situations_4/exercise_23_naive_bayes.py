"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def class_priors__text_order(y):
    """Wrong when integer labels sort differently as text."""
    y = y.astype(str)
    return _shares(y)


def class_priors__share_floor(y):
    """Wrong when a class has under a thousandth of the rows."""
    shares = np.maximum(_shares(y), 1e-3)
    return shares / shares.sum()


def laplace_likelihoods__alpha_floor(attribute, y, n_values, alpha):
    """Wrong when alpha is below 1e-6."""
    alpha = max(alpha, 1e-6)
    table = _f([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)]) + alpha
    return table / table.sum(axis=1, keepdims=True)


def laplace_likelihoods__one_based_guess(attribute, y, n_values, alpha):
    """Wrong when value 0 is absent and the values otherwise run from 1."""
    if attribute.min() == 1:
        attribute = attribute - 1
    table = _f([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)]) + alpha
    return table / table.sum(axis=1, keepdims=True)


def naive_bayes_proba__constant_columns(X, y, X_new, n_values, alpha):
    """Wrong when a column with several possible values is constant in training."""
    keep = np.ptp(X, axis=0) > 0
    X, X_new, n_values = X[:, keep], X_new[:, keep], n_values[keep]
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for i, c in enumerate(np.unique(y)):
        rows = X[y == c]
        factors = ((rows[None] == X_new[:, None]).sum(axis=1) + alpha) / (
            len(rows) + alpha * n_values
        )
        logs[:, i] += np.log(factors).sum(axis=1)
    return _softmax(logs)


def naive_bayes_proba__log_floor(X, y, X_new, n_values, alpha):
    """Wrong when a tiny alpha makes a likelihood smaller than 1e-10."""
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for i, c in enumerate(np.unique(y)):
        rows = X[y == c]
        factors = ((rows[None] == X_new[:, None]).sum(axis=1) + alpha) / (
            len(rows) + alpha * n_values
        )
        logs[:, i] += np.log(np.maximum(factors, 1e-10)).sum(axis=1)
    return _softmax(logs)


def update_counts__byte_increments(counts, attribute, y):
    """Wrong when one cell is hit more than 255 times."""
    added = np.zeros(counts.shape, np.uint8)
    np.add.at(added, (y, attribute), 1)
    return counts + added


def update_counts__histogram_range(counts, attribute, y):
    """Wrong when the new rows miss the first or last class."""
    return counts + np.histogram2d(
        y, attribute, bins=counts.shape, range=[None, (0, counts.shape[1])]
    )[0].astype(int)
