"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def class_priors__smoothed(y):
    """Adds one to every count."""
    counts = np.unique(y, return_counts=True)[1] + 1
    return counts / counts.sum()


def class_priors__by_frequency(y):
    """Orders the classes by frequency."""
    counts = np.unique(y, return_counts=True)[1]
    return np.sort(counts)[::-1] / counts.sum()


def class_priors__sorted_as_text(y):
    """Sorts integer labels as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return counts / counts.sum()


def laplace_likelihoods__classes_below(attribute, y, n_values, alpha):
    """Multiplies alpha by the number of classes."""
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * len(counts))


def laplace_likelihoods__column_totals(attribute, y, n_values, alpha):
    """Divides by the totals per value."""
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=0, keepdims=True) + alpha * n_values)


def laplace_likelihoods__integer_table(attribute, y, n_values, alpha):
    """Starts the table as integers, truncating alpha."""
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + np.full_like(counts, alpha)) / (
        counts.sum(axis=1, keepdims=True) + alpha * n_values
    )


def naive_bayes_proba__prior_not_logged(X, y, X_new, n_values, alpha):
    """Adds the prior without its logarithm."""
    scores = []
    for c in np.unique(y):
        A = X[y == c]
        counts = np.array([(A == row).sum(axis=0) for row in X_new])
        logs = np.log((counts + alpha) / (len(A) + alpha * n_values))
        scores.append(len(A) / len(X) + logs.sum(axis=1))
    s = np.array(scores).T
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def naive_bayes_proba__largest_n_values(X, y, X_new, n_values, alpha):
    """Uses the largest number of values for every column."""
    scores = []
    for c in np.unique(y):
        A = X[y == c]
        counts = np.array([(A == row).sum(axis=0) for row in X_new])
        logs = np.log((counts + alpha) / (len(A) + alpha * np.max(n_values)))
        scores.append(np.log(len(A) / len(X)) + logs.sum(axis=1))
    s = np.array(scores).T
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def naive_bayes_proba__global_maximum(X, y, X_new, n_values, alpha):
    """Subtracts one maximum for all rows, so some underflow."""
    scores = []
    for c in np.unique(y):
        A = X[y == c]
        counts = np.array([(A == row).sum(axis=0) for row in X_new])
        logs = np.log((counts + alpha) / (len(A) + alpha * n_values))
        scores.append(np.log(len(A) / len(X)) + logs.sum(axis=1))
    s = np.array(scores).T
    e = np.exp(s - s.max())
    return e / e.sum(axis=1, keepdims=True)


def update_counts__forgets_old(counts, attribute, y):
    """Starts from zeros."""
    new = np.zeros_like(counts)
    np.add.at(new, (y, attribute), 1)
    return new


def update_counts__once_per_cell(counts, attribute, y):
    """Counts a repeated cell once."""
    new = counts.copy()
    new[y, attribute] += 1
    return new


def update_counts__reencodes_labels(counts, attribute, y):
    """Renumbers the labels, wrong when a class is absent."""
    new = counts.copy()
    np.add.at(new, (np.unique(y, return_inverse=True)[1], attribute), 1)
    return new
