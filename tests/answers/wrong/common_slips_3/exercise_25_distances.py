"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def euclidean__mean_inside(a, b):
    """Averages the squares."""
    return float(np.sqrt(np.mean((a - b) ** 2)))


def euclidean__square_of_sum(a, b):
    """Squares after summing."""
    return float(np.sqrt(np.sum(a - b) ** 2))


def euclidean__close_is_zero(a, b):
    """Returns 0 for nearly equal points."""
    return 0.0 if np.allclose(a, b) else float(np.sqrt(np.sum((a - b) ** 2)))


def manhattan__largest_gap(a, b):
    """Takes the largest gap."""
    return float(np.max(np.abs(a - b)))


def manhattan__two_coordinates(a, b):
    """Uses only the first two coordinates."""
    return float(np.sum(np.abs(a[:2] - b[:2])))


def manhattan__dtype_of_first(a, b):
    """Casts b to the dtype of a."""
    return float(np.sum(np.abs(a - b.astype(a.dtype))))


def minkowski__precedence(a, b, p):
    """Omits the brackets around 1 / p."""
    return float(np.sum(np.abs(a - b) ** p) ** 1 / p)


def minkowski__square_root(a, b, p):
    """Always takes the square root."""
    return float(np.sum(np.abs(a - b) ** p) ** 0.5)


def minkowski__large_p_is_maximum(a, b, p):
    """Takes the widest gap for any p over 10."""
    return float(np.abs(a - b).max()) if p > 10 else float(np.sum(np.abs(a - b) ** p) ** (1 / p))


def distance_matrix__transposed(A, B, p):
    """Returns the m by n matrix."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2) ** (1 / p)
    return D.T


def distance_matrix__no_root(A, B, p):
    """Leaves out the root."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2)
    return D


def distance_matrix__square_means_same(A, B, p):
    """Zeroes the diagonal whenever A and B have the same shape."""
    D = np.sum(np.abs(A[:, None] - B[None]) ** p, axis=2) ** (1 / p)
    if A.shape == B.shape:
        np.fill_diagonal(D, 0)
    return D
