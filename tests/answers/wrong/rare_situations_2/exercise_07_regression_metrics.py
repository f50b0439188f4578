"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def mae__unsigned(y_true, y_pred):
    """Wrong when both vectors are unsigned integers."""
    return float(np.mean(np.abs(y_true - y_pred)))


def mae__close_is_exact(y_true, y_pred):
    """Wrong when errors are small beside large targets."""
    y_pred = np.where(np.isclose(y_true, y_pred), y_true, y_pred)
    return float(np.mean(np.abs(y_true.astype(float) - y_pred)))


def mse__cast_prediction(y_true, y_pred):
    """Wrong when targets are integers and predictions are not."""
    return float(np.mean((y_true.astype(float) - y_pred.astype(y_true.dtype)) ** 2))


def mse__by_target(y_true, y_pred):
    """Wrong when a target value repeats, as pairs go through a dict."""
    pairs = dict(zip(y_true.tolist(), y_pred.tolist()))
    return sum((t - p) ** 2 for t, p in pairs.items()) / len(pairs)


def rmse__floor_under_root(y_true, y_pred):
    """Wrong when the error is zero or tiny."""
    return float(np.sqrt(max(np.mean((y_true.astype(float) - y_pred) ** 2), 1e-16)))


def rmse__narrow_square(y_true, y_pred):
    """Wrong when squared errors overflow 16-bit integers."""
    return float(np.sqrt(np.mean((y_true - y_pred) ** 2)))


def r2__constant_model(y_true, y_pred):
    """Wrong when the predictions are constant but not the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    total = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - np.sum((y_true.astype(float) - y_pred) ** 2) / total)


def r2__total_floor(y_true, y_pred):
    """Wrong when the targets are tiny."""
    total = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - np.sum((y_true.astype(float) - y_pred) ** 2) / max(total, np.finfo(float).eps))


def mape__library_epsilon(y_true, y_pred):
    """Wrong when a target is below machine epsilon."""
    return float(
        100
        * np.mean(
            np.abs(y_true.astype(float) - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps)
        )
    )


def mape__either_zero(y_true, y_pred):
    """Wrong when a prediction is exactly 0."""
    keep = (y_true != 0) & (y_pred != 0)
    y_true, y_pred = y_true[keep], y_pred[keep]
    return float(100 * np.mean(np.abs(y_true.astype(float) - y_pred) / np.abs(y_true)))
