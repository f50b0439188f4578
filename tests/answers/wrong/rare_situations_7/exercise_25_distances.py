"""Model-written answers that are wrong only in a rare situation."""

import functools
import math

import numpy as np


def euclidean__hypot_reduce(a, b):
    """Wrong when there is one coordinate and a is below b."""
    return float(functools.reduce(math.hypot, a - b))


def euclidean__same_point_shortcut(a, b):
    """Wrong when the points are close relative to their size."""
    if np.allclose(a, b):
        return 0.0
    return float(np.sqrt(np.sum((a - b) ** 2)))


def manhattan__set_of_gaps(a, b):
    """Wrong when two coordinates have the same gap."""
    return float(sum({abs(u - v) for u, v in zip(a, b)}))


def manhattan__buffer_like_a(a, b):
    """Wrong when a holds integers and b fractions."""
    gaps = np.zeros_like(a)
    for j in range(len(a)):
        gaps[j] = abs(a[j] - b[j])
    return float(gaps.sum())


def minkowski__large_p_is_max(a, b, p):
    """Wrong when p is above 50 and the widest gaps are similar."""
    gaps = np.abs(a - b).astype(float)
    if p > 50:
        return float(gaps.max())
    return float(np.sum(gaps**p) ** (1 / p))


def minkowski__scaled_by_widest(a, b, p):
    """Wrong when the points are equal."""
    gaps = np.abs(a - b).astype(float)
    return float(gaps.max() * np.sum((gaps / gaps.max()) ** p) ** (1 / p))


def distance_matrix__zero_diagonal(A, B, p):
    """Wrong when A and B are different but have the same shape."""
    D = (np.abs(A[:, None] - B[None]).astype(float) ** p).sum(axis=2) ** (1 / p)
    if A.shape == B.shape:
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__whole_blocks_only(A, B, p):
    """Wrong when A has over 128 rows and the last block is short."""
    D = np.zeros((len(A), len(B)))
    size = min(len(A), 128)
    for block in range(len(A) // size):
        rows = slice(block * size, (block + 1) * size)
        D[rows] = (np.abs(A[rows, None] - B) ** float(p)).sum(axis=2) ** (1 / p)
    return D
