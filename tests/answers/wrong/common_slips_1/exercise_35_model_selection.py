"""Model-written wrong answers, written from the stub alone."""

import itertools
import math

import numpy as np


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _expanded(A, B):
    A, B = A.astype(float), B.astype(float)
    return np.sqrt(np.maximum((A**2).sum(1)[:, None] + (B**2).sum(1) - 2 * A @ B.T, 0))


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _neighbors(X, y, X_new, k, bug=None):
    D = _distances(X_new, X, 1 if bug == "manhattan" else 2)
    if bug == "expanded_square":
        D = _expanded(X_new, X)
    if bug == "skips_equal_rows":
        D[D == 0] = np.inf
    for d in D:
        near = np.argsort(d)[:k]
        yield d[near], y[near]


def _folds(blocks):
    rows = np.concatenate(blocks)
    return [(np.setdiff1d(rows, block), block) for block in blocks]


def _standard(X, train):
    return (X - train.mean(0)) / np.where(np.ptp(train, axis=0) == 0, 1, train.std(0))


def train_test_split__unshuffled(X, y, test_size, rng):
    """Does not shuffle."""
    order = np.arange(len(y))
    m = math.ceil(len(y) * test_size)
    return X[order[m:]], X[order[:m]], y[order[m:]], y[order[:m]]


def train_test_split__separate_shuffles(X, y, test_size, rng):
    """Shuffles the targets separately."""
    order = rng.permutation(len(y))
    m = math.ceil(len(y) * test_size)
    y = rng.permutation(y)
    return X[order[m:]], X[order[:m]], y[order[m:]], y[order[:m]]


def train_test_split__floor(X, y, test_size, rng):
    """Rounds the test size down."""
    order = rng.permutation(len(y))
    m = math.floor(len(y) * test_size)
    return X[order[m:]], X[order[:m]], y[order[m:]], y[order[:m]]


def train_test_split__floor_plus_one(X, y, test_size, rng):
    """Tests an extra row when the product is whole."""
    order = rng.permutation(len(y))
    m = int(len(y) * test_size) + 1
    return X[order[m:]], X[order[:m]], y[order[m:]], y[order[:m]]


def train_test_split__fixed_seed(X, y, test_size, rng):
    """Ignores the given generator."""
    order = np.random.default_rng(42).permutation(len(y))
    m = math.ceil(len(y) * test_size)
    return X[order[m:]], X[order[:m]], y[order[m:]], y[order[:m]]


def k_folds__remainder_last(n, n_folds):
    """Puts the whole remainder in the last fold."""
    return _folds(np.split(np.arange(n), np.arange(1, n_folds) * (n // n_folds)))


def k_folds__drops_remainder(n, n_folds):
    """Drops the leftover rows."""
    return _folds(np.array_split(np.arange(n - n % n_folds), n_folds))


def k_folds__interleaved(n, n_folds):
    """Deals the rows out in turn."""
    return _folds([np.arange(i, n, n_folds) for i in range(n_folds)])


def k_folds__larger_last(n, n_folds):
    """Spreads the larger blocks towards the end."""
    return _folds(np.split(np.arange(n), np.arange(1, n_folds) * n // n_folds))


def k_folds__rotated_train(n, n_folds):
    """Starts the training indices after the test block."""
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.concatenate(blocks[i + 1 :] + blocks[:i]), b) for i, b in enumerate(blocks)]


def parameter_grid__zipped(grid):
    """Pairs the lists instead of crossing them."""
    return [dict(zip(grid, c, strict=True)) for c in zip(*grid.values(), strict=False)]


def parameter_grid__sorted_names(grid):
    """Sorts the names but not their lists."""
    return [dict(zip(sorted(grid), c, strict=True)) for c in itertools.product(*grid.values())]


def parameter_grid__shared_dict(grid):
    """Reuses one dict for every combination."""
    out, setting = [], {}
    for c in itertools.product(*grid.values()):
        setting.update(zip(grid, c, strict=True))
        out.append(setting)
    return out


def parameter_grid__coerced_values(grid):
    """Converts mixed values through an array."""
    return [
        dict(zip(grid, c, strict=True))
        for c in itertools.product(*(np.array(v).tolist() for v in grid.values()))
    ]


def parameter_grid__drops_none(grid):
    """Omits settings whose value is None."""
    return [
        {k: v for k, v in zip(grid, c, strict=True) if v is not None}
        for c in itertools.product(*grid.values())
    ]


def choose_k__index(X, y, candidates, n_folds):
    """Returns the position."""
    folds = _folds(np.array_split(np.arange(len(y)), n_folds))
    scores = []
    for k in candidates:
        hits = [
            y[b] == [_majority(t) for _, t in _neighbors(X[a], y[a], X[b], k)] for a, b in folds
        ]
        scores.append(np.mean([h.mean() for h in hits]))
    return int(np.argmax(scores))


def choose_k__leaks_test_rows(X, y, candidates, n_folds):
    """Searches the test rows for neighbours too."""
    folds = _folds(np.array_split(np.arange(len(y)), n_folds))
    scores = []
    for k in candidates:
        hits = [y[b] == [_majority(t) for _, t in _neighbors(X, y, X[b], k)] for _, b in folds]
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[np.argmax(scores)]


def choose_k__last_fold(X, y, candidates, n_folds):
    """Scores only the last fold."""
    folds = _folds(np.array_split(np.arange(len(y)), n_folds))
    scores = []
    for k in candidates:
        hits = [
            y[b] == [_majority(t) for _, t in _neighbors(X[a], y[a], X[b], k)]
            for a, b in folds[-1:]
        ]
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[np.argmax(scores)]


def choose_k__pooled(X, y, candidates, n_folds):
    """Pools the folds by size."""
    folds = _folds(np.array_split(np.arange(len(y)), n_folds))
    scores = []
    for k in candidates:
        hits = [
            y[b] == [_majority(t) for _, t in _neighbors(X[a], y[a], X[b], k)] for a, b in folds
        ]
        scores.append(np.mean(np.concatenate(hits)))
    return candidates[np.argmax(scores)]


def choose_k__scaled(X, y, candidates, n_folds):
    """Standardizes the features."""
    X = _standard(X, X)
    folds = _folds(np.array_split(np.arange(len(y)), n_folds))
    scores = []
    for k in candidates:
        hits = [
            y[b] == [_majority(t) for _, t in _neighbors(X[a], y[a], X[b], k)] for a, b in folds
        ]
        scores.append(np.mean([h.mean() for h in hits]))
    return candidates[np.argmax(scores)]
