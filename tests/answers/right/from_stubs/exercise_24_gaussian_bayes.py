"""Model-written right answers, written from the stub alone."""

import math

import numpy as np
import pandas as pd


def fit_gaussian__pandas(X, y):
    groups = pd.DataFrame(X).groupby(y)
    return groups.size() / len(y), groups.mean(), groups.var(ddof=0)


def gaussian_proba__plain_loop(priors, means, variances, X_new):
    result = []
    for row in X_new.tolist():
        scores = []
        for prior, centre, spread in zip(priors, means.tolist(), variances.tolist()):
            score = math.log(prior)
            for x, mean, v in zip(row, centre, spread):
                score -= (x - mean) ** 2 / (2 * v) + math.log(2 * math.pi * v) / 2
            scores.append(score)
        weights = [math.exp(score - max(scores)) for score in scores]
        result.append([weight / sum(weights) for weight in weights])
    return result


def fit_gaussian__raw_moments(X, y):
    parts = [X[y == c] for c in np.unique(y)]
    means = np.array([part.mean(0) for part in parts])
    variances = np.array([(part.astype(float) ** 2).mean(0) - part.mean(0) ** 2 for part in parts])
    return np.array([len(part) / len(y) for part in parts]), means, variances


def fit_gaussian__textbook_form(X, y):
    parts = [X[y == c] for c in np.unique(y)]
    priors = np.array([len(p) / len(y) for p in parts])
    means = np.array([p.mean(axis=0) for p in parts])
    return priors, means, np.array([(p**2.0).mean(axis=0) - p.mean(axis=0) ** 2 for p in parts])
