"""Feature scaling

An income in the tens of thousands and an age below a hundred differ in size only
because of their units. Yet the larger numbers dominate distances, and no single
learning rate suits both. Scaling gives all the columns a similar size.
Normalization maps each column's range onto [0, 1]. Standardization gives each
column mean 0 and deviation 1, and depends less on a single extreme value. The
(standard) deviation says how far the values typically lie from their mean. Its
square is the variance.

A scaler is part of the model, so it learns from the training rows only. Fitting
it again on the test rows would turn the same income into a different number from
the one that the model was trained on.

Both scalers do the same two things: subtract a starting point, then divide by a
unit. The old units cancel in the division.

A worked example
----------------
A training column holds 2, 2, 8, 8. A new row has the value 11.

    normalized = (11 − 2) / (8 − 2) = 1.5

The mean is 5, and every training value lies 3 away from it, so the deviation is 3.

    standardized = (11 − 5) / 3 = 2

In NumPy, `axis=0` gives one number for each column, as in `X.min(axis=0)`.

Details
-------
Both tasks transform `X` (m × k) with the column statistics of `X_train` (n × k),
and return an m × k float matrix. Do not clip. A column is constant when its maximum
in `X_train` equals its minimum: it is still shifted, and then divided by 1. A tiny
spread is not constant, so add no small number to a denominator.

Check your work with:  mlgrade check exercise_05
"""

import numpy as np


def normalize(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return `X` after min-max scaling, column by column.

        (x − min) / (max − min),  with the min and max of the training column

    A constant training column gives x − min. Values outside the training range
    may land outside [0, 1], and stay there.

    >>> result = normalize(np.array([[0, 5], [10, 5]]), np.array([[5, 5], [20, 7]]))
    >>> np.array(result, float).round(4).tolist()
    [[0.5, 0.0], [2.0, 2.0]]
    """
    raise NotImplementedError


def standardize(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return the z-scores of `X`, column by column.

        (x − mean) / deviation,  with the mean and deviation of the training column
        deviation = √((1/n) · Σ (training value − mean)²)

    This is the population deviation: divide by n, not by n − 1 as pandas does.
    A constant training column gives x − mean. Testing for max = min is the safest
    way to find one: on real data, rounding can leave its deviation just above 0.

    >>> result = standardize(np.array([[0, 5], [4, 5]]), np.array([[1, 5], [8, 7]]))
    >>> np.array(result, float).round(4).tolist()
    [[-0.5, 0.0], [3.0, 2.0]]
    """
    raise NotImplementedError
