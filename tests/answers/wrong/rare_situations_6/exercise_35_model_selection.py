"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def train_test_split__rounded_product(X, y, test_size, rng):
    """Wrong when n times the share lies only just above a whole number."""
    order = rng.permutation(len(X))
    count = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:count], order[count:]
    return X[train], X[test], y[train], y[test]


def train_test_split__shuffles_one_table(X, y, test_size, rng):
    """Wrong when the labels are strings, so the features become text."""
    table = np.column_stack([X, y])[rng.permutation(len(X))]
    count = math.ceil(len(X) * test_size)
    test, train = table[:count], table[count:]
    return train[:, :-1], test[:, :-1], train[:, -1], test[:, -1]


def k_folds__caps_the_folds(n, n_folds):
    """Wrong when there are as many folds as rows."""
    indices = np.arange(n)
    n_folds = min(n_folds, n - 1)
    return [(np.setdiff1d(indices, test), test) for test in np.array_split(indices, n_folds)]


def k_folds__set_order(n, n_folds):
    """Wrong when the set of remaining indices does not iterate in ascending order."""
    indices = np.arange(n)
    return [
        (np.array(list(set(range(n)) - set(test.tolist()))), test)
        for test in np.array_split(indices, n_folds)
    ]


def parameter_grid__sorted_values(grid):
    """Wrong when a list mixes None with numbers."""
    return [dict(zip(grid, values)) for values in itertools.product(*map(sorted, grid.values()))]


def parameter_grid__through_meshgrid(grid):
    """Wrong when one list mixes strings and numbers."""
    columns = [mesh.ravel().tolist() for mesh in np.meshgrid(*grid.values())]
    return [dict(zip(grid, values)) for values in zip(*columns)]


def choose_k__pooled_accuracy(X, y, candidates, n_folds):
    """Wrong when uneven folds make the pooled accuracy prefer another k."""
    indices = np.arange(len(X))

    def score(k):
        accuracies = []
        for test in np.array_split(indices, n_folds):
            train = np.setdiff1d(indices, test)
            nearest = np.argsort(_distances(X[test], X[train]), axis=1)[:, :k]
            predicted = [_majority(votes) for votes in y[train][nearest]]
            accuracies.extend(y[test] == predicted)
        return np.mean(accuracies)

    return max(candidates, key=score)


def choose_k__excludes_full_training_size(X, y, candidates, n_folds):
    """Wrong when the best k equals the size of the smallest training part."""
    indices = np.arange(len(X))

    def score(k):
        accuracies = []
        for test in np.array_split(indices, n_folds):
            train = np.setdiff1d(indices, test)
            nearest = np.argsort(_distances(X[test], X[train]), axis=1)[:, :k]
            predicted = [_majority(votes) for votes in y[train][nearest]]
            accuracies.append(np.mean(y[test] == predicted))
        return np.mean(accuracies)

    smallest = len(X) - math.ceil(len(X) / n_folds)
    usable = [k for k in candidates if k < smallest] or candidates
    return max(usable, key=score)
