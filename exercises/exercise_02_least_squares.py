"""Least squares

The mean squared residual Q of a linear model is a bowl-shaped function of the
weights. A partial derivative is the slope of Q when only one weight changes. At the
bottom of the bowl all these slopes are zero, and those conditions are linear
equations. So the best weights can be computed directly, with no search.

For a line a + b · x, the residuals are r = y − a − b · x. Setting the derivatives
of Σ r² with respect to a and b to zero gives

    Σ r = 0
    Σ r · x = 0

The first says that the line passes through the point of means, which fixes a. Put
that a into the second, and you get the slope of the first task. With more features
there is one such equation for each weight: together, the normal equations.

A worked example
----------------
For x = (0, 1, 2) and y = (1, 2, 6), the means are 1 and 3.

    x − 1    y − 3    product    (x − 1)²
     −1       −2         2          1
      0       −1         0          0
      1        3         3          1

    slope = (2 + 0 + 3) / (1 + 0 + 1) = 2.5
    intercept = 3 − 2.5 · 1 = 0.5

In NumPy, `A.T` is Aᵀ, the matrix A with its rows written as columns. `A @ B` multiplies
matrices, `np.ones(n)` is a vector of ones, `np.column_stack` puts columns side by side,
and `np.linalg.solve(M, b)` solves M · w = b.

Details
-------
The best fit is always unique. The data are not scaled, but never so extreme that
the formulas below lose the answer.

Check your work with:  mlgrade check exercise_02
"""

import numpy as np


def fit_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Return `(intercept, slope)` of the line with the least squared error.

        slope = (Σxy − Σx · Σy / n) / (Σx² − (Σx)² / n)
              = Σ (x − mean(x)) · (y − mean(y)) / Σ (x − mean(x))²
        intercept = mean(y) − slope · mean(x)

    `x` and `y` are vectors of the same length n ≥ 2. `x` is never constant; `y`
    may be. Mind the denominator: (Σx)² is divided by n, not multiplied by it.
    The second form of the slope suffers less from rounding.

    >>> w = fit_line(np.array([0, 1, 2]), np.array([1, 2, 6]))
    >>> np.round(w, 4).tolist()
    [0.5, 2.5]
    """
    raise NotImplementedError


def fit_linear(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the weights `w`, of shape (k + 1,), with the least squared error.

    `X` is n × k, with k ≥ 1 and n ≥ k + 1, and `y` has n entries. The model is
    w[0] + Σⱼ w[j + 1] · X[i, j], so the intercept comes first. `X` has no column
    of ones. If A is `X` with such a column in front, `w` solves the normal equations

        AᵀA · w = Aᵀy

    The columns of A are always linearly independent. Any method is right, and
    you may use `np.linalg`.

    >>> X = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
    >>> np.round(fit_linear(X, np.array([1, 3, 4, 8])), 4).tolist()
    [0.5, 3.0, 4.0]
    """
    raise NotImplementedError
