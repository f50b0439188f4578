"""The oracle of choose_k and its mistakes. They score every k at once, from running tallies."""

import numpy as np
from scipy.spatial.distance import cdist

from mlgrade import OneOf, assume


def _blocks(n, n_folds):
    return np.sort(np.arange(n) % n_folds)


def _scores(
    X,
    y,
    candidates,
    n_folds,
    folds=_blocks,
    scale=lambda X: 1,
    metric="euclidean",
    hidden=np.equal,
    weight=np.ones_like,
    skip=0,
    tally=lambda votes: votes,
    summary=lambda accuracies, sizes: accuracies.mean(axis=0),
    strict=False,
):
    """Return each candidate's score if all tied votes go wrong, and if all go right."""
    fold, k = folds(len(y), n_folds), np.array(candidates)
    table = cdist(X / scale(X), X / scale(X), metric)
    table[hidden(fold[:, None], fold)] = np.inf
    order = np.argsort(table, axis=1)[:, skip:]
    lengths = np.take_along_axis(table, order, axis=1)
    if strict:
        assume(len(k) == 1 or np.all(lengths[:, k] > lengths[:, k - 1] * (1 + 1e-5)))
    own = y[:, None] == np.unique(y)
    weights = np.where(np.isfinite(lengths), weight(lengths), 0)
    votes = tally(np.cumsum(own[order] * weights[..., None], axis=1)[:, k - 1])
    ours, theirs = (np.where(mask[:, None], votes, 0).max(axis=2) for mask in (own, ~own))
    tests = np.arange(n_folds)[:, None] == fold
    sizes = tests.sum(axis=1, keepdims=True)
    return [summary(1.0 * tests @ hits / sizes, sizes) for hits in (ours > theirs, ours >= theirs)]


def _contenders(low, high):
    return high >= low.max() - 1e-9


def choose_k(X, y, candidates, n_folds, exposes):
    low, high = _scores(X, y, candidates, n_folds, strict=True)
    best = _contenders(low, high)
    assume(best.sum() == 1 or np.ptp([low[best], high[best]]) < 1e-9)
    winners = np.array(candidates)[best]
    if exposes:
        assume(set(winners).isdisjoint(globals()[exposes](X, y, candidates, n_folds).items))
    return OneOf(winners)


def _mistake(**changes):
    def model(X, y, candidates, n_folds):
        best = _contenders(*_scores(X, y, candidates, n_folds, **changes))
        return OneOf(np.array(candidates)[best])

    return model


def _either(*models):
    """Join mistakes whose answers are too alike to tell apart."""

    def model(X, y, candidates, n_folds):
        return OneOf(k for one in models for k in one(X, y, candidates, n_folds).items)

    return model


def position_not_candidate(X, y, candidates, n_folds):
    return OneOf(np.flatnonzero(_contenders(*_scores(X, y, candidates, n_folds))))


def worst_candidate(X, y, candidates, n_folds):
    low, high = _scores(X, y, candidates, n_folds)
    return OneOf(np.array(candidates)[_contenders(-high, -low)])


def accuracy_rounded(X, y, candidates, n_folds):
    return OneOf(candidates[s.round(2).argmax()] for s in _scores(X, y, candidates, n_folds))


def trained_on_one_fold(X, y, candidates, n_folds):
    fold, k, own = _blocks(len(y), n_folds), np.array(candidates), y[:, None] == np.unique(y)
    bounds = np.zeros((2, len(k)))
    for train in np.arange(n_folds)[:, None] == fold:
        order = np.argsort(cdist(X[~train], X[train]), axis=1)
        votes = np.cumsum(own[train][order], axis=1)[:, np.minimum(k, train.sum()) - 1]
        ours, theirs = (np.where(m[~train, None], votes, 0).max(axis=2) for m in (own, ~own))
        bounds += np.mean([ours > theirs, ours >= theirs], axis=1)
    return OneOf(k[_contenders(*bounds)])


def _mean_vote(votes):
    numbers = np.arange(votes.shape[2])
    return np.round(votes @ numbers / votes.sum(axis=2))[..., None] == numbers


tested_on_training_rows = _mistake(hidden=lambda a, b: a + b < 0)
last_fold_only = _mistake(summary=lambda accuracies, _: accuracies[-1])
first_fold_only = _mistake(summary=lambda accuracies, _: accuracies[0])
best_fold_only = _mistake(summary=lambda accuracies, _: accuracies.max(axis=0))
median_of_folds = _mistake(summary=lambda accuracies, _: np.median(accuracies, axis=0))
accuracy_pooled = _mistake(summary=lambda accuracies, sizes: (accuracies * sizes).sum(axis=0))
folds_dealt_in_turn = _mistake(folds=lambda n, count: np.arange(n) % count)
remainder_not_spread = _either(
    _mistake(folds=lambda n, count: np.arange(n) // (n // count)),
    _mistake(folds=lambda n, count: np.minimum(np.arange(n) // (n // count), count - 1)),
)
features_scaled = _either(
    _mistake(scale=lambda X: X.std(axis=0)), _mistake(scale=lambda X: np.ptp(X, axis=0))
)
manhattan_neighbours = _mistake(metric="cityblock")
votes_weighted = _mistake(weight=lambda lengths: 1 / np.maximum(lengths, 1e-100) ** 2)
nearest_neighbour_skipped = _mistake(skip=1)
labels_averaged = _mistake(tally=_mean_vote)
