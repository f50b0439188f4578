"""Model-written right answers."""

import statistics

import numpy as np


def _outcomes(y_true, y_pred):
    counts = [[0, 0], [0, 0]]
    for truth, predicted in zip(y_true, y_pred):
        counts[int(truth)][int(predicted)] += 1
    return counts


def _ratio(a, b):
    return a / b if b else 0


def confusion_matrix__loops(y_true, y_pred):
    return _outcomes(y_true, y_pred)


def confusion_matrix__bincount(y_true, y_pred):
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2)


def accuracy__loops(y_true, y_pred):
    (tn, _), (_, tp) = _outcomes(y_true, y_pred)
    return (tp + tn) / len(y_true)


def accuracy__xor(y_true, y_pred):
    return 1 - np.mean(y_true ^ y_pred)


def precision__loops(y_true, y_pred):
    (_, fp), (_, tp) = _outcomes(y_true, y_pred)
    return _ratio(tp, tp + fp)


def precision__mask(y_true, y_pred):
    return y_true[y_pred == 1].mean() if y_pred.any() else 0


def recall__loops(y_true, y_pred):
    fn, tp = _outcomes(y_true, y_pred)[1]
    return _ratio(tp, tp + fn)


def recall__dot(y_true, y_pred):
    return y_true @ y_pred / max(y_true.sum(), 1)


def f1__loops(y_true, y_pred):
    (_, fp), (fn, tp) = _outcomes(y_true, y_pred)
    p, r = _ratio(tp, tp + fp), _ratio(tp, tp + fn)
    return _ratio(2 * p * r, p + r)


def f1__harmonic_mean(y_true, y_pred):
    return statistics.harmonic_mean(
        [_ratio(int(y_true @ y_pred), int(v.sum())) for v in (y_true, y_pred)]
    )
