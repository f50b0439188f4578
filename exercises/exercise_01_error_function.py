"""The error function

We want to predict a number, the target, such as the price of a house. What we know
about the house, such as its area and its age, is a row of numbers, its features.

A linear model multiplies each feature by a weight, adds up the products, and adds a
constant, the intercept. With one feature this is a straight line, with two a plane.

To choose the weights we must first say how bad a choice is. The residual of a
row is its target minus its prediction. Just adding the residuals would let a
miss above cancel a miss below, so we square them, which also makes large misses
count the most. The sum of the squared errors, SSE, grows with the number of rows.
Their mean, the error function Q, does not. Training means finding weights with a
small Q.

A worked example
----------------
Take the weights w = (1, 2, −1): the intercept 1, then one weight for each of two
features. Two rows have the targets 2 and 4.

    row       prediction              target   residual   squared
    (1, 2)    1 + 2·1 − 1·2 = 1         2         1          1
    (3, 0)    1 + 2·3 − 1·0 = 7         4        −3          9

    SSE = 1 + 9 = 10
    Q = 10 / 2 = 5

In Python, `len(X)` is the number of rows, `X[i, j]` is feature j of row i, and
`w[1:]` is `w` without its first entry. A square is `x ** 2`. The sign Σ means "add up",
and a vector of shape (n,) is a list or an array of n numbers. Plain loops are welcome,
and one task may call another.

Details
-------
`X` has n rows and k features, and no column of ones. `y` holds n targets. `w` has
k + 1 weights: `w[0]` is the intercept, and `w[j + 1]` belongs to column j.

Check your work with:  mlgrade check exercise_01
"""

import numpy as np


def predict(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the model's predictions, a vector of shape (n,).

        prediction[i] = w[0] + Σⱼ w[j + 1] · X[i, j]

    >>> result = predict(np.array([[1, 2], [3, 0]]), np.array([1, 2, -1]))
    >>> np.array(result, float).round(4).tolist()
    [1.0, 7.0]
    """
    raise NotImplementedError


def sum_squared_error(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    """Return the sum of the squared residuals.

        SSE = Σ (y[i] − prediction[i])²

    >>> X = np.array([[1, 2], [3, 0]])
    >>> result = sum_squared_error(X, np.array([2, 4]), np.array([1, 2, -1]))
    >>> round(float(result), 4)
    10.0
    """
    raise NotImplementedError


def error_function(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    """Return Q, the mean of the squared residuals.

        Q = (1/n) · Σ (y[i] − prediction[i])²

    Some books divide by 2n; this course divides by n.

    >>> X = np.array([[1, 2], [3, 0]])
    >>> result = error_function(X, np.array([2, 4]), np.array([1, 2, -1]))
    >>> round(float(result), 4)
    5.0
    """
    raise NotImplementedError
