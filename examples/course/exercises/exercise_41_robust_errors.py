"""Robust errors

One wild target can dominate a mean of squared errors. These measures keep an
outlier in its place, or point at it.

`y_true` and `y_pred` are vectors of n ≥ 1 integers or floats.
Check your work with:  mlgrade check exercise_41
"""

import numpy as np


def median_error(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the median of the absolute errors; for even n, the mean of the middle two.

    >>> median_error(np.array([1, 2, 3]), np.array([2, 2, 90]))
    1.0
    """
    raise NotImplementedError


def worst_row(y_true: np.ndarray, y_pred: np.ndarray) -> int:
    """Return the index of the largest absolute error. Of several, any is right.

    >>> worst_row(np.array([1, 2, 3]), np.array([2, 2, 90]))
    2
    """
    raise NotImplementedError


def trimmed_error(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the mean absolute error without the one largest error. Here n ≥ 2.

    >>> trimmed_error(np.array([1, 2, 3]), np.array([2, 2, 90]))
    0.5
    """
    raise NotImplementedError
