"""Model-written answers that are wrong only in a rare situation."""

import functools
import math

import numpy as np


def euclidean__folded_hypot(a, b):
    """Wrong when there is one coordinate and a is below b."""
    return functools.reduce(math.hypot, a - b)


def euclidean__equal_if_close(a, b):
    """Wrong when the points are far from the origin and near each other."""
    if np.allclose(a, b):
        return 0.0
    return np.sqrt(np.sum((a - b) ** 2))


def manhattan__buffer_like_a(a, b):
    """Wrong when a holds integers and b holds fractions."""
    gaps = np.empty_like(a)
    for j in range(len(a)):
        gaps[j] = abs(a[j] - b[j])
    return gaps.sum()


def manhattan__sparse_coordinates(a, b):
    """Wrong when a coordinate of a is exactly 0 and that of b is not."""
    return sum(abs(a[j] - b[j]) for j in np.flatnonzero(a))


def minkowski__large_p_is_max(a, b, p):
    """Wrong when p is above 50 and several gaps are nearly the widest."""
    if p > 50:
        return np.abs(a - b).max()
    return np.sum(np.abs(a - b) ** p) ** (1 / p)


def minkowski__powers_by_logs(a, b, p):
    """Wrong when the points agree in some coordinate."""
    return sum(math.exp(p * math.log(abs(gap))) for gap in a - b) ** (1 / p)


def distance_matrix__square_is_symmetric(A, B, p):
    """Wrong when two different matrices have the same number of rows."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2) ** (1 / p)
    if A.shape == B.shape:
        D = np.triu(D) + np.triu(D, 1).T
    return D


def distance_matrix__floor_before_root(A, B, p):
    """Wrong when two rows are equal and p is above 1."""
    powers = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2)
    return np.maximum(powers, 1e-12) ** (1 / p)
