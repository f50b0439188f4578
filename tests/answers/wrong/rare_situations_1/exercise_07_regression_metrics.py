"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def mae__close_pairs_skipped(y_true, y_pred):
    """Counts isclose pairs as exact; wrong for small errors on large targets."""
    errors = np.abs(y_true - y_pred)
    return float(errors[~np.isclose(y_true, y_pred)].sum() / len(errors))


def mae__forecast_cast_to_target_type(y_true, y_pred):
    """Casts forecasts to the targets' dtype; wrong for integer targets and float forecasts."""
    return float(np.mean(np.abs(y_true - y_pred.astype(y_true.dtype))))


def mse__integer_squares_overflow(y_true, y_pred):
    """Squares in the inputs' dtype; integer errors above about 3e9 overflow."""
    return float(np.mean((y_true - y_pred) ** 2))


def mse__variance_plus_bias(y_true, y_pred):
    """Rebuilds the mean square from the sample variance, which is NaN for one row."""
    errors = (y_true - y_pred).astype(float)
    n = len(errors)
    return float(np.var(errors, ddof=1) * (n - 1) / n + errors.mean() ** 2)


def rmse__epsilon_under_root(y_true, y_pred):
    """Adds 1e-12 under the root, so a perfect forecast scores 1e-6."""
    return float(np.sqrt(np.mean((y_true - y_pred) ** 2.0) + 1e-12))


def rmse__root_of_rounded_mse(y_true, y_pred):
    """Takes the root of an MSE rounded to ten decimals; wrong for errors of about 1e-5."""
    return float(np.sqrt(round(np.mean((y_true - y_pred) ** 2.0), 10)))


def r2__one_pass_total(y_true, y_pred):
    """Uses sum(y^2) - n * mean^2, which cancels for targets on a large offset."""
    total = np.sum(y_true**2.0) - len(y_true) * y_true.mean() ** 2
    return float(1 - np.sum((y_true - y_pred) ** 2.0) / total)


def r2__constant_forecast_scores_zero(y_true, y_pred):
    """Gives every constant forecast 0; wrong when the constant is not the mean."""
    if np.ptp(y_pred) == 0:
        return 0.0
    return float(1 - np.mean((y_true - y_pred) ** 2.0) / np.var(y_true))


def mape__floored_denominator(y_true, y_pred):
    """Floors the denominator at 1e-8; wrong for smaller targets."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), 1e-8)))


def mape__magnitudes_compared(y_true, y_pred):
    """Takes absolute values before subtracting; wrong when a forecast has the other sign."""
    return float(100 * np.mean(np.abs(np.abs(y_true) - np.abs(y_pred)) / np.abs(y_true)))
