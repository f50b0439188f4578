"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def euclidean__rescaled(a, b):
    """Wrong when the points are equal."""
    gaps = np.abs(a - b)
    return gaps.max() * np.sqrt(np.sum((gaps / gaps.max()) ** 2))


def euclidean__hypot_fold(a, b):
    """Wrong when there is one coordinate and a is below b."""
    distance, *rest = a - b
    for gap in rest:
        distance = math.hypot(distance, gap)
    return distance


def manhattan__buffer_like_a(a, b):
    """Wrong when a holds integers and b holds fractions."""
    gaps = np.empty_like(a)
    for j in range(len(a)):
        gaps[j] = abs(a[j] - b[j])
    return gaps.sum()


def manhattan__shared_support(a, b):
    """Wrong when a coordinate is exactly 0 in one point only."""
    used = np.logical_and(a, b)
    return np.sum(np.abs(a[used] - b[used]))


def minkowski__large_p_is_max(a, b, p):
    """Wrong when p is large and the widest gaps are alike."""
    if p > 30:
        return np.abs(a - b).max()
    return np.sum(np.abs(a - b) ** p) ** (1 / p)


def minkowski__dispatch_on_int(a, b, p):
    """Wrong when p is a fraction between 1 and 3."""
    gaps = np.abs(a - b)
    special = {1: np.sum, 2: np.linalg.norm}
    if int(p) in special:
        return special[int(p)](gaps)
    return np.sum(gaps**p) ** (1 / p)


def distance_matrix__zero_diagonal(A, B, p):
    """Wrong when A and B are different matrices of the same shape."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2) ** (1 / p)
    if A.shape == B.shape:
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__close_rows(A, B, p):
    """Wrong when two different rows are near each other compared with their size."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2) ** (1 / p)
    D[np.isclose(A[:, None], B[None]).all(axis=2)] = 0
    return D
