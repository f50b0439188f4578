"""Model-written right answers, written from the stub alone."""

import math

import numpy as np
import pandas as pd


def _scores(X, w):
    intercept, *slopes = w.tolist()
    return [intercept + sum(a * b for a, b in zip(row, slopes)) for row in X.tolist()]


def margin_width__hypot(w):
    return 2 / math.hypot(*w[1:])


def signed_distances__plain_loop(X, w):
    return [f / math.hypot(*w[1:]) for f in _scores(X, w)]


def slack__pandas(X, y, w):
    return (1 - y * (pd.DataFrame(X).dot(w[1:]) + w[0])).clip(lower=0)


def support_vectors__plain_loop(X, y, w, tol):
    return [i for i, f in enumerate(_scores(X, w)) if y[i] * f <= 1 + tol]


def soft_margin_objective__plain_loop(X, y, w, C):
    slacks = [max(0, 1 - label * f) for label, f in zip(y.tolist(), _scores(X, w))]
    return sum(value**2 for value in w[1:].tolist()) / 2 + C * sum(slacks)


def margin_width__dot_product(w):
    return 2 / np.sqrt(w[1:] @ w[1:])
