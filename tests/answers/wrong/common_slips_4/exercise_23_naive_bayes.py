"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def class_priors__smooths_priors(y):
    """Smooths the priors."""
    c = np.unique(y, return_counts=True)[1]
    return (c + 1) / (len(y) + len(c))


def class_priors__orders_by_frequency(y):
    """Orders by frequency."""
    c = np.unique(y, return_counts=True)[1]
    return np.sort(c)[::-1] / len(y)


def class_priors__sorts_integer_labels_as_text(y):
    """Sorts integer labels as text."""
    c = np.unique(y.astype(str), return_counts=True)[1]
    return c / len(y)


def laplace_likelihoods__forgets_alpha_in_denominator(attribute, y, n_values, alpha):
    """Forgets alpha in the denominator."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + alpha) / (c.sum(1, keepdims=True) + n_values)


def laplace_likelihoods__counts_only_seen_values(attribute, y, n_values, alpha):
    """Counts only the seen values."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + alpha) / (c.sum(1, keepdims=True) + alpha * len(set(attribute)))


def laplace_likelihoods__truncates_fractional_alpha_in_counts(attribute, y, n_values, alpha):
    """Truncates a fractional alpha in the counts."""
    c = np.array([np.bincount(attribute[y == v], minlength=n_values) for v in np.unique(y)])
    return (c + np.full_like(c, alpha)) / (c.sum(1, keepdims=True) + alpha * n_values)


def naive_bayes_proba__multiplies_in_prior_for_every_column(X, y, X_new, n_values, alpha):
    """Multiplies in the prior for every column."""
    logs = []
    for label in np.unique(y):
        A = X[y == label]
        counts = np.array([(A == row).sum(0) for row in X_new])
        factors = (counts + alpha) / (len(A) + alpha * n_values)
        logs.append(np.log(factors).sum(1) + X.shape[1] * np.log(len(A) / len(y)))
    L = np.array(logs).T
    s = np.exp(L - L.max(1, keepdims=True))
    return s / s.sum(1, keepdims=True)


def naive_bayes_proba__uses_largest_value_count_for_all_columns(X, y, X_new, n_values, alpha):
    """Uses the largest value count for all columns."""
    logs = []
    for label in np.unique(y):
        A = X[y == label]
        counts = np.array([(A == row).sum(0) for row in X_new])
        factors = (counts + alpha) / (len(A) + alpha * max(n_values))
        logs.append(np.log(factors).sum(1) + np.log(len(A) / len(y)))
    L = np.array(logs).T
    s = np.exp(L - L.max(1, keepdims=True))
    return s / s.sum(1, keepdims=True)


def naive_bayes_proba__subtracts_global_maximum(X, y, X_new, n_values, alpha):
    """Subtracts the global maximum."""
    logs = []
    for label in np.unique(y):
        A = X[y == label]
        counts = np.array([(A == row).sum(0) for row in X_new])
        factors = (counts + alpha) / (len(A) + alpha * n_values)
        logs.append(np.log(factors).sum(1) + np.log(len(A) / len(y)))
    L = np.array(logs).T
    s = np.exp(L - L.max())
    return s / s.sum(1, keepdims=True)


def update_counts__counts_repeated_cell_once(counts, attribute, y):
    """Counts a repeated cell once."""
    out = counts.copy()
    out[y, attribute] += 1
    return out


def update_counts__changes_table_of_caller(counts, attribute, y):
    """Changes the table of the caller."""
    out = counts
    np.add.at(out, (y, attribute), 1)
    return out


def update_counts__renumbers_classes_present(counts, attribute, y):
    """Renumbers the classes present."""
    out = counts.copy()
    np.add.at(out, (np.unique(y, return_inverse=True)[1], attribute), 1)
    return out
