"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _from_logs(logs):
    top = max(logs)
    scores = [math.exp(v - top) for v in logs]
    return [s / sum(scores) for s in scores]


def _softmax_rows(Z):
    Z = np.asarray(Z, dtype=float)
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def _likelihoods(attribute, y, n_values, alpha):
    table = []
    for c in sorted(set(y)):
        values = [v for v, label in zip(attribute, y) if label == c]
        total = len(values) + alpha * n_values
        table.append([(values.count(v) + alpha) / total for v in range(n_values)])
    return table


def class_priors__loops(y):
    return [list(y).count(c) / len(y) for c in sorted(set(y))]


def class_priors__pandas(y):
    return pd.get_dummies(y).mean()


def laplace_likelihoods__loops(attribute, y, n_values, alpha):
    return _likelihoods(attribute, y, n_values, alpha)


def laplace_likelihoods__crosstab(attribute, y, n_values, alpha):
    table = pd.crosstab(y, attribute).reindex(columns=range(n_values), fill_value=0) + alpha
    return table.div(table.sum(axis=1), axis=0)


def naive_bayes_proba__loops(X, y, X_new, n_values, alpha):
    labels = y.tolist()
    tables = [_likelihoods(c, labels, int(v), alpha) for c, v in zip(X.T.tolist(), n_values)]
    result = []
    for row in X_new.tolist():
        logs = [math.log(labels.count(c) / len(y)) for c in sorted(set(labels))]
        for table, value in zip(tables, row):
            for c in range(len(logs)):
                logs[c] += math.log(table[c][value])
        result.append(_from_logs(logs))
    return result


def naive_bayes_proba__matches(X, y, X_new, n_values, alpha):
    logs = []
    for c in np.unique(y):
        own = X[y == c]
        factors = ((X_new[:, None] == own).sum(axis=1) + alpha) / (len(own) + alpha * n_values)
        logs.append(np.log(len(own)) + np.log(factors).sum(axis=1))
    return _softmax_rows(np.transpose(logs))


def update_counts__loops(counts, attribute, y):
    table = counts.tolist()
    for value, c in zip(attribute, y):
        table[c][value] += 1
    return table


def update_counts__one_hot(counts, attribute, y):
    return counts + np.eye(counts.shape[0])[y].T @ np.eye(counts.shape[1])[attribute]
