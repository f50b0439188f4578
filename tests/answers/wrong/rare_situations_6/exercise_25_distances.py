"""Model-written answers that are wrong only in a rare situation."""

import functools
import math

import numpy as np


def euclidean__close_means_equal(a, b):
    """Wrong when the points are near each other and far from the origin."""
    return 0.0 if np.allclose(a, b) else np.linalg.norm(a - b)


def euclidean__reduce_without_start(a, b):
    """Wrong when there is one coordinate and its gap is negative."""
    return functools.reduce(math.hypot, a - b)


def manhattan__subtracts_into_copy(a, b):
    """Wrong when a holds integers and b floats."""
    gaps = a.copy()
    gaps -= b
    return np.abs(gaps).sum()


def manhattan__set_of_gaps(a, b):
    """Wrong when two coordinates have the same gap."""
    return sum({abs(first - second) for first, second in zip(a, b)})


def minkowski__large_p_is_chebyshev(a, b, p):
    """Wrong when p is large and two gaps are alike."""
    if p >= 50:
        return np.abs(a - b).max()
    return np.sum(np.abs(a - b) ** float(p)) ** (1 / p)


def minkowski__through_logarithms(a, b, p):
    """Wrong when the points agree in some coordinate."""
    total = sum(math.exp(p * math.log(abs(gap))) for gap in a - b)
    return total ** (1 / p)


def distance_matrix__clears_square_diagonal(A, B, p):
    """Wrong when A and B differ but have the same shape."""
    D = (np.abs(A[:, None, :] - B[None, :, :]) ** float(p)).sum(axis=2) ** (1 / p)
    if A.shape == B.shape:
        np.fill_diagonal(D, 0)
    return D


def distance_matrix__blocks_lose_the_rest(A, B, p):
    """Wrong when A has more than 256 rows and a partial last block."""
    D = np.zeros((len(A), len(B)))
    size = min(len(A), 256)
    for block in range(len(A) // size):
        rows = slice(block * size, (block + 1) * size)
        D[rows] = (np.abs(A[rows, None, :] - B) ** float(p)).sum(axis=2) ** (1 / p)
    return D
