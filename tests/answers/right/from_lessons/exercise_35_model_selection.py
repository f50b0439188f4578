"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _majority(labels):
    labels = list(labels)
    return max(labels, key=labels.count)


def _last_mode(labels):
    values, counts = np.unique(labels, return_counts=True)
    return values[np.flatnonzero(counts == counts.max())[-1]]


def _pairwise(A, B, p=2):
    return np.linalg.norm(A.astype(float)[:, None] - B[None], ord=p, axis=2)


def _folds(n, n_folds):
    folds, start = [], 0
    for i in range(n_folds):
        end = start + n // n_folds + (1 if i < n % n_folds else 0)
        folds.append((list(range(start)) + list(range(end, n)), list(range(start, end))))
        start = end
    return folds


def train_test_split__draw_one_by_one(X, y, test_size, rng):
    train, test = list(range(len(y))), []
    for _ in range(math.ceil(len(y) * test_size)):
        test.append(train.pop(rng.integers(len(train))))
    return [X[i] for i in train], [X[i] for i in test], [y[i] for i in train], [y[i] for i in test]


def train_test_split__mask(X, y, test_size, rng):
    test = rng.random(len(y)).argsort() < np.ceil(len(y) * test_size)
    return X[~test], X[test], y[~test], y[test]


def k_folds__loops(n, n_folds):
    return _folds(n, n_folds)


def k_folds__sorted_remainders(n, n_folds):
    fold = np.sort(np.arange(n) % n_folds)
    return [(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(n_folds)]


def parameter_grid__loops(grid):
    settings = [{}]
    for name, values in grid.items():
        settings = [{**setting, name: value} for value in values for setting in settings]
    return settings


def parameter_grid__ndindex(grid):
    names = sorted(grid)
    return [
        {name: grid[name][i] for name, i in zip(names, index)}
        for index in np.ndindex(*(len(grid[name]) for name in names))
    ]


def choose_k__loops(X, y, candidates, n_folds):
    rows, labels = X.tolist(), y.tolist()

    def score(k):
        accuracies = []
        for train, test in _folds(len(rows), n_folds):
            right = 0
            for i in test:
                near = sorted(train, key=lambda j: math.dist(rows[i], rows[j]))[:k]
                right += _majority(labels[j] for j in near) == labels[i]
            accuracies.append(right / len(test))
        return _mean(accuracies)

    return max(candidates, key=score)


def choose_k__largest_of_ties(X, y, candidates, n_folds):
    fold = np.sort(np.arange(len(y)) % n_folds)
    ranked = y[np.where(fold[:, None] == fold, np.inf, _pairwise(X, X)).argsort(axis=1)]
    hits = pd.DataFrame({k: np.array([_last_mode(r[:k]) for r in ranked]) == y for k in candidates})
    return hits.groupby(fold).mean().mean().sort_index(ascending=False).idxmax()
