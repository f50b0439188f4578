"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def euclidean__repeated_hypot(a, b):
    length = 0.0
    for p, q in zip(a.tolist(), b.tolist()):
        length = math.hypot(length, p - q)
    return length


def euclidean__expanded_square(a, b):
    return math.sqrt(max(np.sum(a * a) - 2 * np.sum(a * b) + np.sum(b * b), 0))


def euclidean__norm(a, b):
    return np.linalg.norm(b - a)


def manhattan__cases_loop(a, b):
    return sum(p - q if p > q else q - p for p, q in zip(a.tolist()[::-1], b.tolist()[::-1]))


def manhattan__corners_of_box(a, b):
    return np.maximum(a, b).sum() - np.minimum(a, b).sum()


def manhattan__signs_dot(a, b):
    return np.sign(a - b) @ (a - b)


def minkowski__math_pow(a, b, p):
    return math.pow(math.fsum(math.pow(abs(u - v), p) for u, v in zip(a, b)), 1 / p)


def minkowski__logs(a, b, p):
    return np.exp(np.log(np.exp(p * np.log(np.abs(a - b))).sum()) / p)


def minkowski__norm(a, b, p):
    return np.linalg.norm(a - b, ord=p)


def distance_matrix__lists(A, B, p):
    return [[minkowski__math_pow(a, b, p) for b in B.tolist()] for a in A.tolist()]


def distance_matrix__feature_by_feature(A, B, p):
    total = np.zeros((len(A), len(B)))
    for j in reversed(range(A.shape[1])):
        total += np.float_power(np.subtract.outer(A[:, j], B[:, j]) ** 2.0, p / 2)
    return pd.DataFrame(total ** (1 / p))


def distance_matrix__norm(A, B, p):
    return np.linalg.norm(A[:, None] - B[None], ord=p, axis=2)
