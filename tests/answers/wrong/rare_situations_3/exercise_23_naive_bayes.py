"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def class_priors__sorts_ignoring_case(y):
    """Wrong when labels mix upper and lower case."""
    return np.array(
        [
            np.mean(y == c)
            for c in sorted(set(y.tolist()), key=lambda c: c.lower() if isinstance(c, str) else c)
        ]
    )


def class_priors__binary_shortcut(y):
    """Wrong when the labels are all 0 or all 1."""
    if set(y.tolist()) <= {0, 1}:
        return np.array([1 - y.mean(), y.mean()])
    return _shares(y)


def laplace_likelihoods__rebases_values(attribute, y, n_values, alpha):
    """Wrong when the value 0 never occurs."""
    attribute = attribute - attribute.min()
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def laplace_likelihoods__at_least_two_values(attribute, y, n_values, alpha):
    """Wrong when the attribute has a single possible value."""
    n_values = max(n_values, 2)
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__skips_constant(X, y, X_new, n_values, alpha):
    """Wrong when a training column is constant and the classes differ in size."""
    classes = np.unique(y)
    S = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        if np.ptp(X[:, j]) == 0:
            continue
        counts = np.array([np.bincount(X[y == c, j], minlength=size) for c in classes]) + alpha
        table = counts / counts.sum(axis=1, keepdims=True)
        S += np.log(table[:, X_new[:, j]]).T
    return _softmax(S)


def naive_bayes_proba__floors_likelihoods(X, y, X_new, n_values, alpha):
    """Wrong when alpha is tiny and a value is unseen."""
    classes = np.unique(y)
    S = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = np.array([np.bincount(X[y == c, j], minlength=size) for c in classes]) + alpha
        table = counts / counts.sum(axis=1, keepdims=True)
        table = np.maximum(table, 1e-10)
        S += np.log(table[:, X_new[:, j]]).T
    return _softmax(S)


def update_counts__byte_increments(counts, attribute, y):
    """Wrong when one cell is hit more than 255 times."""
    new = np.array(counts)
    hits = np.zeros(counts.shape, dtype=np.uint8)
    np.add.at(hits, (y, attribute), 1)
    new += hits
    return new


def update_counts__empty_table_rebuilt(counts, attribute, y):
    """Wrong when the table is all zeros and its last row or column is not hit."""
    new = np.array(counts)
    if not new.any():
        new = np.zeros((y.max() + 1, attribute.max() + 1), dtype=int)
    np.add.at(new, (y, attribute), 1)
    return new
