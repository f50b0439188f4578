"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def class_priors__label_range(y):
    """Wrong when integer labels have gaps."""
    if y.dtype.kind != "i":
        return _shares(y)
    return np.array([np.mean(y == c) for c in range(y.min(), y.max() + 1)])


def class_priors__text_order(y):
    """Wrong when integer labels sort differently as text, like 2 and 10."""
    return _shares(y.astype(str))


def laplace_likelihoods__seen_values(attribute, y, n_values, alpha):
    """Wrong when a possible value never occurs."""
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * len(set(attribute)))


def laplace_likelihoods__histogram(attribute, y, n_values, alpha):
    """Wrong when a class lacks the lowest or the highest value."""
    counts = np.array([np.histogram(attribute[y == c], bins=n_values)[0] for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__shared_shift(X, y, X_new, n_values, alpha):
    """Wrong when with very many columns, one new row is far less likely than another."""
    classes = np.unique(y)
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for c, label in enumerate(classes):
        rows = X[y == label]
        for j, size in enumerate(n_values):
            counts = np.bincount(rows[:, j], minlength=size)
            table = (counts + alpha) / (len(rows) + alpha * size)
            logs[:, c] += np.log(table[X_new[:, j]])
    scores = np.exp(logs - logs.max())
    return scores / scores.sum(axis=1, keepdims=True)


def naive_bayes_proba__skips_constant(X, y, X_new, n_values, alpha):
    """Wrong when a column is constant in training and the classes differ in size."""
    classes = np.unique(y)
    logs = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for c, label in enumerate(classes):
        rows = X[y == label]
        for j, size in enumerate(n_values):
            if np.ptp(X[:, j]) == 0:
                continue
            counts = np.bincount(rows[:, j], minlength=size)
            table = (counts + alpha) / (len(rows) + alpha * size)
            logs[:, c] += np.log(table[X_new[:, j]])
    return _softmax(logs)


def update_counts__short_bincount(counts, attribute, y):
    """Wrong when no new row hits the last cell of the table."""
    return counts + np.bincount(y * counts.shape[1] + attribute).reshape(counts.shape)


def update_counts__flat_view(counts, attribute, y):
    """Wrong when the table is stored column by column, as after a transpose."""
    result = np.array(counts)
    np.add.at(result.ravel(), y * counts.shape[1] + attribute, 1)
    return result
