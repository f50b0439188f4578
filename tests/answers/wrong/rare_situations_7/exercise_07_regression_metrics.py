"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def mae__over_and_under(y_true, y_pred):
    """Wrong when some predictions are exactly right."""
    e = y_true - y_pred
    over, under = -e[e < 0], e[e > 0]
    return (over.sum() + under.sum()) / max(len(over) + len(under), 1)


def mae__cast_to_truth(y_true, y_pred):
    """Wrong when the targets are integers and the predictions are fractional."""
    y_pred = np.asarray(y_pred, dtype=y_true.dtype)
    return float(np.mean(np.abs(y_true - y_pred)))


def mse__close_is_perfect(y_true, y_pred):
    """Wrong when all errors are small relative to large targets."""
    if np.allclose(y_true, y_pred):
        return 0.0
    return float(np.mean((y_true - y_pred) ** 2))


def mse__bias_plus_covariance(y_true, y_pred):
    """Wrong when there is a single row."""
    e = y_true - y_pred
    return float(e.mean() ** 2 + np.cov(e) * (len(e) - 1) / len(e))


def rmse__scaled_by_largest(y_true, y_pred):
    """Wrong when all predictions are exactly right."""
    e = y_true - y_pred
    top = np.abs(e).max()
    return float(top * np.sqrt(np.mean((e / top) ** 2)))


def rmse__epsilon_under_root(y_true, y_pred):
    """Wrong when the errors are below about 1e-4."""
    e = y_true - y_pred
    return float(np.sqrt(np.mean(e**2) + 1e-14))


def r2__constant_model_zero(y_true, y_pred):
    """Wrong when the prediction is a constant other than the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    residual = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - residual / total)


def r2__flat_target_guard(y_true, y_pred):
    """Wrong when the targets vary little relative to their level."""
    if np.allclose(y_true, y_true[0], atol=0):
        return 0.0
    residual = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - residual / total)


def mape__machine_epsilon_floor(y_true, y_pred):
    """Wrong when a target is smaller than machine epsilon."""
    return float(
        100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps))
    )


def mape__mask_both_zeros(y_true, y_pred):
    """Wrong when a prediction is exactly 0."""
    keep = (y_true != 0) & (y_pred != 0)
    y_true, y_pred = y_true[keep], y_pred[keep]
    return float(100 * np.mean(np.abs(y_true - y_pred) / np.abs(y_true)))
