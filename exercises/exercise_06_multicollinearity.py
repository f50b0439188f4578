"""Multicollinearity

Suppose that a table holds a length both in metres and in feet. A linear model can
move weight from one column to the other without changing any prediction, so the
data cannot decide the weights. When columns are only nearly dependent, the
weights are decided, but by noise: they become large and unstable, and no longer
tell us what matters. This is multicollinearity.

Pearson's correlation finds such pairs. It runs from −1 to 1, and at either end
one column is an exact linear function of the other, so a strong negative
correlation is as redundant as a positive one. A simple remedy is to keep one
column of each such pair. It does not catch a column that depends on several
others together.

To measure correlation, subtract from each column its mean. The product of two such
values is positive when both lie on the same side of their means. Adding up the
products, and dividing by the sizes of the two columns, removes the units.

A worked example
----------------
The columns (1, 2, 3) and (3, 1, 2) both have the mean 2. Without it they are
a = (−1, 0, 1) and b = (1, −1, 0).

    Σ a · b = −1 + 0 + 0 = −1
    correlation = −1 / √(2 · 2) = −0.5

In pandas, `frame.columns` holds the names, `frame[name]` is one column, and
`frame[names]` is a DataFrame with a list of them.

Details
-------
There are n ≥ 2 rows and k ≥ 2 numeric columns. No column is constant, and no value
is missing.

Check your work with:  mlgrade check exercise_06
"""

import numpy as np
import pandas as pd


def correlation_matrix(X: np.ndarray) -> np.ndarray:
    """Return the k × k Pearson correlations between the columns of `X` (n × k).

    With a and b being columns i and j, each minus its own mean:

        R[i, j] = Σ a·b / √(Σ a² · Σ b²)

    R is symmetric, keeps the signs, and has ones on its diagonal.

    >>> result = correlation_matrix(np.array([[1, 3], [2, 1], [3, 2]]))
    >>> np.array(result, float).round(4).tolist()
    [[1.0, -0.5], [-0.5, 1.0]]
    """
    raise NotImplementedError


def drop_correlated(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """Return a DataFrame without the redundant columns of `frame`.

    Go from left to right. Drop a column if its absolute Pearson correlation with
    any column already kept is strictly greater than `threshold`; otherwise keep
    it. So the first column always stays, and a dropped column never causes
    another to be dropped.

    The kept columns keep their names, order and values, and the index stays as
    it is. Do not change `frame` itself. Column names are unique strings or
    integers, and `threshold` lies in [0, 1]. The data are chosen so that rounding
    error never decides whether a column is dropped.

    >>> frame = pd.DataFrame({"a": [1, 2, 3], "b": [6, 4, 2], "c": [3, 1, 2]})
    >>> drop_correlated(frame, 0.9).to_dict("list")
    {'a': [1, 2, 3], 'c': [3, 1, 2]}
    """
    raise NotImplementedError
