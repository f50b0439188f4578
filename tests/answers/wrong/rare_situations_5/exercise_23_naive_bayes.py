"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _likelihoods(attribute, y, n_values, alpha):
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def class_priors__range_of_integers(y):
    """Wrong when integer labels have gaps."""
    if y.dtype.kind == "i":
        return np.bincount(y - y.min()) / len(y)
    return _shares(y)


def class_priors__caseless_order(y):
    """Wrong when string labels mix upper and lower case."""
    labels = sorted(set(y.tolist()), key=lambda c: c.lower() if isinstance(c, str) else c)
    return np.array([np.mean(y == c) for c in labels])


def laplace_likelihoods__pads_at_end(attribute, y, n_values, alpha):
    """Wrong when a value is absent and a higher one occurs."""
    seen = pd.crosstab(y, attribute).to_numpy()
    counts = np.pad(seen, ((0, 0), (0, n_values - seen.shape[1]))) + alpha
    return counts / counts.sum(axis=1, keepdims=True)


def laplace_likelihoods__histogram_range(attribute, y, n_values, alpha):
    """Wrong when the lowest or the highest value never occurs."""
    span = (attribute.min(), attribute.max())
    rows = [np.histogram(attribute[y == c], n_values, span)[0] for c in np.unique(y)]
    counts = np.array(rows) + alpha
    return counts / counts.sum(axis=1, keepdims=True)


def naive_bayes_proba__skips_constant_columns(X, y, X_new, n_values, alpha):
    """Wrong when a training column is constant and the classes differ in size."""
    scores = np.tile(np.log(_shares(y)), (len(X_new), 1))
    for j in range(X.shape[1]):
        if np.ptp(X[:, j]) == 0:
            continue
        table = _likelihoods(X[:, j], y, n_values[j], alpha)
        scores += np.log(table[:, X_new[:, j]]).T
    return _softmax(scores)


def naive_bayes_proba__rescales_as_it_goes(X, y, X_new, n_values, alpha):
    """Wrong when one class falls behind by over 745 nats and then catches up."""
    P = np.tile(_shares(y), (len(X_new), 1))
    for j in range(X.shape[1]):
        P *= _likelihoods(X[:, j], y, n_values[j], alpha)[:, X_new[:, j]].T
        P /= P.sum(axis=1, keepdims=True)
    return P


def update_counts__broadcasts_small_table(counts, attribute, y):
    """Wrong when the new rows all have class 0, so one row is added to all."""
    extra = np.zeros((y.max() + 1, counts.shape[1]), dtype=int)
    np.add.at(extra, (y, attribute), 1)
    if len(extra) > 1:
        extra = np.pad(extra, ((0, len(counts) - len(extra)), (0, 0)))
    return counts + extra


def update_counts__flat_view(counts, attribute, y):
    """Wrong when counts is stored by columns, as a transposed array is."""
    new = np.array(counts)
    np.add.at(new.ravel(), y * new.shape[1] + attribute, 1)
    return new
