"""Model-written right answers, written from the curriculum alone."""

import math
import statistics
from decimal import MIN_EMIN, Decimal, localcontext

import numpy as np
import pandas as pd


def fit_gaussian__groupby(X, y):
    groups = pd.DataFrame(X, dtype=float).groupby(np.asarray(y))
    return groups.size() / len(y), groups.mean(), groups.var(ddof=0)


def fit_gaussian__statistics_module(X, y):
    priors, means, variances = [], [], []
    for label in sorted(set(y)):
        rows = [[float(v) for v in row] for row, own in zip(X, y) if own == label]
        priors.append(len(rows) / len(y))
        means.append([statistics.fmean(column) for column in zip(*rows)])
        variances.append([statistics.pvariance(column) for column in zip(*rows)])
    return [priors, means, variances]


def fit_gaussian__welford(X, y):
    labels = sorted(set(y))
    counts = np.zeros(len(labels))
    means = np.zeros((len(labels), len(X[0])))
    squares = np.zeros_like(means)
    for row, label in zip(X, y):
        c = labels.index(label)
        counts[c] += 1
        delta = row - means[c]
        means[c] += delta / counts[c]
        squares[c] += delta * (row - means[c])
    return counts / len(y), means, squares / counts[:, None]


def gaussian_proba__plain_loops(priors, means, variances, X_new):
    result = []
    for row in X_new:
        logs = []
        for prior, mean, variance in zip(priors, means, variances):
            total = math.log(prior) if prior > 0 else -math.inf
            for x, m, v in zip(row, mean, variance):
                total -= math.log(math.sqrt(2 * math.pi * v)) + (float(x) - m) ** 2 / (2 * v)
            logs.append(total)
        top = max(logs)
        scores = [math.exp(value - top) for value in logs]
        result.append([score / sum(scores) for score in scores])
    return result


def gaussian_proba__z_scores_frame(priors, means, variances, X_new):
    frame = pd.DataFrame(X_new, dtype=float)
    costs = {}
    for c, (prior, mean, variance) in enumerate(zip(priors, means, variances)):
        deviation = np.sqrt(np.asarray(variance, dtype=float))
        z = (frame - np.asarray(mean)) / deviation
        costs[c] = z.pow(2).sum(axis=1) / 2 + np.log(deviation).sum() - np.log(prior)
    costs = pd.DataFrame(costs)
    scores = np.exp(-costs.sub(costs.min(axis=1), axis=0))
    return scores.div(scores.sum(axis=1), axis=0)


def gaussian_proba__decimal_densities(priors, means, variances, X_new):
    result = []
    with localcontext() as context:
        context.Emin = MIN_EMIN
        for row in X_new:
            heights, exponents = [], []
            for prior, mean, variance in zip(priors, means, variances):
                height, exponent = Decimal(float(prior)), Decimal(0)
                for triple in zip(row, mean, variance):
                    x, m, v = (Decimal(float(number)) for number in triple)
                    height /= v.sqrt()
                    exponent -= (x - m) ** 2 / (2 * v)
                heights.append(height)
                exponents.append(exponent)
            top = max(e for h, e in zip(heights, exponents) if h > 0)
            scores = [h * (e - top).exp() if h > 0 else h for h, e in zip(heights, exponents)]
            result.append(tuple(float(score / sum(scores)) for score in scores))
    return tuple(result)
