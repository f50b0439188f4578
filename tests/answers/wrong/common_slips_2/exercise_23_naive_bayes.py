"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def class_priors__smoothed(y):
    """Smooths the priors."""
    c = np.unique(y, return_counts=True)[1]
    return (c + 1) / (len(y) + len(c))


def class_priors__by_frequency(y):
    """Orders the classes by frequency."""
    c = np.unique(y, return_counts=True)[1]
    return np.sort(c)[::-1] / len(y)


def class_priors__sorted_as_text(y):
    """Sorts integer labels as text."""
    c = np.unique(y.astype(str), return_counts=True)[1]
    return c / len(y)


def laplace_likelihoods__alpha_not_below(attribute, y, n_values, alpha):
    """Leaves alpha out of the denominator."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + alpha) / (c.sum(axis=1, keepdims=True) + n_values)


def laplace_likelihoods__seen_values(attribute, y, n_values, alpha):
    """Smooths by the number of values seen."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + alpha) / (c.sum(axis=1, keepdims=True) + alpha * len(set(attribute)))


def laplace_likelihoods__integer_table(attribute, y, n_values, alpha):
    """Truncates a fractional alpha in an integer table."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + np.full_like(c, alpha)) / (c.sum(axis=1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__prior_not_logged(X, y, X_new, n_values, alpha):
    """Adds the prior instead of its logarithm."""
    classes, sizes = np.unique(y, return_counts=True)
    s = np.tile(sizes / len(y), (len(X_new), 1))
    for j, v in enumerate(n_values):
        c = np.array([np.bincount(X[y == label, j], minlength=v) for label in classes])
        s += np.log((c + alpha) / (sizes[:, None] + alpha * v))[:, X_new[:, j]].T
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def naive_bayes_proba__largest_n_values(X, y, X_new, n_values, alpha):
    """Smooths every column by the largest number of values."""
    classes, sizes = np.unique(y, return_counts=True)
    s = np.tile(np.log(sizes / len(y)), (len(X_new), 1))
    for j, v in enumerate(n_values):
        c = np.array([np.bincount(X[y == label, j], minlength=v) for label in classes])
        s += np.log((c + alpha) / (sizes[:, None] + alpha * max(n_values)))[:, X_new[:, j]].T
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def naive_bayes_proba__global_max(X, y, X_new, n_values, alpha):
    """Subtracts the largest score of the whole matrix."""
    classes, sizes = np.unique(y, return_counts=True)
    s = np.tile(np.log(sizes / len(y)), (len(X_new), 1))
    for j, v in enumerate(n_values):
        c = np.array([np.bincount(X[y == label, j], minlength=v) for label in classes])
        s += np.log((c + alpha) / (sizes[:, None] + alpha * v))[:, X_new[:, j]].T
    e = np.exp(s - s.max())
    return e / e.sum(axis=1, keepdims=True)


def update_counts__fancy_increment(counts, attribute, y):
    """Counts a repeated cell once."""
    out = counts.copy()
    out[y, attribute] += 1
    return out


def update_counts__in_place(counts, attribute, y):
    """Changes the caller's table."""
    out = counts
    np.add.at(out, (y, attribute), 1)
    return out


def update_counts__reencodes_labels(counts, attribute, y):
    """Renumbers y, which fails when a class is absent."""
    out = counts.copy()
    np.add.at(out, (np.unique(y, return_inverse=True)[1], attribute), 1)
    return out
