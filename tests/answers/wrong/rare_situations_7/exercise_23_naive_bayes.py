"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _table(attribute, y, n_values, alpha):
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def class_priors__labels_as_text(y):
    """Wrong when integer labels sort differently as text."""
    return _counts(y.astype(str)) / len(y)


def class_priors__parse_numeric_labels(y):
    """Wrong when string labels are digits of different lengths."""
    try:
        y = y.astype(int)
    except ValueError:
        pass
    return _counts(y) / len(y)


def laplace_likelihoods__histogram_own_range(attribute, y, n_values, alpha):
    """Wrong when a class lacks the smallest or the largest value."""
    counts = np.array([np.histogram(attribute[y == c], bins=n_values)[0] for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def laplace_likelihoods__pad_on_the_right(attribute, y, n_values, alpha):
    """Wrong when an unseen value lies below a seen one."""
    attribute = np.unique(attribute, return_inverse=True)[1]
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__skip_constant_columns(X, y, X_new, n_values, alpha):
    """Wrong when a training column is constant."""
    scores = np.tile(np.log(_counts(y) / len(y)), (len(X_new), 1))
    for j in range(X.shape[1]):
        if np.ptp(X[:, j]) == 0:
            continue
        table = _table(X[:, j], y, n_values[j], alpha)
        scores += np.log(table[:, X_new[:, j]]).T
    return _softmax(scores)


def naive_bayes_proba__floored_likelihoods(X, y, X_new, n_values, alpha):
    """Wrong when alpha is tiny and each class has an unseen value."""
    scores = np.tile(np.log(_counts(y) / len(y)), (len(X_new), 1))
    for j in range(X.shape[1]):
        table = _table(X[:, j], y, n_values[j], alpha)
        scores += np.log(np.maximum(table[:, X_new[:, j]], 1e-10)).T
    return _softmax(scores)


def update_counts__byte_increments(counts, attribute, y):
    """Wrong when one cell is hit more than 255 times."""
    added = np.zeros(counts.shape, dtype=np.uint8)
    np.add.at(added, (y, attribute), 1)
    return counts + added


def update_counts__stride_from_data(counts, attribute, y):
    """Wrong when the last value is absent from the new rows."""
    cells = y * (attribute.max() + 1) + attribute
    return counts + np.bincount(cells, minlength=counts.size).reshape(counts.shape)
