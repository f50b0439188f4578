"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def _f(row, w):
    return float(w[0]) + sum(float(x) * float(weight) for x, weight in zip(row, w[1:]))


def _with_ones(X):
    return np.insert(np.asarray(X, dtype=float), 0, 1, axis=1)


def _series(X, w):
    return pd.DataFrame(X, dtype=float).dot(np.asarray(w[1:])) + w[0]


def margin_width__hypot(w):
    return 2 / math.hypot(*w[1:])


def margin_width__two_planes(w):
    normal = np.array(w[1:], dtype=float)
    plus = normal / normal.dot(normal)
    minus = -plus
    return np.linalg.norm(plus - minus)


def margin_width__plain_loop(w):
    total = 0
    for j in range(1, len(w)):
        total += float(w[j]) ** 2
    print("squared norm:", total)
    return math.sqrt(4 / total)


def signed_distances__plain_list(X, w):
    return [_f(row, w) / math.hypot(*w[1:]) for row in X]


def signed_distances__unit_normal_first(X, w):
    unit = np.asarray(w, dtype=float) / np.linalg.norm(w[1:])
    return tuple(_with_ones(X) @ unit)


def signed_distances__series_half_margins(X, w):
    return _series(X, w) * margin_width__hypot(w) / 2


def slack__plain_list(X, y, w):
    return [max(0, 1 - label * _f(row, w)) for row, label in zip(X, y)]


def slack__series_clip(X, y, w):
    return (1 - _series(X, w) * y).clip(lower=0)


def slack__absolute_value_trick(X, y, w):
    shortfall = 1 - (_with_ones(X) @ w) * y
    return (shortfall + np.abs(shortfall)) / 2


def support_vectors__plain_list(X, y, w, tol):
    return [i for i in range(len(X)) if y[i] * _f(X[i], w) <= 1 + tol]


def support_vectors__pandas_index(X, y, w, tol):
    margins = _series(X, w) * y
    return margins.index[margins.le(1 + tol)]


def support_vectors__set_difference_tuple(X, y, w, tol):
    outside = np.nonzero((_with_ones(X) @ w) * y > 1 + tol)[0]
    return tuple(sorted(set(range(len(X))) - set(outside)))


def soft_margin_objective__plain_loop(X, y, w, C):
    total = sum(float(weight) ** 2 for weight in w[1:]) / 2
    for row, label in zip(X, y):
        margin = label * _f(row, w)
        if margin < 1:
            total += C * (1 - margin)
    return total


def soft_margin_objective__pandas(X, y, w, C):
    penalty = pd.Series(w, dtype=float).iloc[1:].pow(2).sum() / 2
    return penalty + C * slack__series_clip(X, y, w).sum()


def soft_margin_objective__violators_only(X, y, w, C):
    margins = (_with_ones(X) @ w) * y
    inside = margins[margins < 1]
    return 0.5 * np.linalg.norm(w[1:]) ** 2 + C * (len(inside) - inside.sum())
