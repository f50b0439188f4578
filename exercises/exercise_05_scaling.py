"""Feature scaling

An income in the tens of thousands and an age below a hundred differ in size only
because of their units. Yet the larger numbers dominate distances, and no single
learning rate suits both. Scaling puts the columns on an equal footing.
Normalization maps each column's range onto [0, 1]. Standardization gives each
column mean 0 and deviation 1, and depends less on a single extreme value.

A scaler is part of the model, so it learns from the training rows only. Fitting
it again on the test rows would turn the same income into a different number from
the one that the model was trained on.

Both tasks transform `X` (m × k) with the column statistics of `X_train` (n × k)
and return an m × k float matrix; m, n and k are at least 1. Never take statistics
from `X`, and do not clip. A column is constant when its maximum in `X_train`
equals its minimum. It is still shifted, and then divided by 1. A column with a
tiny spread is not constant, so add no epsilon to a denominator.

Arrays are NumPy arrays, and their numbers may have an integer or a float dtype.
Leave the arguments unchanged and do not round the results. Unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

Where an array is asked for, a list, a tuple or a pandas object will do.
You may import the standard library, NumPy, pandas and your own other files.
Check your work with:  mlgrade check exercise_05
"""

import numpy as np


def normalize(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return `X` after min-max scaling, column by column.

        (x − min) / (max − min),  with the min and max of the training column

    A constant training column gives x − min. Values outside the training range
    may land outside [0, 1], and stay there.

    >>> normalize(np.array([[0, 5], [10, 5]]), np.array([[5, 5], [20, 7]]))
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

    >>> standardize(np.array([[0, 5], [4, 5]]), np.array([[1, 5], [8, 7]]))
    [[-0.5, 0.0], [3.0, 2.0]]
    """
    raise NotImplementedError
