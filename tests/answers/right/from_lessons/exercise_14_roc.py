"""Model-written right answers."""

import numpy as np
import pandas as pd


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _table(a, b):
    _, i = np.unique(a, return_inverse=True)
    _, j = np.unique(b, return_inverse=True)
    return np.eye(i.max() + 1)[i].T @ np.eye(j.max() + 1)[j]


def _by_class(y, scores):
    return [[s for s, t in zip(scores.tolist(), y) if t == c] for c in (0, 1)]


def roc_curve__loops(y_true, scores):
    negative, positive = _by_class(y_true, scores)
    fpr, tpr = [0], [0]
    for s in sorted(set(scores.tolist()), reverse=True):
        fpr.append(sum(v >= s for v in negative) / len(negative))
        tpr.append(sum(v >= s for v in positive) / len(positive))
    return fpr, tpr


def roc_curve__cumsum(y_true, scores):
    counts = _table(scores, y_true)[::-1].cumsum(axis=0)
    points = np.vstack([[0, 0], counts / counts[-1]])
    return points[:, 0], points[:, 1]


def roc_auc__pairs(y_true, scores):
    negative, positive = _by_class(y_true, scores)
    return _mean(1 if a > b else 0.5 if a == b else 0 for a in positive for b in negative)


def roc_auc__ranks(y_true, scores):
    ranks = pd.Series(scores).rank()
    m = int(y_true.sum())
    return (ranks[y_true == 1].sum() - m * (m + 1) / 2) / (m * (len(y_true) - m))
