"""Model-written right answers, written from the curriculum alone."""

import math
from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext

import numpy as np
import pandas as pd


def euclidean__math_dist(a, b):
    return math.dist(a, b)


def euclidean__plain_loop(a, b):
    total = 0
    for i in range(len(a)):
        total += (float(a[i]) - float(b[i])) ** 2
    return total**0.5


def euclidean__hypot_reduce(a, b):
    return np.hypot.reduce(np.subtract(a, b, dtype=float), initial=0.0)


def manhattan__recursive_halves(a, b):
    if len(a) <= 1:
        return abs(float(a[0]) - float(b[0])) if len(a) else 0
    half = len(a) // 2
    left = manhattan__recursive_halves(a[:half], b[:half])
    return left + manhattan__recursive_halves(a[half:], b[half:])


def manhattan__series(a, b):
    return pd.Series(a, dtype=float).sub(pd.Series(b, dtype=float)).abs().sum()


def manhattan__larger_minus_smaller(a, b):
    return sum(np.maximum(a, b) - np.minimum(a, b))


def minkowski__scaled_by_largest(a, b, p):
    gaps = [abs(float(u) - float(v)) for u, v in zip(a, b)]
    largest = max(gaps)
    if largest == 0:
        return 0
    return largest * math.fsum((gap / largest) ** p for gap in gaps) ** (1 / p)


def minkowski__log_space_warns_at_zero(a, b, p):
    logs = p * np.log(np.abs(np.subtract(a, b, dtype=float)))
    return np.exp(np.logaddexp.reduce(logs) / p)


def minkowski__textbook_in_decimals(a, b, p):
    with localcontext() as context:
        context.Emax, context.Emin = MAX_EMAX, MIN_EMIN
        power = Decimal(float(p))
        total = sum(abs(Decimal(float(u)) - Decimal(float(v))) ** power for u, v in zip(a, b))
        return float(total ** (1 / power))


def distance_matrix__nested_lists(A, B, p):
    return [[minkowski__scaled_by_largest(a, b, p) for b in B] for a in A]


def distance_matrix__norm_per_column_frame(A, B, p):
    columns = {}
    for j, b in enumerate(B):
        gaps = np.abs(np.asarray(A, dtype=float) - b)
        scale = gaps.max(axis=1)
        scale[scale == 0] = 1
        columns[f"b{j}"] = scale * np.linalg.norm(gaps / scale[:, None], ord=p, axis=1)
    return pd.DataFrame(columns)


def distance_matrix__log_space_per_feature(A, B, p):
    A, B = np.asarray(A, dtype=float), np.asarray(B, dtype=float)
    logs = np.full((len(A), len(B)), -np.inf)
    for u, v in zip(A.T, B.T):
        logs = np.logaddexp(logs, p * np.log(np.abs(np.subtract.outer(u, v))))
    return np.exp(logs / p)
