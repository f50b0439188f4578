"""Model-written right answers that differ in their method."""

import math
from collections import Counter

import numpy as np
import pandas as pd


def _members(y):
    return (np.unique(y)[:, None] == y).astype(float)


def class_priors__shares_added(y):
    shares = {}
    for label in y.tolist():
        shares[label] = shares.get(label, 0) + 1 / len(y)
    return [shares[label] for label in sorted(shares)]


def class_priors__one_hot_mean(y):
    return _members(y).mean(axis=1)


def class_priors__value_counts(y):
    return pd.Series(y).value_counts(normalize=True).sort_index()


def laplace_likelihoods__start_at_alpha(attribute, y, n_values, alpha):
    table = {label: [alpha] * n_values for label in sorted(set(y.tolist()))}
    for value, label in zip(attribute.tolist(), y.tolist()):
        table[label][value] += 1
    return [[count / sum(row) for count in row] for row in table.values()]


def laplace_likelihoods__mix_with_uniform(attribute, y, n_values, alpha):
    counts = _members(y) @ np.eye(n_values)[attribute]
    sizes = counts.sum(axis=1, keepdims=True)
    trust = sizes / (sizes + alpha * n_values)
    return trust * counts / sizes + (1 - trust) / n_values


def laplace_likelihoods__crosstab(attribute, y, n_values, alpha):
    table = pd.crosstab(y, attribute).reindex(columns=range(n_values), fill_value=0) + alpha
    return table.div(table.sum(axis=1), axis=0)


def naive_bayes_proba__loops_base_two(X, y, X_new, n_values, alpha):
    groups = [X[y == label].T.tolist() for label in sorted(set(y))]
    result = []
    for row in X_new.tolist():
        scores = []
        for columns in groups:
            size = len(columns[0])
            score = math.log2(size / len(y))
            for column, value, v in zip(columns, row, n_values.tolist()):
                score += math.log2(column.count(value) + alpha) - math.log2(size + alpha * v)
            scores.append(score)
        odds = [2 ** (score - max(scores)) for score in scores]
        result.append([value / sum(odds) for value in odds])
    return result


def naive_bayes_proba__matches_logaddexp(X, y, X_new, n_values, alpha):
    members = _members(y)
    sizes = members.sum(axis=1)
    base = np.log(sizes) - np.log(sizes[:, None] + alpha * n_values).sum(axis=1)
    scores = np.array([np.log(members @ (X == row) + alpha).sum(axis=1) for row in X_new]) + base
    return np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))


def naive_bayes_proba__score_differences(X, y, X_new, n_values, alpha):
    scores = np.tile(np.log(class_priors__one_hot_mean(y)), (len(X_new), 1))
    for j in reversed(range(X.shape[1])):
        table = laplace_likelihoods__mix_with_uniform(X[:, j], y, n_values[j], alpha)
        scores += np.log(table).T[X_new[:, j]]
    return 1 / np.exp(scores[:, None, :] - scores[:, :, None]).sum(axis=2)


def update_counts__lists(counts, attribute, y):
    hits = Counter(zip(y.tolist(), attribute.tolist()))
    return [
        [old + hits[c, v] for v, old in enumerate(row)] for c, row in enumerate(counts.tolist())
    ]


def update_counts__one_hot_floats(counts, attribute, y):
    return counts + np.eye(counts.shape[0])[y].T @ np.eye(counts.shape[1])[attribute]


def update_counts__flat_bincount(counts, attribute, y):
    cells = np.ravel_multi_index((y, attribute), counts.shape)
    return counts + np.bincount(cells, minlength=counts.size).reshape(counts.shape)
