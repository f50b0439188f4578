"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def euclidean__mean(a, b):
    """Averages the squares."""
    return float(np.sqrt(np.mean((a - b) ** 2)))


def euclidean__square_of_sum(a, b):
    """Squares the sum of the gaps."""
    return float(np.sqrt(np.sum(a - b) ** 2))


def manhattan__absolute_of_sum(a, b):
    """Takes the absolute value last."""
    return float(np.abs(np.sum(a - b)))


def manhattan__largest_gap(a, b):
    """Takes the largest gap."""
    return float(np.max(np.abs(a - b)))


def manhattan__casts_b(a, b):
    """Casts b to the dtype of a."""
    return float(np.sum(np.abs(a - b.astype(a.dtype))))


def minkowski__square_root(a, b, p):
    """Always takes the square root."""
    return float(np.sum(np.abs(a - b) ** p) ** 0.5)


def minkowski__missing_brackets(a, b, p):
    """Raises to the power 1 and divides by p."""
    return float(np.sum(np.abs(a - b) ** p) ** 1 / p)


def minkowski__large_p_is_max(a, b, p):
    """Takes the largest gap when p is large."""
    return float(np.abs(a - b).max()) if p >= 10 else float(np.sum(np.abs(a - b) ** p) ** (1 / p))


def distance_matrix__transposed(A, B, p):
    """Returns the transpose."""
    D = (np.abs(A[:, None] - B).astype(float) ** p).sum(axis=2) ** (1 / p)
    return D.T


def distance_matrix__no_absolute(A, B, p):
    """Forgets the absolute value."""
    D = ((A[:, None] - B).astype(float) ** p).sum(axis=2) ** (1 / p)
    return D


def distance_matrix__zero_diagonal(A, B, p):
    """Zeroes the diagonal of any square result."""
    D = (np.abs(A[:, None] - B).astype(float) ** p).sum(axis=2) ** (1 / p)
    if len(A) == len(B):
        np.fill_diagonal(D, 0)
    return D
