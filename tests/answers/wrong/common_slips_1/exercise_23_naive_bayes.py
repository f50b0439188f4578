"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _counts(attribute, y, size):
    return np.array([np.bincount(attribute[y == c], minlength=size) for c in np.unique(y)])


def _softmax(scores):
    e = np.exp(scores - scores.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


def class_priors__counts(y):
    """Returns the counts."""
    counts = np.unique(y, return_counts=True)[1]
    return counts


def class_priors__smoothed(y):
    """Smooths the priors."""
    counts = np.unique(y, return_counts=True)[1]
    return (counts + 1) / (len(y) + len(counts))


def class_priors__by_frequency(y):
    """Orders the classes by frequency."""
    counts = np.unique(y, return_counts=True)[1]
    return np.sort(counts)[::-1] / len(y)


def class_priors__first_seen_order(y):
    """Orders the classes by first appearance."""
    return np.array([np.mean(y == c) for c in dict.fromkeys(y)])


def class_priors__sorted_as_text(y):
    """Sorts integer labels as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return counts / len(y)


def laplace_likelihoods__one_alpha(attribute, y, n_values, alpha):
    """Adds alpha only once to the denominator."""
    counts = _counts(attribute, y, n_values)
    return (counts + alpha) / (counts.sum(1, keepdims=True) + alpha)


def laplace_likelihoods__class_count(attribute, y, n_values, alpha):
    """Multiplies alpha by the number of classes."""
    counts = _counts(attribute, y, n_values)
    return (counts + alpha) / (counts.sum(1, keepdims=True) + alpha * len(counts))


def laplace_likelihoods__all_rows(attribute, y, n_values, alpha):
    """Divides by all rows instead of the class."""
    counts = _counts(attribute, y, n_values)
    return (counts + alpha) / (len(y) + alpha * n_values)


def laplace_likelihoods__seen_values(attribute, y, n_values, alpha):
    """Counts only the values that occur."""
    counts = _counts(attribute, y, n_values)
    return (counts + alpha) / (counts.sum(1, keepdims=True) + alpha * len(set(attribute)))


def laplace_likelihoods__integer_table(attribute, y, n_values, alpha):
    """Truncates the smoothed counts."""
    counts = _counts(attribute, y, n_values)
    return (counts + alpha).astype(int) / (counts.sum(1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__no_prior(X, y, X_new, n_values, alpha):
    """Ignores the prior."""
    s = np.tile(np.zeros(len(set(y))), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = _counts(X[:, j], y, size) + alpha
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    return _softmax(s)


def naive_bayes_proba__prior_not_logged(X, y, X_new, n_values, alpha):
    """Adds the prior itself to the logarithms."""
    s = np.tile(_shares(y), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = _counts(X[:, j], y, size) + alpha
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    return _softmax(s)


def naive_bayes_proba__alpha_one(X, y, X_new, n_values, alpha):
    """Always smooths with 1."""
    s = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = _counts(X[:, j], y, size) + 1
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    return _softmax(s)


def naive_bayes_proba__underflow(X, y, X_new, n_values, alpha):
    """Exponentiates without subtracting the maximum."""
    s = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = _counts(X[:, j], y, size) + alpha
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    return np.exp(s) / np.exp(s).sum(1, keepdims=True)


def naive_bayes_proba__widest_column(X, y, X_new, n_values, alpha):
    """Gives all columns the largest number of values."""
    s = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j in range(len(n_values)):
        counts = _counts(X[:, j], y, max(n_values)) + alpha
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    return _softmax(s)


def naive_bayes_proba__global_maximum(X, y, X_new, n_values, alpha):
    """Subtracts one maximum for all rows."""
    s = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        counts = _counts(X[:, j], y, size) + alpha
        s += np.log(counts / counts.sum(1, keepdims=True))[:, X_new[:, j]].T
    e = np.exp(s - s.max())
    return e / e.sum(1, keepdims=True)


def update_counts__repeats_lost(counts, attribute, y):
    """Counts a repeated cell once."""
    out = counts.copy()
    out[y, attribute] += 1
    return out


def update_counts__in_place(counts, attribute, y):
    """Changes the given table."""
    out = counts
    np.add.at(out, (y, attribute), 1)
    return out


def update_counts__forgets_old(counts, attribute, y):
    """Starts from zeros."""
    out = np.zeros_like(counts)
    np.add.at(out, (y, attribute), 1)
    return out


def update_counts__renumbered(counts, attribute, y):
    """Renumbers the classes that occur."""
    out = counts.copy()
    np.add.at(out, (np.unique(y, return_inverse=True)[1], attribute), 1)
    return out


def update_counts__smoothed(counts, attribute, y):
    """Raises empty cells to 1."""
    out = counts.copy()
    np.add.at(out, (y, attribute), 1)
    return np.maximum(out, 1)
