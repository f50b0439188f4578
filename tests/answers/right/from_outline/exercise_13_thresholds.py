"""Model-written right answers, written from the curriculum alone."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd


def _exact_f1(y_true, p, threshold):
    flagged = [label for label, chance in zip(y_true.tolist(), p) if chance > threshold]
    size = len(flagged) + int(y_true.sum())
    return Fraction(2 * int(sum(flagged)), size) if size else 0


def apply_threshold__bools(p, threshold):
    return p > threshold


def apply_threshold__plain_list(p, threshold):
    return [0 if chance <= threshold else 1 for chance in p]


def apply_threshold__float_series(p, threshold):
    return pd.Series(p).gt(threshold).astype(float)


def tpr_fpr__plain_loop(y_true, p, threshold):
    flagged, totals = Counter(), Counter()
    for label, chance in zip(y_true, p):
        totals[int(label)] += 1
        if chance > threshold:
            flagged[int(label)] += 1
    return [flagged[c] / totals[c] if totals[c] else 0 for c in (1, 0)]


def tpr_fpr__groupby_series(y_true, p, threshold):
    rates = apply_threshold__float_series(p, threshold).groupby(y_true.astype(int)).mean()
    return rates.reindex([1, 0], fill_value=0.0)


def tpr_fpr__array_with_warning(y_true, p, threshold):
    labels = y_true.astype(int)
    rates = np.bincount(labels[p > threshold], minlength=2) / np.bincount(labels, minlength=2)
    return np.nan_to_num(rates)[::-1]


def balanced_weights__counter_tuple(y):
    counts = Counter(y)
    return tuple(len(y) / len(counts) / counts[label] for label in sorted(counts))


def balanced_weights__labelled_series(y):
    shares = pd.Series(y).value_counts(normalize=True).sort_index()
    return 1 / (shares * len(shares))


def balanced_weights__mean_count(y):
    counts = np.array([np.count_nonzero(y == label) for label in sorted(set(y))])
    return counts.mean() / counts


def best_threshold__last_of_ties(y_true, p, candidates):
    best, best_score = None, -1
    for candidate in candidates:
        score = _exact_f1(y_true, p, candidate)
        if score >= best_score:
            best, best_score = float(candidate), score
    return best


def best_threshold__middle_of_ties(y_true, p, candidates):
    candidates = np.sort(candidates)
    flagged = p[None, :] > candidates[:, None]
    hits = (flagged & (y_true == 1)).sum(axis=1)
    scores = 2 * hits / np.maximum(flagged.sum(axis=1) + y_true.sum(), 1)
    winners = candidates[scores == scores.max()]
    return winners[len(winners) // 2]


def best_threshold__idxmax_highest(y_true, p, candidates):
    scores = pd.Series({c: float(_exact_f1(y_true, p, c)) for c in candidates})
    print(scores)
    return scores.sort_index(ascending=False).idxmax()
