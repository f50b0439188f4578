"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def mae__only_the_misses(y_true, y_pred):
    """Wrong when some prediction is exactly right."""
    errors = np.abs(y_true - y_pred)
    misses = errors[errors > 0]
    return misses.mean() if misses.size else 0.0


def mae__matches_dtype(y_true, y_pred):
    """Wrong when the targets are integers and the predictions are fractional."""
    return np.abs(y_true - y_pred.astype(y_true.dtype)).mean()


def mse__bias_plus_variance(y_true, y_pred):
    """Wrong when there is a single row."""
    errors = y_true - y_pred
    n = len(errors)
    return errors.mean() ** 2 + errors.var(ddof=1) * (n - 1) / n


def mse__single_precision(y_true, y_pred):
    """Wrong when the errors are small compared with the values."""
    errors = y_true.astype(np.float32) - y_pred.astype(np.float32)
    return np.mean(errors.astype(float) ** 2)


def rmse__rescaled_by_largest(y_true, y_pred):
    """Wrong when every prediction is exactly right."""
    errors = np.abs(y_true - y_pred)
    largest = errors.max()
    return largest * np.sqrt(np.mean((errors / largest) ** 2))


def rmse__rounded_before_root(y_true, y_pred):
    """Wrong when the errors are around a millionth."""
    return np.sqrt(round(float(np.mean((y_true - y_pred) ** 2)), 12))


def r2__nearly_constant_guard(y_true, y_pred):
    """Wrong when the targets have a tiny spread."""
    total = np.sum((y_true - y_true.mean()) ** 2)
    if np.isclose(total, 0):
        return 0.0
    return 1 - np.sum((y_true - y_pred) ** 2) / total


def r2__constant_forecast_is_zero(y_true, y_pred):
    """Wrong when all predictions equal one number other than the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - np.sum((y_true - y_pred) ** 2) / total


def mape__machine_epsilon_floor(y_true, y_pred):
    """Wrong when a target is nearer to zero than the machine epsilon."""
    size = np.maximum(np.abs(y_true), np.finfo(float).eps)
    return 100 * np.mean(np.abs(y_true - y_pred) / size)


def mape__divides_in_place(y_true, y_pred):
    """Wrong when both vectors hold integers."""
    errors = y_true - y_pred
    errors /= y_true
    return 100 * np.abs(errors).mean()
