"""Model-written right answers that differ in their method."""

from collections import Counter

import numpy as np
import pandas as pd


def _f1(y_true, p, threshold):
    called = [label for label, chance in zip(y_true, p) if chance > threshold]
    if sum(called) == 0:
        return 0.0
    return 2 / (len(called) / sum(called) + sum(y_true) / sum(called))


def apply_threshold__list(p, threshold):
    return [0 if chance <= threshold else 1 for chance in p]


def apply_threshold__digitize(p, threshold):
    return np.digitize(p, [threshold], right=True)


def apply_threshold__pandas(p, threshold):
    return pd.Series(p).gt(threshold).astype("int8")


def tpr_fpr__complements(y_true, p, threshold):
    rates = []
    for label in (1, 0):
        chances = [chance for truth, chance in zip(y_true, p) if truth == label]
        below = sum(chance <= threshold for chance in chances)
        rates.append(1 - below / len(chances) if chances else 0)
    return rates


def tpr_fpr__groupby(y_true, p, threshold):
    rates = pd.Series(p > threshold).groupby(y_true).mean()
    return rates.get(1, 0.0), rates.get(0, 0.0)


def tpr_fpr__bincount(y_true, p, threshold):
    called = np.bincount(y_true[p > threshold], minlength=2)
    return (called * (1 / np.maximum(np.bincount(y_true, minlength=2), 1)))[::-1]


def balanced_weights__counter(y):
    counts = Counter(y.tolist())
    return tuple(len(y) / len(counts) / counts[label] for label in sorted(counts))


def balanced_weights__mean_count(y):
    counts = np.unique(y, return_counts=True)[1]
    return counts.mean() * (1 / counts)


def balanced_weights__value_counts(y):
    shares = pd.Series(y).value_counts(normalize=True).sort_index()
    return 1 / (shares * len(shares))


def best_threshold__largest_of_best(y_true, p, candidates):
    return max((_f1(y_true, p, t), t) for t in candidates.tolist())[1]


def best_threshold__last_of_best(y_true, p, candidates):
    called = p > candidates[:, None]
    scores = 2 * (called @ y_true) / np.maximum(called.sum(axis=1) + y_true.sum(), 1)
    return candidates[np.argsort(scores, kind="stable")[-1]]


def best_threshold__cumulative_middle(y_true, p, candidates):
    order = np.argsort(p)
    below = np.searchsorted(p[order], candidates, side="right")
    tp = y_true.sum() - np.r_[0, np.cumsum(y_true[order])][below]
    scores = tp / np.maximum((len(p) - below + y_true.sum()) / 2, 0.5)
    best = np.sort(candidates[scores == scores.max()])
    return float(best[len(best) // 2])
