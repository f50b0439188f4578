"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def mae__absolute_of_mean(y_true, y_pred):
    """Takes the absolute value after averaging."""
    e = y_true.astype(float) - y_pred
    return abs(e.mean())


def mae__sum(y_true, y_pred):
    """Sums instead of averaging."""
    e = y_true.astype(float) - y_pred
    return np.sum(np.abs(e))


def mae__median(y_true, y_pred):
    """Takes the median error."""
    e = y_true.astype(float) - y_pred
    return np.median(np.abs(e))


def mae__absolute_inputs(y_true, y_pred):
    """Takes absolute values before subtracting too."""
    e = np.abs(y_true) - np.abs(y_pred)
    return np.mean(np.abs(e))


def mae__rounded(y_true, y_pred):
    """Rounds to six decimals."""
    e = y_true.astype(float) - y_pred
    return round(np.mean(np.abs(e)), 6)


def mse__square_of_mean(y_true, y_pred):
    """Squares the mean error."""
    e = y_true.astype(float) - y_pred
    return e.mean() ** 2


def mse__sum(y_true, y_pred):
    """Sums instead of averaging."""
    e = y_true.astype(float) - y_pred
    return np.sum(e**2)


def mse__half(y_true, y_pred):
    """Divides by 2n."""
    e = y_true.astype(float) - y_pred
    return np.mean(e**2) / 2


def mse__rounded(y_true, y_pred):
    """Rounds to six decimals."""
    e = y_true.astype(float) - y_pred
    return round(np.mean(e**2), 6)


def rmse__no_root(y_true, y_pred):
    """Forgets the root."""
    e = y_true.astype(float) - y_pred
    return np.mean(e**2)


def rmse__divides_after_root(y_true, y_pred):
    """Divides by n outside the root."""
    e = y_true.astype(float) - y_pred
    return np.sqrt(e @ e) / len(e)


def rmse__deviation(y_true, y_pred):
    """Takes the deviation of the errors."""
    e = y_true.astype(float) - y_pred
    return e.std()


def rmse__epsilon(y_true, y_pred):
    """Adds an epsilon under the root."""
    e = y_true.astype(float) - y_pred
    return np.sqrt(np.mean(e**2) + 1e-12)


def r2__swapped(y_true, y_pred):
    """Uses the spread of the predictions."""
    e, d = y_true.astype(float) - y_pred, y_pred - y_pred.mean()
    return 1 - e @ e / (d @ d)


def r2__squared_correlation(y_true, y_pred):
    """Returns the squared correlation."""
    return np.corrcoef(y_true, y_pred)[0, 1] ** 2


def r2__explained_variance(y_true, y_pred):
    """Ignores the mean of the errors."""
    e, d = y_true.astype(float) - y_pred, y_true - y_true.mean()
    return 1 - e.var() / d.var()


def r2__clipped(y_true, y_pred):
    """Never goes below zero."""
    e, d = y_true.astype(float) - y_pred, y_true - y_true.mean()
    return max(0.0, 1 - e @ e / (d @ d))


def r2__epsilon(y_true, y_pred):
    """Adds an epsilon to the denominator."""
    e, d = y_true.astype(float) - y_pred, y_true - y_true.mean()
    return 1 - e @ e / (d @ d + 1e-12)


def mape__fraction(y_true, y_pred):
    """Returns a fraction."""
    return np.mean(np.abs(y_true - y_pred) / np.abs(y_true))


def mape__by_prediction(y_true, y_pred):
    """Divides by the prediction."""
    return 100 * np.mean(np.abs(y_true - y_pred) / np.abs(y_pred))


def mape__ratio_of_sums(y_true, y_pred):
    """Divides total error by total target."""
    return 100 * np.abs(y_true - y_pred).sum() / np.abs(y_true).sum()


def mape__signed_target(y_true, y_pred):
    """Divides by the signed target."""
    return 100 * np.mean(np.abs(y_true - y_pred) / y_true)


def mape__floored_target(y_true, y_pred):
    """Floors the denominator at an epsilon."""
    return 100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), 1e-8))
