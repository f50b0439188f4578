"""Regularized losses

A model with many features can fit the noise in its training rows, typically with
large weights that nearly cancel. Regularization adds a price for large weights
to the error, so that a weight has to earn its size. The number `lam` (λ) sets the
price: at 0 we have least squares, and as it grows the best model gets flatter.

Ridge charges the squares of the weights. That punishes large weights hard and
small ones hardly at all. Lasso charges the absolute values, so the last bit of a
weight costs as much as the first, and weak features end up at exactly zero.

The intercept only sets the level of the predictions, and is never penalised. In
this course the penalty is inside the 1/n: add it to SSE first, then divide.

    SSE = Σ (y[i] − (w[0] + Σⱼ w[j + 1] · X[i, j]))²

A worked example
----------------
One feature x = (1, 2) has the targets (4, 1). With w = (5, −3) the predictions are
(2, −1), so both residuals are 2 and SSE is 8. With lam = 2:

    Lasso = (8 + 2 · 3) / 2 = 7
    Ridge = (8 + 2 · 9) / 2 = 13

Only the weight −3 is charged, and not the intercept 5.

Details
-------
`X` is n × k, with no column of ones. `w` has k + 1 weights, the intercept first.
Weights may be negative, and `lam` ≥ 0.

Check your work with:  mlgrade check exercise_08
"""

import numpy as np


def lasso_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> float:
    """Return the loss with the L1 penalty.

        (SSE + lam · (|w[1]| + … + |w[k]|)) / n

    >>> result = lasso_loss(np.array([[1], [2]]), np.array([4, 1]), np.array([5, -3]), 2.0)
    >>> round(float(result), 4)
    7.0
    """
    raise NotImplementedError


def ridge_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> float:
    """Return the loss with the L2 penalty.

        (SSE + lam · (w[1]² + … + w[k]²)) / n

    There is no square root and no factor ½.

    >>> result = ridge_loss(np.array([[1], [2]]), np.array([4, 1]), np.array([5, -3]), 2.0)
    >>> round(float(result), 4)
    13.0
    """
    raise NotImplementedError
