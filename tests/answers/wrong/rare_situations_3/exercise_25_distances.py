"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def euclidean__close_points(a, b):
    """Wrong when large points are near each other."""
    if np.allclose(a, b):
        return 0.0
    return float(np.sqrt(np.sum((_f(a) - b) ** 2)))


def euclidean__native_dtype(a, b):
    """Wrong when narrow integers have a square that does not fit their type."""
    return float(np.sqrt(np.sum((a - b) ** 2)))


def manhattan__unsigned_gap(a, b):
    """Wrong when the points hold unsigned integers."""
    return float(np.abs(a - b).sum())


def manhattan__scalar_shortcut(a, b):
    """Wrong when the points have one coordinate and differ in sign."""
    if len(a) == 1:
        return float(abs(abs(a[0]) - abs(b[0])))
    return float(np.abs(_f(a) - b).sum())


def minkowski__large_p_is_max(a, b, p):
    """Wrong when p is 50 or more and the widest gaps are alike."""
    gaps = np.abs(_f(a) - b)
    if p >= 50:
        return float(gaps.max())
    return float(np.sum(gaps**p) ** (1 / p))


def minkowski__tiny_sum_is_zero(a, b, p):
    """Wrong when small gaps meet a high power."""
    gaps = np.abs(_f(a) - b)
    if np.sum(gaps**p) < 1e-12:
        return 0.0
    return float(np.sum(gaps**p) ** (1 / p))


def distance_matrix__assumes_same_points(A, B, p):
    """Wrong when A and B have the same shape and the same first row."""
    D = (np.abs(_f(A)[:, None] - B[None]) ** p).sum(axis=2) ** (1 / p)
    if A.shape == B.shape and np.array_equal(A[0], B[0]):
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__truncated_dispatch(A, B, p):
    """Wrong when p lies strictly between 2 and 3."""
    if int(p) == 2:
        return _dist(A, B)
    D = (np.abs(_f(A)[:, None] - B[None]) ** p).sum(axis=2) ** (1 / p)
    return D
