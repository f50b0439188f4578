"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def class_priors__caseless_order(y):
    """Wrong when labels mix upper and lower case."""
    labels = sorted(set(y.tolist()), key=lambda c: c.lower() if isinstance(c, str) else c)
    return np.array([np.mean(y == c) for c in labels])


def class_priors__numeric_text(y):
    """Wrong when string labels are numerals of different lengths."""
    if y.dtype.kind == "U" and np.char.isdigit(y).all():
        y = y.astype(int)
    return _shares(y)


def laplace_likelihoods__at_least_binary(attribute, y, n_values, alpha):
    """Wrong when the attribute has a single possible value."""
    n_values = max(n_values, 2)
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def laplace_likelihoods__alpha_floor(attribute, y, n_values, alpha):
    """Wrong when alpha is tiny."""
    alpha = max(alpha, 1e-8)
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__constant_skipped(X, y, X_new, n_values, alpha):
    """Wrong when a training column is constant and the classes differ in size."""
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        if np.ptp(X[:, j]) == 0:
            continue
        for i, c in enumerate(np.unique(y)):
            counts = np.bincount(X[y == c, j], minlength=size)
            p = (counts + alpha) / (counts.sum() + alpha * size)
            logs[:, i] += np.log(p[X_new[:, j]])
    return _softmax(logs)


def naive_bayes_proba__log_floor(X, y, X_new, n_values, alpha):
    """Wrong when alpha is tiny and a value is unseen in every class."""
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        for i, c in enumerate(np.unique(y)):
            counts = np.bincount(X[y == c, j], minlength=size)
            p = (counts + alpha) / (counts.sum() + alpha * size)
            logs[:, i] += np.log(np.maximum(p[X_new[:, j]], 1e-12))
    return _softmax(logs)


def update_counts__flat_view(counts, attribute, y):
    """Wrong when the table is stored column by column."""
    new = np.array(counts)
    np.add.at(new.ravel(), y * new.shape[1] + attribute, 1)
    return new


def update_counts__narrow_table(counts, attribute, y):
    """Wrong when a count outgrows the table's small integer type."""
    new = counts.copy()
    np.add.at(new, (y, attribute), 1)
    return new
