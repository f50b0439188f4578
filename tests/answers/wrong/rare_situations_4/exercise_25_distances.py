"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def euclidean__equal_shortcut(a, b):
    """Wrong when the points are far out and close together."""
    if np.allclose(a, b, atol=0):
        return 0.0
    return np.linalg.norm(_f(a) - b)


def euclidean__hypot_fold(a, b):
    """Wrong when there is one coordinate and the gap is negative."""
    gaps = _f(a) - b
    total = gaps[0]
    for gap in gaps[1:]:
        total = math.hypot(total, gap)
    return total


def manhattan__first_dtype(a, b):
    """Wrong when a holds integers and b fractions."""
    b = np.asarray(b, dtype=a.dtype)
    return np.abs(_f(a) - b).sum()


def manhattan__gap_set(a, b):
    """Wrong when two coordinates have exactly the same signed gap."""
    return sum(map(abs, {float(u - v) for u, v in zip(a, b)}))


def minkowski__chebyshev_limit(a, b, p):
    """Wrong when p is above 50 and the widest gaps are alike."""
    if p > 50:
        return np.abs(_f(a) - b).max()
    return np.sum(np.abs(_f(a) - b) ** p) ** (1 / p)


def minkowski__snapped_order(a, b, p):
    """Wrong when p is within a thousandth of an integer but not one."""
    if abs(p - round(p)) < 1e-3:
        p = round(p)
    return np.sum(np.abs(_f(a) - b) ** p) ** (1 / p)


def distance_matrix__zero_diagonal(A, B, p):
    """Wrong when A and B have the same shape and are nearly, but not exactly, equal."""
    D = _dist(A, B, p)
    if A.shape == B.shape and np.allclose(A, B):
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__power_noise(A, B, p):
    """Wrong when small gaps to a high power fall below 1e-16."""
    total = (np.abs(_f(A)[:, None] - B) ** p).sum(axis=2)
    total[total < 1e-16] = 0
    return total ** (1 / p)
