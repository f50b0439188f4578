import numpy as np

import math

def train_test_split(X, y, test_size, rng):
    n_test = math.ceil(len(X) * test_size)
    # slip: n_test = int(len(X) * test_size)
    order = rng.permutation(len(X))
    test = order[:n_test]
    train = order[n_test:]
    # slip: train = order[n_test + 1:]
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
        train = [i for i in range(n) if i not in test]
        folds.append((np.array(train), np.array(test)))
        start += size
        # gap:
    return folds

def parameter_grid(grid):
    combos = [{}]
    for name in grid:
        longer = []
        for combo in combos:
            for value in grid[name]:
                new = dict(combo)
                # gap: new = combo
                new[name] = value
                longer.append(new)
        combos = longer
    return combos

def choose_k(X, y, candidates, n_folds):
    scores = []
    for k in candidates:
        score = 0
        for train, test in k_folds(len(X), n_folds):
            right = 0
            for i in test:
                d = np.sum((X[train] - X[i]) ** 2, axis=1)
                near = list(y[train][np.argsort(d)[:k]])
                if max(near, key=near.count) == y[i]:
                    right += 1
            score += right / len(test)
            # slip: score = right / len(test)
        scores.append(score / n_folds)
    return candidates[np.argmax(scores)]
    # gap: return np.argmax(scores)
