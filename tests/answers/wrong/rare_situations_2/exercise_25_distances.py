"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def euclidean__same_point(a, b):
    """Wrong when points are near each other and far from the origin."""
    if np.allclose(a, b):
        return 0.0
    return float(np.linalg.norm(a.astype(float) - b))


def euclidean__int32_squares(a, b):
    """Wrong when squared gaps overflow 32-bit integers."""
    return float(np.sqrt(np.sum((a - b) ** 2)))


def manhattan__first_dtype(a, b):
    """Wrong when a holds integers and b fractions."""
    return float(np.abs(a.astype(float) - b.astype(a.dtype)).sum())


def manhattan__unsigned(a, b):
    """Wrong when the points are unsigned integers."""
    return float(np.abs(a - b).sum())


def minkowski__large_p_is_max(a, b, p):
    """Wrong when p is above 50 and the widest gaps are alike."""
    gaps = np.abs(a.astype(float) - b)
    if p > 50:
        return float(gaps.max())
    return float(np.sum(gaps**p) ** (1 / p))


def minkowski__zero_sum_guard(a, b, p):
    """Wrong when small gaps meet a high power."""
    gaps = np.abs(a.astype(float) - b)
    if np.sum(gaps**p) < 1e-15:
        return 0.0
    return float(np.sum(gaps**p) ** (1 / p))


def distance_matrix__self_distances(A, B, p):
    """Wrong when A and B are close but not equal."""
    D = (np.abs(A[:, None].astype(float) - B) ** p).sum(axis=2) ** (1 / p)
    if A.shape == B.shape and np.allclose(A, B):
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__full_blocks(A, B, p):
    """Wrong when A has more than 256 rows."""
    D, size = np.zeros((len(A), len(B))), min(len(A), 256)
    for i in range(0, len(A) - size + 1, size):
        gaps = np.abs(A[i : i + size, None].astype(float) - B)
        D[i : i + size] = (gaps**p).sum(axis=2) ** (1 / p)
    return D
