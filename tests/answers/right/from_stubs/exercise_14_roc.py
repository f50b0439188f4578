"""Model-written right answers, written from the stub alone."""

import itertools
import statistics

import pandas as pd


def roc_curve__pandas(y_true, scores):
    frame = pd.DataFrame({"negative": 1 - y_true, "positive": y_true})
    rates = frame.groupby(scores).sum().iloc[::-1].cumsum() / frame.sum()
    return [0, *rates["negative"]], [0, *rates["positive"]]


def roc_curve__plain_loop(y_true, scores):
    positive = [s for t, s in zip(y_true, scores) if t == 1]
    negative = [s for t, s in zip(y_true, scores) if t == 0]
    fpr, tpr = [0], [0]
    for cut in sorted(set(scores), reverse=True):
        fpr.append(sum(s >= cut for s in negative) / len(negative))
        tpr.append(sum(s >= cut for s in positive) / len(positive))
    return fpr, tpr


def roc_auc__ranks(y_true, scores):
    m = y_true.sum()
    ranks = pd.Series(scores).rank()
    return (ranks[y_true == 1].sum() - m * (m + 1) / 2) / (m * (len(y_true) - m))


def roc_auc__pairs(y_true, scores):
    pairs = itertools.product(scores[y_true == 1].tolist(), scores[y_true == 0].tolist())
    return statistics.fmean((a > b) + 0.5 * (a == b) for a, b in pairs)
