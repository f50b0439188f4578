"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _welford(values):
    mean = squares = 0.0
    for count, value in enumerate(values, start=1):
        gap = value - mean
        mean += gap / count
        squares += gap * (value - mean)
    return mean, squares / len(values)


def fit_gaussian__welford(X, y):
    priors, means, variances = [], [], []
    for label in sorted(set(y)):
        stats = [_welford(column) for column in X[y == label].T.tolist()]
        priors.append(list(y).count(label) / len(y))
        means.append([mean for mean, _ in stats])
        variances.append([variance for _, variance in stats])
    return [priors, means, variances]


def fit_gaussian__raw_moments(X, y):
    members = np.unique(y)[:, None] == y
    weights = members / members.sum(axis=1, keepdims=True)
    means = weights @ X
    return members.mean(axis=1), means, weights @ X.astype(float) ** 2 - means**2


def fit_gaussian__groupby(X, y):
    groups = pd.DataFrame(X).groupby(y)
    return groups.size() / len(y), groups.mean(), groups.var(ddof=0)


def gaussian_proba__loops_z_scores(priors, means, variances, X_new):
    result = []
    for row in X_new.tolist():
        scores = []
        for prior, centre, spread in zip(priors, means, variances):
            score = math.log(prior)
            for x, mean, variance in zip(row, centre, spread):
                deviation = math.sqrt(variance)
                score -= ((x - mean) / deviation) ** 2 / 2 + math.log(deviation)
            scores.append(score)
        odds = [math.exp(score - max(scores)) for score in scores]
        result.append([value / sum(odds) for value in odds])
    return result


def gaussian_proba__expanded_square(priors, means, variances, X_new):
    precision = 1 / variances
    squares = X_new.astype(float) ** 2 @ precision.T - 2 * X_new @ (means * precision).T
    squares += (means * precision * means).sum(axis=1)
    scores = np.log(priors) - 0.5 * (squares + np.log(2 * np.pi * variances).sum(axis=1))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def gaussian_proba__log_sum_exp(priors, means, variances, X_new):
    terms = (X_new[:, None, :] - means) ** 2 / variances + np.log(2 * np.pi * variances)
    scores = np.log(priors) - terms.sum(axis=2) / 2
    scores -= scores.max(axis=1, keepdims=True)
    return np.exp(scores - np.log(np.exp(scores).sum(axis=1, keepdims=True)))
