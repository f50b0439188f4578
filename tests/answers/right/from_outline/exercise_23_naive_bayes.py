"""Model-written right answers, written from the curriculum alone."""

import math
from collections import Counter
from decimal import Decimal

import numpy as np
import pandas as pd


def class_priors__counter(y):
    counts = Counter(y)
    return [counts[label] / len(y) for label in sorted(counts)]


def class_priors__value_counts(y):
    return pd.Series(y).value_counts(normalize=True).sort_index()


def class_priors__mask_means_tuple(y):
    return tuple(np.mean(np.asarray(y) == label) for label in sorted(set(y)))


def laplace_likelihoods__plain_loops(attribute, y, n_values, alpha):
    table = []
    for label in sorted(set(y)):
        seen = [value for value, own in zip(attribute, y) if own == label]
        denominator = len(seen) + alpha * n_values
        table.append([(seen.count(value) + alpha) / denominator for value in range(n_values)])
    return table


def laplace_likelihoods__crosstab(attribute, y, n_values, alpha):
    counts = pd.crosstab(pd.Series(y, name="class"), pd.Series(attribute, name="value"))
    smoothed = counts.reindex(columns=range(n_values), fill_value=0).sort_index() + alpha
    return smoothed.div(smoothed.sum(axis=1), axis=0)


def laplace_likelihoods__one_hot_product(attribute, y, n_values, alpha):
    members = (np.unique(y)[:, None] == np.asarray(y)).astype(float)
    counts = members @ np.eye(n_values)[np.asarray(attribute, dtype=int)]
    return [(row + alpha) / (row.sum() + alpha * n_values) for row in counts]


def naive_bayes_proba__decimal_products(X, y, X_new, n_values, alpha):
    scores = [[Decimal(prior) for prior in class_priors__counter(y)] for _ in X_new]
    for j, size in enumerate(n_values):
        table = laplace_likelihoods__plain_loops([row[j] for row in X], y, int(size), alpha)
        for score, row in zip(scores, X_new):
            for c in range(len(score)):
                score[c] *= Decimal(float(table[c][int(row[j])]))
    return [[float(value / sum(score)) for value in score] for score in scores]


def naive_bayes_proba__matching_counts_frame(X, y, X_new, n_values, alpha):
    X, y, sizes = np.asarray(X), np.asarray(y), np.asarray(n_values, dtype=float)
    columns = {}
    for label in np.unique(y):
        part = X[y == label]
        columns[label] = [
            math.log10(len(part))
            + np.log10(((part == row).sum(axis=0) + alpha) / (len(part) + alpha * sizes)).sum()
            for row in X_new
        ]
    logs = pd.DataFrame(columns)
    scores = 10.0 ** logs.sub(logs.max(axis=1), axis=0)
    return scores.div(scores.sum(axis=1), axis=0)


def naive_bayes_proba__pairwise_log_odds(X, y, X_new, n_values, alpha):
    X, X_new = np.asarray(X, dtype=int), np.asarray(X_new, dtype=int)
    logs = np.tile(np.log(class_priors__counter(y)), (len(X_new), 1))
    for j, size in enumerate(n_values):
        table = np.array(laplace_likelihoods__one_hot_product(X[:, j], y, int(size), alpha))
        logs += np.log(table).T[X_new[:, j]]
    # An overflow to infinity warns, and gives the right probability of 0.
    return 1 / np.exp(logs[:, None, :] - logs[:, :, None]).sum(axis=2)


def update_counts__nested_lists(counts, attribute, y):
    table = [list(row) for row in counts]
    for value, row in zip(attribute, y):
        table[int(row)][int(value)] += 1
    return table


def update_counts__histogram_floats(counts, attribute, y):
    n_classes, n_values = np.shape(counts)
    edges = [np.arange(n_classes + 1) - 0.5, np.arange(n_values + 1) - 0.5]
    return counts + np.histogram2d(y, attribute, bins=edges)[0]


def update_counts__frame(counts, attribute, y):
    table = pd.DataFrame(np.array(counts))
    for (row, value), extra in Counter(zip(y, attribute)).items():
        table.iat[int(row), int(value)] += extra
    return table
