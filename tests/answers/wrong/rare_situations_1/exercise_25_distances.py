"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def euclidean__expanded_square(a, b):
    """Expands the square into dot products; wrong for close points far from the origin."""
    a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    return np.sqrt(max(a @ a - 2 * a @ b + b @ b, 0.0))


def euclidean__integer_squares(a, b):
    """Squares in the input's dtype; int32 differences above 46,340 overflow."""
    return np.sqrt(np.sum((a - b) ** 2))


def manhattan__unsigned_wraps(a, b):
    """Subtracts before converting to float, so unsigned pixel values wrap around."""
    return float(np.abs(a - b).sum())


def manhattan__cast_to_first_dtype(a, b):
    """Works in a signed copy of a's type; truncates b when a is integer and b is not."""
    kind = np.promote_types(a.dtype, np.int64)
    return np.abs(a.astype(kind) - b.astype(kind)).sum()


def minkowski__large_p_is_maximum(a, b, p):
    """Treats p above 20 as infinity; wrong when several differences are near the largest."""
    gaps = np.abs(np.asarray(a, dtype=float) - b)
    return gaps.max() if p > 20 else (gaps**p).sum() ** (1 / p)


def minkowski__rescales_by_zero(a, b, p):
    """Rescales by the largest difference, which gives NaN for two equal points."""
    gaps = np.abs(np.asarray(a, dtype=float) - b)
    return gaps.max() * ((gaps / gaps.max()) ** p).sum() ** (1 / p)


def distance_matrix__symmetric_when_square(A, B, p):
    """Mirrors the upper triangle whenever A and B have the same number of rows."""
    result = (np.abs(A[:, None].astype(float) - B) ** p).sum(axis=2) ** (1 / p)
    if len(A) == len(B):
        result = np.triu(result) + np.triu(result, 1).T
    return result


def distance_matrix__power_in_integers(A, B, p):
    """Raises integer differences to an integer p, which overflows for large values or p."""
    gaps = np.maximum(A[:, None], B) - np.minimum(A[:, None], B)
    return (gaps**p).sum(axis=2) ** (1 / p)
