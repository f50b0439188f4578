"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _expanded(A, B):
    A, B = A.astype(float), B.astype(float)
    return np.sqrt(np.maximum((A**2).sum(1)[:, None] + (B**2).sum(1) - 2 * A @ B.T, 0))


def euclidean__squared(a, b):
    """Forgets the root."""
    d = a.astype(float) - b
    return d @ d


def euclidean__square_of_sum(a, b):
    """Squares the summed gaps."""
    d = a.astype(float) - b
    return np.sqrt(d.sum() ** 2)


def euclidean__mean(a, b):
    """Averages the squares."""
    d = a.astype(float) - b
    return np.sqrt(d @ d / len(d))


def euclidean__epsilon(a, b):
    """Adds an epsilon under the root."""
    d = a.astype(float) - b
    return np.sqrt(d @ d + 1e-12)


def manhattan__signed(a, b):
    """Sums the signed gaps."""
    return (a - b).sum()


def manhattan__absolute_of_sum(a, b):
    """Takes the absolute value after summing."""
    return abs((a - b).sum())


def manhattan__mean(a, b):
    """Averages the gaps."""
    return np.abs(a - b).mean()


def manhattan__absolute_inputs(a, b):
    """Takes absolute coordinates first."""
    return np.abs(np.abs(a) - np.abs(b)).sum()


def manhattan__dtype_of_first(a, b):
    """Converts b to the dtype of a."""
    return np.abs(a - b.astype(a.dtype)).sum()


def minkowski__signed(a, b, p):
    """Omits the absolute value."""
    d = np.abs(a.astype(float) - b)
    top = d.max() or 1.0
    return top * np.sum(((a - b) / top) ** p) ** (1 / p)


def minkowski__square_root(a, b, p):
    """Always takes the square root."""
    return _distances(a[None], b[None], p)[0, 0] ** (p / 2)


def minkowski__nan_for_equal(a, b, p):
    """Divides by zero for equal points."""
    d = np.abs(a.astype(float) - b)
    top = d.max()
    return top * np.sum((d / top) ** p) ** (1 / p)


def minkowski__integer_order(a, b, p):
    """Truncates p."""
    p = int(p)
    d = np.abs(a.astype(float) - b)
    top = d.max() or 1.0
    return top * np.sum((d / top) ** p) ** (1 / p)


def distance_matrix__transposed(A, B, p):
    """Returns the transpose."""
    return _distances(B, A, p)


def distance_matrix__ignores_p(A, B, p):
    """Always uses Euclidean distance."""
    return _distances(A, B)


def distance_matrix__integer_result(A, B, p):
    """Stores the distances in the dtype of A."""
    return _distances(A, B, p).astype(A.dtype)


def distance_matrix__squeezed(A, B, p):
    """Drops an axis of length 1."""
    return _distances(A, B, p).squeeze()


def distance_matrix__expanded_square(A, B, p):
    """Expands the square, which cancels far from zero."""
    return _expanded(A, B) if p == 2 else _distances(A, B, p)
