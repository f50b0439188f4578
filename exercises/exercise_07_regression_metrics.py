"""Regression metrics

A regression model is judged by its errors, the gaps between the true targets
and its predictions. A metric turns those errors into one number, and each
metric makes its own choice about what matters.

The mean absolute error (MAE) counts every unit of error the same. The mean squared
error (MSE) squares the errors, so one large miss counts more than many small ones. Its
root (RMSE) is in the units of the target again. Two more metrics have no units. R²
compares the model with always predicting the mean. The mean absolute percentage error
(MAPE) compares each error with the size of its target.

A worked example
----------------
The targets are (2, 4, 6), and the predictions (3, 4, 4). So the errors are
(−1, 0, 2).

    MAE = (1 + 0 + 2) / 3 = 1
    MSE = (1 + 0 + 4) / 3 ≈ 1.667
    RMSE = √MSE ≈ 1.291

Always predicting the mean, 4, would give the squared errors (4, 0, 4). R² is the
share of those that the model removes.

    R² = 1 − 5 / 8 = 0.375
    MAPE = (100/3) · (1/2 + 0/4 + 2/6) ≈ 27.8

Details
-------
`y_true` and `y_pred` are vectors of the same length n ≥ 1. They may hold floats of
any size or small integers, of either sign.

Check your work with:  mlgrade check exercise_07
"""

import numpy as np


def mae(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the mean absolute error.

        MAE = (1/n) · Σ |y_true[i] − y_pred[i]|

    >>> result = mae(np.array([1, 2, 3]), np.array([2, 2, 1]))
    >>> round(float(result), 4)
    1.0
    """
    raise NotImplementedError


def mse(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the mean squared error.

        MSE = (1/n) · Σ (y_true[i] − y_pred[i])²

    >>> result = mse(np.array([1, 2, 3]), np.array([2, 2, 1]))
    >>> round(float(result), 4)
    1.6667
    """
    raise NotImplementedError


def rmse(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the root of the mean squared error.

        RMSE = √MSE

    >>> result = rmse(np.array([1, 2, 3]), np.array([2, 2, 1]))
    >>> round(float(result), 4)
    1.291
    """
    raise NotImplementedError


def r2(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the coefficient of determination.

        R² = 1 − Σ (y_true[i] − y_pred[i])² / Σ (y_true[i] − mean(y_true))²

    R² is 1 for perfect predictions and 0 for always predicting the mean. It has
    no lower bound: a model worse than the mean scores below 0. `y_true` is
    never constant.

    >>> result = r2(np.array([1, 2, 3]), np.array([3, 2, 1]))
    >>> round(float(result), 4)
    -3.0
    """
    raise NotImplementedError


def mape(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the mean absolute percentage error, in percent.

        MAPE = (100/n) · Σ |y_true[i] − y_pred[i]| / |y_true[i]|

    No target is zero, but targets may be negative or very close to zero.
    scikit-learn reports this metric as a fraction; this course uses percent.

    >>> result = mape(np.array([10, -20]), np.array([11, -10]))
    >>> round(float(result), 4)
    30.0
    """
    raise NotImplementedError
