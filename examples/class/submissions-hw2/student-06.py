"""A simulated answer."""

import numpy as np


def ratio(part, whole):
    return part / whole


def confusion_matrix(y_true, y_pred):
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2)


def accuracy(y_true, y_pred):
    return (y_true == y_pred).mean()


def precision(y_true, y_pred):
    return ratio((y_true * y_pred).sum(), y_pred.sum())


def recall(y_true, y_pred):
    return ratio((y_true * y_pred).sum(), y_true.sum())


def f1(y_true, y_pred):
    p, r = precision(y_true, y_pred), recall(y_true, y_pred)
    return (p + r) / 2
