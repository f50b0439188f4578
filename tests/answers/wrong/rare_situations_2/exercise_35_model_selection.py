"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _squares(A, B):
    return ((np.asarray(A, float)[:, None] - np.asarray(B, float)[None]) ** 2).sum(axis=2)


def _nearest(X, X_new, k):
    return np.argsort(_squares(X_new, X), axis=1, kind="stable")[:, :k]


def train_test_split__rounded_product(X, y, test_size, rng):
    """Wrong when the product is barely above a whole number."""
    order = rng.permutation(len(X))
    m = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def train_test_split__stacked(X, y, test_size, rng):
    """Wrong when huge integer targets pass through a float table."""
    if y.dtype.kind == "i":
        y = np.column_stack([X, y])[:, -1].astype(y.dtype)
    order = rng.permutation(len(X))
    m = math.ceil(len(X) * test_size)
    test, train = order[:m], order[m:]
    return X[train], X[test], y[train], y[test]


def k_folds__set_order(n, n_folds):
    """Wrong when a set of training indices does not iterate in order."""
    rows = np.arange(n)
    return [
        (np.array(list(set(range(n)) - set(test.tolist()))), test)
        for test in np.array_split(rows, n_folds)
    ]


def k_folds__short_indices(n, n_folds):
    """Wrong when n is above 32768."""
    rows = np.arange(n, dtype=np.int16)
    return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, n_folds)]


def parameter_grid__tuples_expanded(grid):
    """Wrong when a value is itself a tuple."""
    grid = {
        name: [v for item in items for v in (item if isinstance(item, tuple) else [item])]
        for name, items in grid.items()
    }
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def parameter_grid__seen_as_text(grid):
    """Wrong when two values print alike, such as None and 'None'."""
    grid = {name: list({str(v): v for v in items}.values()) for name, items in grid.items()}
    return [dict(zip(grid, values)) for values in itertools.product(*grid.values())]


def choose_k__two_places(X, y, candidates, n_folds):
    """Wrong when the two best scores agree to two places."""

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            near = _nearest(np.delete(X, test, axis=0), X[test], k)
            accuracies.append(np.mean([_mode(np.delete(y, test)[r]) for r in near] == y[test]))
        return round(np.mean(accuracies), 2)

    return max(candidates, key=score)


def choose_k__largest_excluded(X, y, candidates, n_folds):
    """Wrong when the best k equals the size of the smallest training part."""
    candidates = [k for k in candidates if k < len(y) - math.ceil(len(y) / n_folds)] or candidates

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            near = _nearest(np.delete(X, test, axis=0), X[test], k)
            accuracies.append(np.mean([_mode(np.delete(y, test)[r]) for r in near] == y[test]))
        return np.mean(accuracies)

    return max(candidates, key=score)
