"""Model-written right answers, written from the stub alone."""

import math
from collections import Counter

import pandas as pd


def class_priors__pandas(y):
    return pd.Series(y).value_counts(normalize=True).sort_index()


def laplace_likelihoods__crosstab(attribute, y, n_values, alpha):
    table = pd.crosstab(y, attribute).reindex(columns=range(n_values), fill_value=0) + alpha
    return table.div(table.sum(axis=1), axis=0)


def naive_bayes_proba__plain_loop(X, y, X_new, n_values, alpha):
    models = []
    for label in sorted(set(y)):
        rows = X[y == label]
        models.append((len(rows), [Counter(column) for column in rows.T.tolist()]))
    result = []
    for row in X_new.tolist():
        scores = []
        for size, counts in models:
            score = math.log(size / len(y))
            for value, count, v in zip(row, counts, n_values.tolist()):
                score += math.log((count[value] + alpha) / (size + alpha * v))
            scores.append(score)
        weights = [math.exp(score - max(scores)) for score in scores]
        result.append([weight / sum(weights) for weight in weights])
    return result


def update_counts__plain_loop(counts, attribute, y):
    table = counts.tolist()
    for row, column in zip(y, attribute):
        table[row][column] += 1
    return table
