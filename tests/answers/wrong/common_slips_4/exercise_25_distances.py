"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def euclidean__omits_root(a, b):
    """Omits the root."""
    return float(np.sum((a - b) ** 2))


def euclidean__averages_squares(a, b):
    """Averages the squares."""
    return float(np.sqrt(np.mean((a - b) ** 2)))


def euclidean__calls_close_points_equal(a, b):
    """Calls close points equal."""
    return 0.0 if np.allclose(a, b) else float(np.sqrt(np.sum((a - b) ** 2)))


def manhattan__takes_absolute_of_sum(a, b):
    """Takes the absolute of the sum."""
    return float(abs((a - b).sum()))


def manhattan__subtracts_absolute_values(a, b):
    """Subtracts absolute values."""
    return float(np.abs(np.abs(a) - np.abs(b)).sum())


def manhattan__casts_b_to_dtype_of(a, b):
    """Casts b to the dtype of a."""
    return float(np.abs(a - b.astype(a.dtype)).sum())


def minkowski__always_takes_square_root(a, b, p):
    """Always takes the square root."""
    return float(np.sum(np.abs(a - b) ** float(p)) ** 0.5)


def minkowski__misses_brackets_of_exponent(a, b, p):
    """Misses the brackets of the exponent."""
    return float(np.sum(np.abs(a - b) ** float(p)) ** 1 / p)


def minkowski__truncates_fractional_p(a, b, p):
    """Truncates a fractional p."""
    p = int(p)
    return float(np.sum(np.abs(a - b) ** float(p)) ** (1 / p))


def distance_matrix__transposes_result(A, B, p):
    """Transposes the result."""
    D = (np.abs(A[:, None] - B) ** float(p)).sum(2) ** (1 / p)
    return D.T


def distance_matrix__omits_absolute_value(A, B, p):
    """Omits the absolute value."""
    D = ((A[:, None] - B) ** float(p)).sum(2) ** (1 / p)
    return D


def distance_matrix__squeezes_single_row_or_column(A, B, p):
    """Squeezes a single row or column."""
    D = (np.abs(A[:, None] - B) ** float(p)).sum(2) ** (1 / p)
    return D.squeeze()
