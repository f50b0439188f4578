"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def _dist(A, B):
    return np.linalg.norm(A[:, None, :].astype(float) - B[None, :, :], axis=2)


def train_test_split__with_replacement(X, y, test_size, rng):
    """Draws the rows with replacement."""
    order = rng.choice(len(X), len(X))
    m = int(np.ceil(len(X) * test_size))
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def train_test_split__targets_unshuffled(X, y, test_size, rng):
    """Does not shuffle the targets."""
    order = rng.permutation(len(X))
    m = int(np.ceil(len(X) * test_size))
    test, train = order[:m], order[m:]
    return X[train], X[test], y[m:], y[:m]


def train_test_split__floor_plus_one(X, y, test_size, rng):
    """Takes floor plus one, too many for a whole product."""
    order = rng.permutation(len(X))
    m = int(len(X) * test_size) + 1
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def k_folds__interleaved(n, n_folds):
    """Deals the rows out in turn."""
    rows = np.arange(n)
    blocks = [rows[i::n_folds] for i in range(n_folds)]
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def k_folds__remainder_last(n, n_folds):
    """Gives the whole remainder to the last fold."""
    rows = np.arange(n)
    blocks = np.split(rows, np.arange(1, n_folds) * (n // n_folds))
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def k_folds__spread_remainder(n, n_folds):
    """Spreads the larger blocks evenly instead of putting them first."""
    rows = np.arange(n)
    blocks = [rows[rows * n_folds // n == i] for i in range(n_folds)]
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def parameter_grid__zipped(grid):
    """Zips the lists instead of crossing them."""
    return [dict(zip(grid, values)) for values in zip(*grid.values())]


def parameter_grid__sorted_names_only(grid):
    """Sorts the names but not their lists."""
    return [dict(zip(sorted(grid), values)) for values in itertools.product(*grid.values())]


def parameter_grid__through_numpy(grid):
    """Passes each list through NumPy, which coerces mixed values."""
    return [
        dict(zip(grid, values))
        for values in itertools.product(*[np.array(v).tolist() for v in grid.values()])
    ]


def choose_k__labels_by_full_index(X, y, candidates, n_folds):
    """Indexes all labels with positions in the training part."""
    rows, scores = np.arange(len(y)), []
    for k in candidates:
        hits = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            guesses = [_mode(y[np.argsort(d)[:k]]) for d in _dist(X[test], X[train])]
            hits.append(np.array(guesses) == y[test])
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[int(np.argmax(scores))]


def choose_k__last_fold_only(X, y, candidates, n_folds):
    """Scores only the last fold."""
    rows, scores = np.arange(len(y)), []
    for k in candidates:
        hits = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            guesses = [_mode(y[train][np.argsort(d)[:k]]) for d in _dist(X[test], X[train])]
            hits.append(np.array(guesses) == y[test])
        scores.append(hits[-1].mean())
    return candidates[int(np.argmax(scores))]


def choose_k__pooled(X, y, candidates, n_folds):
    """Pools the rows of unequal folds."""
    rows, scores = np.arange(len(y)), []
    for k in candidates:
        hits = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            guesses = [_mode(y[train][np.argsort(d)[:k]]) for d in _dist(X[test], X[train])]
            hits.append(np.array(guesses) == y[test])
        scores.append(np.mean(np.concatenate(hits)))
    return candidates[int(np.argmax(scores))]
