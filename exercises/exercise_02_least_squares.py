"""Least squares

The mean squared residual Q of a linear model is a bowl-shaped function of the
weights. At the bottom of the bowl every partial derivative is zero, and those
conditions are linear equations. So the best weights can be computed directly,
with no search.

The equations say that the residuals sum to zero and are uncorrelated with every
feature: nothing that a linear model could use is left in them. One consequence
is that the fit passes through the point of means. You can therefore subtract
the means, find the slopes, and recover the intercept afterwards. That also
saves precision when the data lie far from zero.

In both tasks the best fit is unique, though it need not pass through the points.
The data are not scaled: they may be large or small, and of either sign. They are
never so extreme that the formulas below, used as they stand, lose the answer.

Arrays are NumPy arrays, and their numbers may have an integer or a float dtype.
Leave the arguments unchanged and do not round the results. Unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

Where an array is asked for, a list, a tuple or a pandas object will do.
You may import the standard library, NumPy, pandas and your own other files.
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

    >>> fit_line(np.array([0, 1, 2]), np.array([1, 2, 6]))
    (0.5, 2.5)
    """
    raise NotImplementedError


def fit_linear(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the weights `w`, of shape (k + 1,), with the least squared error.

    `X` is n × k, with k ≥ 1 and n ≥ k + 1, and `y` has n entries. The model is
    w[0] + Σⱼ w[j + 1] · X[i, j], so the intercept comes first. `X` has no column
    of ones. If A is `X` with one put in front, `w` solves the normal equations

        AᵀA · w = Aᵀy

    The columns of A are always linearly independent. Any method is right, and
    you may use `np.linalg`.

    >>> X = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
    >>> fit_linear(X, np.array([1, 3, 4, 8]))
    [0.5, 3.0, 4.0]
    """
    raise NotImplementedError
