"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _knn(X, y, X_new, k):
    return np.array([_mode(y[np.argsort(d)[:k]]) for d in _dist(X_new, X)])


def train_test_split__smaller_part_tests(X, y, test_size, rng):
    """Wrong when test_size is above one half."""
    order = rng.permutation(len(X))
    size = math.ceil(len(X) * test_size)
    test, train = order[:size], order[size:]
    if len(test) > len(train) + 1:
        test, train = train, test
    return X[train], X[test], y[train], y[test]


def train_test_split__rounded_product(X, y, test_size, rng):
    """Wrong when the product lies less than 0.005 above a whole number."""
    order = rng.permutation(len(X))
    size = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:size], order[size:]
    return X[train], X[test], y[train], y[test]


def k_folds__set_order(n, n_folds):
    """Wrong when a training part is small and its indices wrap around in a set."""
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.array(list(set(range(n)) - set(test.tolist()))), test) for test in blocks]


def k_folds__leave_one_out_early(n, n_folds):
    """Wrong when every fold but a few has a single row."""
    if n // n_folds == 1:
        n_folds = n
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.setdiff1d(np.arange(n), test), test) for test in blocks]


def parameter_grid__drops_unset(grid):
    """Wrong when a name has None as its only value."""
    grid = {name: values for name, values in grid.items() if values != [None]}
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def parameter_grid__through_arrays(grid):
    """Wrong when one list mixes strings and numbers."""
    grid = {name: np.array(values).tolist() for name, values in grid.items()}
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def choose_k__stops_at_first_drop(X, y, candidates, n_folds):
    """Wrong when the score dips and then rises above its earlier peak."""
    folds = [
        (np.setdiff1d(np.arange(len(y)), test), test)
        for test in np.array_split(np.arange(len(y)), n_folds)
    ]

    def score(k):
        return np.mean(
            [np.mean(_knn(X[train], y[train], X[test], k) == y[test]) for train, test in folds]
        )

    best = None
    for k in sorted(candidates):
        if best is not None and score(k) < score(best):
            break
        best = k
    return best


def choose_k__strict_size_limit(X, y, candidates, n_folds):
    """Wrong when the best k equals the size of the smallest training part."""
    folds = [
        (np.setdiff1d(np.arange(len(y)), test), test)
        for test in np.array_split(np.arange(len(y)), n_folds)
    ]

    def score(k):
        return np.mean(
            [np.mean(_knn(X[train], y[train], X[test], k) == y[test]) for train, test in folds]
        )

    candidates = [k for k in candidates if k < len(folds[0][0])] or candidates
    return max(candidates, key=score)
