"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def mae__root_of_square(y_true, y_pred):
    """Wrong when an error is beyond 1e154."""
    return np.sqrt(_f(y_true - y_pred) ** 2).mean()


def mae__align_dtype(y_true, y_pred):
    """Wrong when the predictions are integers and the targets are not."""
    y_true = np.asarray(y_true, dtype=y_pred.dtype)
    return np.abs(y_true - y_pred).mean()


def mse__single_precision(y_true, y_pred):
    """Wrong when large values differ only slightly."""
    return np.mean((_f(y_true.astype(np.float32) - y_pred.astype(np.float32))) ** 2)


def mse__bias_plus_variance(y_true, y_pred):
    """Wrong when there is a single row."""
    e = _f(y_true - y_pred)
    return e.mean() ** 2 + e.var(ddof=1) * (len(e) - 1) / len(e)


def rmse__scaled_by_max(y_true, y_pred):
    """Wrong when the largest signed error is exactly 0 and another is negative."""
    e = _f(y_true - y_pred)
    top = e.max()
    return abs(top) * np.sqrt(np.mean((e / top) ** 2)) if top else 0.0


def rmse__safe_root(y_true, y_pred):
    """Wrong when the errors are below about 1e-6 but not zero."""
    m = np.mean((y_true - y_pred) ** 2)
    return np.sqrt(m) if m > 1e-12 else 0.0


def r2__constant_forecast(y_true, y_pred):
    """Wrong when the predictions are one constant other than the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    sse = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - sse / total


def r2__perfect_shortcut(y_true, y_pred):
    """Wrong when the errors are tiny next to the level of the targets."""
    if np.allclose(y_true, y_pred, rtol=1e-8, atol=0):
        return 1.0
    sse = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - sse / total


def mape__machine_epsilon(y_true, y_pred):
    """Wrong when a target is smaller than machine epsilon."""
    return 100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps))


def mape__ratio_of_sizes(y_true, y_pred):
    """Wrong when a prediction and its target have opposite signs."""
    return 100 * np.mean(np.abs(1 - np.abs(y_pred / y_true)))
