"""Model-written right answers that differ in their method."""

import numpy as np
import pandas as pd


def roc_curve__small_steps(y_true, scores):
    up, right = 1 / sum(y_true), 1 / (len(y_true) - sum(y_true))
    fpr, tpr, previous = [0], [0], None
    for score, label in sorted(zip(scores.tolist(), y_true.tolist()), reverse=True):
        if score != previous:
            fpr.append(fpr[-1])
            tpr.append(tpr[-1])
            previous = score
        if label == 1:
            tpr[-1] += up
        else:
            fpr[-1] += right
    return fpr, tpr


def roc_curve__searchsorted(y_true, scores):
    cuts = np.unique(scores)[::-1]
    groups = [np.sort(scores[y_true == label]) for label in (0, 1)]
    return np.array([np.r_[0, 1 - np.searchsorted(g, cuts) / len(g)] for g in groups])


def roc_curve__pandas_cumsum(y_true, scores):
    rows = pd.DataFrame({"negative": 1 - y_true, "positive": y_true})
    counts = rows.groupby(scores).sum().sort_index(ascending=False)
    rates = (counts / counts.sum()).cumsum()
    return tuple(pd.Series([0.0, *rates[name]]) for name in ("negative", "positive"))


def roc_auc__trapezoids(y_true, scores):
    fpr, tpr = roc_curve__small_steps(y_true, scores)
    return sum((fpr[i] - fpr[i - 1]) * (tpr[i] + tpr[i - 1]) / 2 for i in range(1, len(fpr)))


def roc_auc__mean_rank(y_true, scores):
    ranks = pd.Series(scores).rank()[y_true == 1]
    return (ranks.mean() - (len(ranks) + 1) / 2) / (len(scores) - len(ranks))


def roc_auc__wins_minus_losses(y_true, scores):
    positive, negative = scores[y_true == 1][:, None], scores[y_true == 0]
    return (1 + np.mean(positive > negative) - np.mean(positive < negative)) / 2
