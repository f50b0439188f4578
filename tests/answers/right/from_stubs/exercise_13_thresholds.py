"""Model-written right answers, written from the stub alone."""

import pandas as pd


def apply_threshold__plain_loop(p, threshold):
    return [1 if value > threshold else 0 for value in p]


def tpr_fpr__pandas(y_true, p, threshold):
    rates = pd.Series(p > threshold).groupby(y_true).mean()
    return rates.get(1, 0), rates.get(0, 0)


def balanced_weights__pandas(y):
    counts = pd.Series(y).value_counts().sort_index()
    return len(y) / (len(counts) * counts)


def _f1(y_true, p, threshold):
    called = [t for t, value in zip(y_true, p) if value > threshold]
    total = len(called) + sum(y_true)
    return 2 * sum(called) / total if total else 0


def best_threshold__last_tie(y_true, p, candidates):
    return max(candidates[::-1], key=lambda t: _f1(y_true, p, t))


def best_threshold__largest_tie(y_true, p, candidates):
    return max((_f1(y_true, p, t), t) for t in candidates.tolist())[1]
