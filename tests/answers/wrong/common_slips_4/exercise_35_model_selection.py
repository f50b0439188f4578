"""Model-written wrong answers, written from the stub alone."""

from itertools import product

import numpy as np


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def train_test_split__rounds_test_count(X, y, test_size, rng):
    """Rounds the test count."""
    m = int(round(len(y) * test_size))
    order = rng.permutation(len(y))
    a, b = order[m:], order[:m]
    return X[a], X[b], y[a], y[b]


def train_test_split__sorts_rows_of_x_but_not_targets(X, y, test_size, rng):
    """Sorts the rows of X but not the targets."""
    m = int(np.ceil(len(y) * test_size))
    order = rng.permutation(len(y))
    a, b = order[m:], order[:m]
    return X[np.sort(a)], X[np.sort(b)], y[a], y[b]


def train_test_split__adds_row_even_when_count_is_whole(X, y, test_size, rng):
    """Adds a row even when the count is whole."""
    m = int(len(y) * test_size) + 1
    order = rng.permutation(len(y))
    a, b = order[m:], order[:m]
    return X[a], X[b], y[a], y[b]


def k_folds__interleaves_folds(n, n_folds):
    """Interleaves the folds."""
    blocks = [np.arange(i, n, n_folds) for i in range(n_folds)]
    return [(np.setdiff1d(np.arange(n), b), b) for b in blocks]


def k_folds__gives_remainder_to_last_fold(n, n_folds):
    """Gives the remainder to the last fold."""
    blocks = np.split(np.arange(n), np.arange(1, n_folds) * (n // n_folds))
    return [(np.setdiff1d(np.arange(n), b), b) for b in blocks]


def k_folds__spreads_larger_folds_around(n, n_folds):
    """Spreads the larger folds around."""
    blocks = np.split(np.arange(n), -(-np.arange(1, n_folds) * n // n_folds))
    return [(np.setdiff1d(np.arange(n), b), b) for b in blocks]


def parameter_grid__zips_lists(grid):
    """Zips the lists."""
    return [dict(zip(grid, v)) for v in zip(*grid.values())]


def parameter_grid__sorts_names_but_not_values(grid):
    """Sorts the names but not the values."""
    return [dict(zip(sorted(grid), v)) for v in product(*grid.values())]


def parameter_grid__coerces_mixed_values_through_numpy(grid):
    """Coerces mixed values through NumPy."""
    return [dict(zip(grid, v)) for v in product(*[np.array(v).tolist() for v in grid.values()])]


def choose_k__trains_on_test_rows_too(X, y, candidates, n_folds):
    """Trains on the test rows too."""
    scores = []
    for k in candidates:
        hits = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.arange(len(y))
            near = np.linalg.norm(X[test][:, None] - X[train], axis=2).argsort(1)[:, :k]
            hits.append(np.array([_mode(t) for t in y[train][near]]) == y[test])
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[int(np.argmax(scores))]


def choose_k__looks_up_labels_in_full_y(X, y, candidates, n_folds):
    """Looks up labels in the full y."""
    scores = []
    for k in candidates:
        hits = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            near = np.linalg.norm(X[test][:, None] - X[train], axis=2).argsort(1)[:, :k]
            hits.append(np.array([_mode(t) for t in y[near]]) == y[test])
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[int(np.argmax(scores))]


def choose_k__pools_folds_of_unequal_size(X, y, candidates, n_folds):
    """Pools folds of unequal size."""
    scores = []
    for k in candidates:
        hits = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            near = np.linalg.norm(X[test][:, None] - X[train], axis=2).argsort(1)[:, :k]
            hits.append(np.array([_mode(t) for t in y[train][near]]) == y[test])
        scores.append(np.mean(np.concatenate(hits)))
    return candidates[int(np.argmax(scores))]
