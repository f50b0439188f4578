"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _from_logs(logs):
    top = max(logs)
    scores = [math.exp(v - top) for v in logs]
    return [s / sum(scores) for s in scores]


def _softmax_rows(Z):
    Z = np.asarray(Z, dtype=float)
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def fit_gaussian__loops(X, y):
    priors, means, variances = [], [], []
    for c in sorted(set(y)):
        rows = [row for row, label in zip(X.tolist(), y) if label == c]
        priors.append(len(rows) / len(y))
        means.append([_mean(column) for column in zip(*rows)])
        variances.append(
            [_mean((row[j] - m) ** 2 for row in rows) for j, m in enumerate(means[-1])]
        )
    return priors, means, variances


def fit_gaussian__groupby(X, y):
    groups = pd.DataFrame(X).groupby(y)
    return groups.size() / len(y), groups.mean(), groups.var(ddof=0)


def gaussian_proba__loops(priors, means, variances, X_new):
    result = []
    for row in X_new.tolist():
        logs = []
        for c, prior in enumerate(priors):
            score = math.log(prior)
            for x, mean, v in zip(row, means[c].tolist(), variances[c].tolist()):
                score += -((x - mean) ** 2) / (2 * v) - 0.5 * math.log(2 * math.pi * v)
            logs.append(score)
        result.append(_from_logs(logs))
    return result


def gaussian_proba__z_scores(priors, means, variances, X_new):
    deviations = np.sqrt(variances)
    z = (X_new[:, None] - means) / deviations
    return _softmax_rows(np.log(priors) - (z**2 / 2 + np.log(deviations)).sum(axis=2))
