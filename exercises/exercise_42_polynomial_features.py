"""Polynomial features and learning curves

A straight line cannot follow a curve. But a linear model does not care where its
features come from, so we can make new ones. Give it x, x² and x³ as three
columns, and it fits

    w[0] + w[1] · x + w[2] · x² + w[3] · x³

This is curved in x, but still linear in the weights. So the least squares of
exercise 02 finds them, with no change at all.

A worked example
----------------
Take the points (0, 1), (1, 0) and (2, 3), and degree 2. Each gives an equation:

    x   x²   y
    0   0    1      w[0]                     = 1
    1   1    0      w[0] +   w[1] +   w[2]   = 0
    2   4    3      w[0] + 2·w[1] + 4·w[2]   = 3

The solution is w = (1, −3, 2). Three weights fit three points exactly, as long as
their x differ. So an error of 0 on the training rows proves nothing: the model
may have learnt only their noise. That is called overfitting. To see it, measure
the error on validation rows, which the fit has never seen.

A learning curve shows both errors as the training set grows. With few rows, the
training error is low and the validation error high. With more rows, they come
together. If a wide gap remains, more data or a lower degree will help. If both
errors stay high, the model is too simple, and more data will not help.

Details
-------
Every fit has an intercept, and exactly one best solution. You may use
`np.linalg`, and your own code from exercise 02.

Check your work with:  mlgrade check exercise_42
"""

import numpy as np


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    """Return the n × degree matrix whose columns are x, x², x³ and so on.

    `x` is a vector of n numbers, and `degree` ≥ 1 is the highest power. There is
    no column of ones. In Python, x³ is written `x**3`.

    >>> np.round(polynomial_features(np.array([2.0, -3.0]), 3), 4).tolist()
    [[2.0, 4.0, 8.0], [-3.0, 9.0, -27.0]]
    """
    raise NotImplementedError


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    """Return the degree + 1 weights of the polynomial with the least squared error.

    `w[0]` is the intercept, and `w[j]` belongs to the j-th power of x. `degree` ≥ 1,
    and `x` has at least degree + 1 different values.

    >>> w = fit_polynomial(np.array([0.0, 1.0, 2.0]), np.array([1.0, 0.0, 3.0]), 2)
    >>> np.round(w, 4).tolist()
    [1.0, -3.0, 2.0]
    """
    raise NotImplementedError


def learning_curve(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_valid: np.ndarray,
    y_valid: np.ndarray,
    sizes: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return `(train_errors, valid_errors)`, each with one entry for each size.

    For each size, in the order given:

    1. Fit a linear model by least squares on the first `size` training rows.
    2. Its training error is the mean squared error on those same rows.
    3. Its validation error is the mean squared error on all validation rows.

    Both matrices have k columns. Use them as they are: any powers are already in
    them. Each size is at least k + 1, and at most the number of training rows.

    In the example, the first two rows give the line y = x, and all three give
    y = 1/3. At the validation row these miss by 2 and by 2/3.

    >>> X, y = np.array([[0.0], [1.0], [2.0]]), np.array([0.0, 1.0, 0.0])
    >>> errors = learning_curve(X, y, np.array([[3.0]]), np.array([1.0]), np.array([2, 3]))
    >>> np.round(errors, 4).tolist()
    [[0.0, 0.2222], [4.0, 0.4444]]
    """
    raise NotImplementedError
