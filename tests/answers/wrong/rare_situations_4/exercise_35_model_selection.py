"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def _nearest(X, X_new, k):
    return np.argsort(_dist(X_new, X), axis=1, kind="stable")[:, :k]


def train_test_split__rounded_product(X, y, test_size, rng):
    """Wrong when n times test_size is barely above an integer."""
    order = rng.permutation(len(X))
    m = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def train_test_split__two_training_rows(X, y, test_size, rng):
    """Wrong when the training part should hold a single row."""
    order = rng.permutation(len(X))
    m = math.ceil(len(X) * test_size)
    m = max(1, min(m, len(X) - 2))
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def k_folds__set_order(n, n_folds):
    """Wrong when a set of few large indices does not iterate in ascending order."""
    rows = np.arange(n)
    return [
        (np.array(list(set(range(n)) - set(test.tolist()))), test)
        for test in np.array_split(rows, n_folds)
    ]


def k_folds__byte_indices(n, n_folds):
    """Wrong when n exceeds 32768."""
    rows = np.arange(n).astype(np.int16)
    return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, n_folds)]


def parameter_grid__drops_unset(grid):
    """Wrong when None is the only value of a setting."""
    grid = {name: values for name, values in grid.items() if values != [None]}
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def parameter_grid__text_duplicates(grid):
    """Wrong when two values of a setting print alike, such as None and 'None'."""
    grid = {name: list({str(v): v for v in values}.values()) for name, values in grid.items()}
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def choose_k__rounded_scores(X, y, candidates, n_folds):
    """Wrong when the two best scores agree to two decimals."""

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            predicted = np.array([_mode(y[train][rows]) for rows in _nearest(X[train], X[test], k)])
            accuracies.append(np.mean(predicted == y[test]))
        return round(np.mean(accuracies), 2)

    return max(candidates, key=score)


def choose_k__strict_limit(X, y, candidates, n_folds):
    """Wrong when the best k equals the size of the smallest training part."""
    limit = len(y) - math.ceil(len(y) / n_folds)
    candidates = [k for k in candidates if k < limit] or candidates

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            predicted = np.array([_mode(y[train][rows]) for rows in _nearest(X[train], X[test], k)])
            accuracies.append(np.mean(predicted == y[test]))
        return np.mean(accuracies)

    return max(candidates, key=score)
