"""Model-written right answers."""

import numpy as np
import pandas as pd


def _outcomes(y_true, y_pred):
    counts = [[0, 0], [0, 0]]
    for truth, predicted in zip(y_true, y_pred):
        counts[int(truth)][int(predicted)] += 1
    return counts


def _ratio(a, b):
    return a / b if b else 0


def apply_threshold__loops(p, threshold):
    return [1 if v > threshold else 0 for v in p]


def apply_threshold__digitize(p, threshold):
    return np.digitize(p, [threshold], right=True)


def tpr_fpr__loops(y_true, p, threshold):
    (tn, fp), (fn, tp) = _outcomes(y_true, [v > threshold for v in p])
    return _ratio(tp, tp + fn), _ratio(fp, fp + tn)


def tpr_fpr__groupby(y_true, p, threshold):
    rates = pd.Series(p > threshold).groupby(y_true).mean()
    return rates.get(1, 0.0), rates.get(0, 0.0)


def balanced_weights__loops(y):
    labels = y.tolist()
    classes = sorted(set(labels))
    return [len(labels) / (len(classes) * labels.count(c)) for c in classes]


def balanced_weights__pandas(y):
    counts = pd.Series(y).value_counts().sort_index()
    return counts.mean() / counts


def best_threshold__loops(y_true, p, candidates):
    best, best_f1 = None, -1
    for t in candidates:
        (_, fp), (fn, tp) = _outcomes(y_true, [v > t for v in p])
        score = _ratio(2 * tp, 2 * tp + fp + fn)
        if score > best_f1:
            best, best_f1 = t, score
    return best


def best_threshold__largest_of_ties(y_true, p, candidates):
    called = p > candidates[:, None]
    scores = 2 * (called * y_true).sum(axis=1) / np.maximum(called.sum(axis=1) + y_true.sum(), 1)
    return candidates[scores == scores.max()].max()
