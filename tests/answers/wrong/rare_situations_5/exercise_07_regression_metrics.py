"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def mae__common_dtype(y_true, y_pred):
    """Wrong when targets are integers and predictions are fractional."""
    return np.mean(np.abs(y_true - y_pred.astype(y_true.dtype)))


def mae__two_sided_means(y_true, y_pred):
    """Wrong when no error is negative, or none is positive."""
    errors = y_true - y_pred
    above = errors >= 0
    return above.mean() * errors[above].mean() - (~above).mean() * errors[~above].mean()


def mse__bias_plus_variance(y_true, y_pred):
    """Wrong when there is a single row."""
    errors, n = y_true - y_pred, len(y_true)
    return errors.mean() ** 2 + errors.var(ddof=1) * (n - 1) / n


def mse__single_precision(y_true, y_pred):
    """Wrong when large targets have small errors."""
    errors = np.asarray(y_true, dtype=np.float32) - np.asarray(y_pred, dtype=np.float32)
    return float(np.mean(errors.astype(float) ** 2))


def rmse__scaled_by_largest(y_true, y_pred):
    """Wrong when every prediction is exact."""
    errors = np.abs(y_true - y_pred)
    return errors.max() * np.sqrt(np.mean((errors / errors.max()) ** 2))


def rmse__epsilon_in_root(y_true, y_pred):
    """Wrong when the errors are about a millionth or smaller."""
    return np.sqrt(np.mean((y_true - y_pred) ** 2) + 1e-12)


def r2__close_to_constant(y_true, y_pred):
    """Wrong when the targets vary by very little."""
    total = np.sum((y_true - y_true.mean()) ** 2)
    if np.isclose(total, 0):
        return 0.0
    return 1 - np.sum((y_true - y_pred) ** 2) / total


def r2__constant_forecast(y_true, y_pred):
    """Wrong when the predictions are all equal, but not to the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - np.sum((y_true - y_pred) ** 2) / total


def mape__library_floor(y_true, y_pred):
    """Wrong when a target is closer to 0 than the machine epsilon."""
    return 100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps))


def mape__integer_reciprocal(y_true, y_pred):
    """Wrong when the targets are integers."""
    return 100 * np.mean(np.abs(y_true - y_pred) * np.reciprocal(np.abs(y_true)))
