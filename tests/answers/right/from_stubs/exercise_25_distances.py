"""Model-written right answers, written from the stub alone."""

import math

import numpy as np
import pandas as pd


def _minkowski(a, b, p):
    gaps = [abs(float(u) - float(v)) for u, v in zip(a, b)]
    widest = max(gaps)
    if widest == 0:
        return 0
    return widest * sum((gap / widest) ** p for gap in gaps) ** (1 / p)


def euclidean__math_dist(a, b):
    return math.dist(a, b)


def manhattan__plain_loop(a, b):
    return sum(abs(u - v) for u, v in zip(a.tolist(), b.tolist()))


def minkowski__plain_loop(a, b, p):
    return _minkowski(a, b, p)


def distance_matrix__frame(A, B, p):
    return pd.DataFrame([[_minkowski(a, b, p) for b in B] for a in A])


def euclidean__dot_product(a, b):
    d = a - b
    return np.sqrt(d @ d)


def minkowski__textbook(a, b, p):
    return np.sum(np.abs(a.astype(float) - b) ** p) ** (1 / p)


def distance_matrix__textbook(A, B, p):
    return (np.abs(A.astype(float)[:, None] - B) ** p).sum(2) ** (1 / p)


def euclidean__textbook_form(a, b):
    return float(np.sqrt(max(a @ a - 2 * a @ b + b @ b, 0)))
