"""The oracle of choose_k and its mistakes. They score every k at once, from running tallies."""

import numpy as np
from scipy.spatial.distance import cdist

from mlgrade import OneOf, assume, sealed_mistake


def blocks(n, n_folds):
    return np.sort(np.arange(n) % n_folds)


def scores(
    X,
    y,
    candidates,
    n_folds,
    folds=blocks,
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
    table = cdist(X, X, metric)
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


def contenders(low, high):
    return high >= low.max() - 1e-9


def choose_k(X, y, candidates, n_folds):
    low, high = scores(X, y, candidates, n_folds, strict=True)
    best = contenders(low, high)
    assume(best.sum() == 1 or np.ptp([low[best], high[best]]) < 1e-9)
    return OneOf(np.array(candidates)[best])


def chosen(case, **changes):
    return OneOf(np.array(case["candidates"])[contenders(*scores(**case | changes))])


@sealed_mistake("choose_k")
def position_not_candidate(**case):
    """You return the position of the best candidate in the list, and not the candidate."""
    return OneOf(np.flatnonzero(contenders(*scores(**case))))


@sealed_mistake("choose_k")
def worst_candidate(**case):
    """You pick the candidate with the lowest accuracy. Unlike an error, accuracy is better when it
    is higher."""
    low, high = scores(**case)
    return OneOf(np.array(case["candidates"])[contenders(-high, -low)])


@sealed_mistake("choose_k")
def tested_on_training_rows(**case):
    """The test rows are among their own neighbours. Each then finds itself at distance 0, and k = 1
    looks perfect."""
    return chosen(case, hidden=lambda a, b: a + b < 0)


@sealed_mistake("choose_k")
def last_fold_only(**case):
    """You score each candidate on the last fold alone. The mean over all folds is steadier."""
    return chosen(case, summary=lambda accuracies, _: accuracies[-1])


@sealed_mistake("choose_k")
def median_of_folds(**case):
    """You take the median of the folds' accuracies. The score is their mean."""
    return chosen(case, summary=lambda accuracies, _: np.median(accuracies, axis=0))


@sealed_mistake("choose_k", minor=True)
def accuracy_pooled(**case):
    """You pool all the rows into one accuracy, so larger folds count for more. Here each fold
    counts alike."""
    return chosen(case, summary=lambda accuracies, sizes: (accuracies * sizes).sum(axis=0))


@sealed_mistake("choose_k", minor=True)
def accuracy_rounded(**case):
    """You round the accuracies before you compare them, so a narrow winner loses to an earlier
    candidate."""
    return OneOf(case["candidates"][score.round(2).argmax()] for score in scores(**case))


@sealed_mistake("choose_k")
def remainder_never_tested(**case):
    """Your folds all have the rounded-down size, so the last rows are never tested. The first
    folds should each take one of them."""
    return chosen(case, folds=lambda n, count: np.arange(n) // (n // count))


@sealed_mistake("choose_k", minor=True)
def remainder_in_last_fold(**case):
    """Your last fold takes all the rows that are left over. They should be spread over the first
    folds, one each."""
    return chosen(case, folds=lambda n, count: np.minimum(np.arange(n) // (n // count), count - 1))


@sealed_mistake("choose_k")
def features_scaled(**case):
    """You scale the features. That is often wise, but it changes the neighbours, and this task
    takes X as it is."""
    X = case["X"]
    return OneOf(k for unit in (X.std(0), np.ptp(X, 0)) for k in chosen(case, X=X / unit).items)


@sealed_mistake("choose_k")
def manhattan_neighbours(**case):
    """You find the neighbours by Manhattan distance. This task uses the Euclidean one."""
    return chosen(case, metric="cityblock")


@sealed_mistake("choose_k")
def votes_weighted(**case):
    """You weight the votes by distance. Here each of the k neighbours has one vote."""
    return chosen(case, weight=lambda lengths: 1 / np.maximum(lengths, 1e-100) ** 2)


@sealed_mistake("choose_k")
def nearest_neighbour_skipped(**case):
    """You skip the nearest neighbour. A test row is not among the training rows, so there is
    nothing to skip."""
    return chosen(case, skip=1)


@sealed_mistake("choose_k")
def labels_averaged(**case):
    """You round the mean of the neighbours' class numbers. With three classes that may be one
    that no neighbour has."""

    def mean_vote(votes):
        numbers = np.arange(votes.shape[2])
        return np.round(votes @ numbers / votes.sum(axis=2))[..., None] == numbers

    return chosen(case, tally=mean_vote)
