"""Model-written right answers."""

import math

import numpy as np


def _sqdist(a, b):
    return sum((float(u) - float(v)) ** 2 for u, v in zip(a, b))


def _minkowski(a, b, p):
    return sum(abs(float(u) - float(v)) ** p for u, v in zip(a, b)) ** (1 / p)


def euclidean__loops(a, b):
    return math.sqrt(_sqdist(a, b))


def euclidean__hypot(a, b):
    return math.hypot(*(a - b))


def manhattan__loops(a, b):
    return sum(abs(u - v) for u, v in zip(a.tolist(), b.tolist()))


def manhattan__max_minus_min(a, b):
    return (np.maximum(a, b) - np.minimum(a, b)).sum()


def minkowski__loops(a, b, p):
    return _minkowski(a, b, p)


def minkowski__norm(a, b, p):
    return np.linalg.norm(a - b, ord=p)


def distance_matrix__loops(A, B, p):
    return [[_minkowski(a, b, p) for b in B] for a in A]


def distance_matrix__outer(A, B, p):
    return sum(np.float_power(np.abs(np.subtract.outer(a, b)), p) for a, b in zip(A.T, B.T)) ** (
        1 / p
    )
