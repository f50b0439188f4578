"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _scores(X, w):
    return [math.fsum(a * b for a, b in zip([1.0] + row, w.tolist())) for row in X.tolist()]


def _signed_rows(X, y):
    return np.c_[np.ones(len(X)), X] * y[:, None]


def margin_width__hypot(w):
    return 2 / math.hypot(*w[1:].tolist())


def margin_width__negative_power(w):
    return 2 * float(w[1:] @ w[1:]) ** -0.5


def margin_width__edge_to_edge(w):
    return np.linalg.norm(2 * w[1:] / np.sum(w[1:] ** 2.0))


def signed_distances__lists(X, w):
    return [f / math.hypot(*w[1:].tolist()) for f in _scores(X, w)]


def signed_distances__unit_normal(X, w):
    unit = w / np.linalg.norm(w[1:])
    return X @ unit[1:] + unit[0]


def signed_distances__from_foot_point(X, w):
    normal = w[1:].astype(float)
    foot = -w[0] * normal / (normal @ normal)
    return (X - foot) @ normal * (normal @ normal) ** -0.5


def slack__cases(X, y, w):
    return [0 if label * f >= 1 else abs(label - f) for label, f in zip(y, _scores(X, w))]


def slack__half_of_absolute(X, y, w):
    short = 1 - _signed_rows(X, y) @ w
    return (short + np.abs(short)) / 2


def slack__pandas_clip(X, y, w):
    return 1 - pd.Series(y * (X @ w[1:] + w[0])).clip(upper=1)


def support_vectors__list(X, y, w, tol):
    return [i for i, f in enumerate(_scores(X, w)) if y[i] * f <= 1 + tol]


def support_vectors__signed_rows(X, y, w, tol):
    return np.flatnonzero(_signed_rows(X, y) @ w - 1 <= tol)


def support_vectors__pandas_index(X, y, w, tol):
    margins = pd.Series(y * (X @ w[1:]) + y * w[0])
    return margins.index[~margins.gt(1 + tol)]


def soft_margin_objective__loop(X, y, w, C):
    total = 0.0
    for value in slack__cases(X, y, w):
        total += C * value
    return total + sum(v * v / 2 for v in w[1:].tolist())


def soft_margin_objective__violators(X, y, w, C):
    rows = _signed_rows(X, y)
    inside = rows[rows @ w < 1]
    return np.linalg.norm(w[1:]) ** 2 / 2 + C * (len(inside) - inside.sum(axis=0) @ w)


def soft_margin_objective__scaled_mean(X, y, w, C):
    hinge = np.clip(1 - y * (X @ w[1:] + w[0]), 0, None).mean()
    return C * len(y) * (hinge + w[1:] @ w[1:] / (2 * C * len(y)))
