"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def mae__zero_is_padding(y_true, y_pred):
    """Wrong when a target and its prediction are both 0."""
    e = np.abs(_f(y_true) - y_pred)
    used = (y_true != 0) | (y_pred != 0)
    return float(e[used].mean()) if used.any() else 0.0


def mae__close_shortcut(y_true, y_pred):
    """Wrong when all errors are tiny next to large targets."""
    if np.allclose(y_true, y_pred):
        return 0.0
    e = np.abs(_f(y_true) - y_pred)
    return float(e.mean())


def mse__mean_of_chunks(y_true, y_pred):
    """Wrong when there are over 256 rows and the last chunk is short."""
    e = _f(y_true) - y_pred
    return float(np.mean([np.mean(e[i : i + 256] ** 2) for i in range(0, len(e), 256)]))


def mse__casts_to_target(y_true, y_pred):
    """Wrong when the targets are integers and the predictions fractional."""
    e = _f(y_true) - y_pred.astype(y_true.dtype)
    return float(np.mean(e**2))


def rmse__floor_under_root(y_true, y_pred):
    """Wrong when the errors are below a millionth."""
    e = _f(y_true) - y_pred
    return float(np.sqrt(max(np.mean(e**2), 1e-12)))


def rmse__rescales_by_max(y_true, y_pred):
    """Wrong when the largest signed error is exactly 0 but others are not."""
    e = _f(y_true) - y_pred
    top = abs(e.max())
    return float(top * np.sqrt(np.mean((e / top) ** 2))) if top else 0.0


def r2__constant_forecast(y_true, y_pred):
    """Wrong when the prediction is a constant other than the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    sse = np.sum((_f(y_true) - y_pred) ** 2)
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - sse / sst)


def r2__floored_denominator(y_true, y_pred):
    """Wrong when the targets have a tiny spread."""
    sse = np.sum((_f(y_true) - y_pred) ** 2)
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - sse / max(sst, np.finfo(float).eps))


def mape__masks_both_zeros(y_true, y_pred):
    """Wrong when a prediction is exactly 0."""
    e = np.abs(_f(y_true) - y_pred) / np.abs(y_true)
    e = e[(y_true != 0) & (y_pred != 0)]
    return float(100 * e.mean()) if len(e) else 100.0


def mape__library_epsilon(y_true, y_pred):
    """Wrong when a target is smaller than machine epsilon."""
    e = np.abs(_f(y_true) - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps)
    return float(100 * e.mean())
