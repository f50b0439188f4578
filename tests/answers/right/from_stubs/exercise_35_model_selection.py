"""Model-written right answers, written from the stub alone."""

import itertools
import math
import statistics

import pandas as pd


def train_test_split__random_keys(X, y, test_size, rng):
    order = sorted(range(len(y)), key=lambda _: rng.random())
    cut = len(y) - math.ceil(len(y) * test_size)
    return tuple(
        [data[i] for i in part]
        for data in (X.tolist(), y.tolist())
        for part in (order[:cut], order[cut:])
    )


def train_test_split__pandas_sample(X, y, test_size, rng):
    frame, target = pd.DataFrame(X), pd.Series(y)
    test = frame.sample(n=math.ceil(len(y) * test_size), random_state=rng).index
    return frame.drop(test), frame.loc[test], target.drop(test), target.loc[test]


def _folds(n, n_folds):
    folds, start = [], 0
    for remaining in range(n_folds, 0, -1):
        stop = start + math.ceil((n - start) / remaining)
        folds.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return folds


def k_folds__plain_lists(n, n_folds):
    return _folds(n, n_folds)


def parameter_grid__growing_list(grid):
    settings = [{}]
    for name, values in grid.items():
        settings = [{name: value, **old} for value in values for old in settings]
    return settings


def parameter_grid__reversed_product(grid):
    names = sorted(grid, reverse=True)
    combinations = itertools.product(*(grid[name][::-1] for name in names))
    return [dict(zip(names, values)) for values in combinations]


def _scores(X, y, candidates, n_folds, vote):
    rows, labels = X.tolist(), y.tolist()
    scores = dict.fromkeys(candidates, 0.0)
    for train, test in _folds(len(y), n_folds):
        for i in test:
            order = sorted((math.dist(rows[i], rows[j]), j) for j in train)
            for k in scores:
                if vote([labels[j] for _, j in order[:k]]) == labels[i]:
                    scores[k] += 1 / len(test) / n_folds
    return scores


def choose_k__last_tie(X, y, candidates, n_folds):
    scores = _scores(X, y, candidates, n_folds, lambda labels: max(statistics.multimode(labels)))
    return max(reversed(candidates), key=scores.get)


def choose_k__pandas(X, y, candidates, n_folds):
    return pd.Series(_scores(X, y, candidates, n_folds, statistics.mode)).sort_index().idxmax()
