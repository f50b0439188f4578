"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def class_priors__dictionary_order(y):
    """Wrong when string labels mix capitals and small letters."""
    classes = sorted(set(y.tolist()), key=lambda c: c.lower() if isinstance(c, str) else c)
    return np.array([np.mean(y == c) for c in classes])


def class_priors__skips_empty_label(y):
    """Wrong when a label is the empty string."""
    return np.array([np.mean(y == c) for c in np.unique(y) if str(c)])


def laplace_likelihoods__pads_at_the_end(attribute, y, n_values, alpha):
    """Wrong when a value below the largest one never occurs."""
    seen = pd.crosstab(y, attribute).to_numpy()
    counts = np.pad(seen, ((0, 0), (0, n_values - seen.shape[1])))
    table = counts + alpha
    return table / table.sum(axis=1, keepdims=True)


def laplace_likelihoods__floor_on_alpha(attribute, y, n_values, alpha):
    """Wrong when alpha is tiny."""
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    table = counts + max(alpha, 1e-6)
    return table / table.sum(axis=1, keepdims=True)


def naive_bayes_proba__skips_constant_columns(X, y, X_new, n_values, alpha):
    """Wrong when a training column is constant and the classes differ in size."""
    classes = np.unique(y)
    scores = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j in range(X.shape[1]):
        if np.ptp(X[:, j]) == 0:
            continue
        for c, label in enumerate(classes):
            column = X[y == label, j]
            counts = np.bincount(column, minlength=n_values[j]) + alpha
            scores[:, c] += np.log(counts / counts.sum())[X_new[:, j]]
    return _softmax(scores)


def naive_bayes_proba__shift_by_smallest(X, y, X_new, n_values, alpha):
    """Wrong when many columns put one class very far ahead."""
    classes = np.unique(y)
    scores = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j in range(X.shape[1]):
        for c, label in enumerate(classes):
            column = X[y == label, j]
            counts = np.bincount(column, minlength=n_values[j]) + alpha
            scores[:, c] += np.log(counts / counts.sum())[X_new[:, j]]
    E = np.exp(scores - scores.min(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def update_counts__flat_counts_too_short(counts, attribute, y):
    """Wrong when the last cell of the table gets no new row."""
    return counts + np.bincount(y * counts.shape[1] + attribute).reshape(counts.shape)


def update_counts__writes_through_ravel(counts, attribute, y):
    """Wrong when the table is stored by columns, as after a transpose."""
    result = np.array(counts)
    np.add.at(result.ravel(), y * counts.shape[1] + attribute, 1)
    return result
