"""Model-written right answers, written from the curriculum alone."""

import numpy as np
import pandas as pd


def roc_curve__plain_lists(y_true, scores):
    positives = [s for s, label in zip(scores, y_true) if label == 1]
    negatives = [s for s, label in zip(scores, y_true) if label == 0]
    fpr, tpr = [0], [0]
    for cut in sorted(set(scores), reverse=True):
        fpr.append(len([s for s in negatives if s >= cut]) / len(negatives))
        tpr.append(len([s for s in positives if s >= cut]) / len(positives))
    return [fpr, tpr]


def roc_curve__crosstab_series(y_true, scores):
    counts = pd.crosstab(scores, y_true.astype(int)).sort_index(ascending=False)
    rates = pd.concat([pd.DataFrame({0: [0.0], 1: [0.0]}), counts.cumsum() / counts.sum()])
    return rates[0], rates[1]


def roc_curve__sweep_two_row_array(y_true, scores):
    ranked = sorted(zip(scores.tolist(), y_true.tolist()), reverse=True)
    steps = [1 / np.sum(y_true == 0), 1 / np.sum(y_true == 1)]
    position, points, previous = [0.0, 0.0], [], None
    for score, label in ranked:
        if score != previous:
            points.append(tuple(position))
            previous = score
        position[int(label)] += steps[int(label)]
    points.append(tuple(position))
    return np.array(points).T


def roc_auc__count_pairs(y_true, scores):
    positives, negatives = scores[y_true == 1].tolist(), scores[y_true == 0].tolist()
    wins = 0
    for a in positives:
        for b in negatives:
            if a > b:
                wins += 1
            elif a == b:
                wins += 0.5
    return wins / (len(positives) * len(negatives))


def roc_auc__mann_whitney_ranks(y_true, scores):
    ranks = pd.Series(scores).rank(method="average")[y_true == 1]
    m = len(ranks)
    return (ranks.sum() - m * (m + 1) / 2) / (m * (len(scores) - m))


def roc_auc__area_left_of_curve(y_true, scores):
    fpr, tpr = roc_curve__sweep_two_row_array(y_true, scores)
    return 1 - np.diff(tpr) @ (fpr[1:] + fpr[:-1]) / 2
