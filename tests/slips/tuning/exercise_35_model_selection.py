import math
from collections import Counter

import numpy as np


def train_test_split(X, y, test_size, rng):
    order = rng.permutation(len(y))
    n_test = math.ceil(len(y) * test_size)
    test = order[:n_test]
    train = order[n_test:]
    # slip: train = order[n_test + 1 :]
    return X[train], X[test], y[train], y[test]


def k_folds(n, n_folds):
    folds = []
    start = 0
    for fold in range(n_folds):
        size = n // n_folds
        if fold < n % n_folds:
        # slip: if fold <= n % n_folds:
            size += 1
        test = list(range(start, start + size))
        # gap: test = list(range(start, size))
        train = [i for i in range(n) if i not in test]
        folds.append((np.array(train), np.array(test)))
        start += size
        # gap:
    return folds


def parameter_grid(grid):
    combinations = [{}]
    for name in grid:
        longer = []
        for combination in combinations:
            for value in grid[name]:
                new = combination.copy()
                # gap: new = combination
                new[name] = value
                longer.append(new)
        combinations = longer
    return combinations


def choose_k(X, y, candidates, n_folds):
    best = None
    best_score = -1
    for k in candidates:
        scores = []
    # moved: -1
        for train, test in k_folds(len(y), n_folds):
            right = 0
            for i in test:
                distances = np.sum((X[train].astype(float) - X[i]) ** 2, axis=1)
                nearest = train[np.argsort(distances)[:k]]
                # gap: nearest = np.argsort(distances)[:k]
                if Counter(y[nearest]).most_common(1)[0][0] == y[i]:
                    right += 1
            scores.append(right / len(test))
        if np.mean(scores) > best_score:
            best_score = np.mean(scores)
            best = k
    return best
