"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def mae__takes_absolute_of_mean(y_true, y_pred):
    """Takes the absolute of the mean."""
    return float(np.abs(np.mean(y_true - y_pred)))


def mae__takes_median_error(y_true, y_pred):
    """Takes the median error."""
    return float(np.median(np.abs(y_true - y_pred)))


def mae__casts_predictions_to_target_dtype(y_true, y_pred):
    """Casts predictions to the target dtype."""
    return float(np.mean(np.abs(y_true - y_pred.astype(y_true.dtype))))


def mse__sums_squares(y_true, y_pred):
    """Sums the squares."""
    return float(np.sum((y_true - y_pred) ** 2))


def mse__takes_variance_of_errors(y_true, y_pred):
    """Takes the variance of the errors."""
    return float(np.var(y_true - y_pred))


def mse__rounds_to_six_decimals(y_true, y_pred):
    """Rounds to six decimals."""
    return float(np.mean((y_true - y_pred) ** 2).round(6))


def rmse__takes_root_before_mean(y_true, y_pred):
    """Takes the root before the mean."""
    return float(np.mean(np.sqrt((y_true - y_pred) ** 2)))


def rmse__divides_by_n_outside_root(y_true, y_pred):
    """Divides by n outside the root."""
    return float(np.sqrt(np.sum((y_true - y_pred) ** 2)) / len(y_true))


def rmse__adds_epsilon_under_root(y_true, y_pred):
    """Adds an epsilon under the root."""
    return float(np.sqrt(np.mean((y_true - y_pred) ** 2) + 1e-12))


def r2__centres_on_mean_prediction(y_true, y_pred):
    """Centres on the mean prediction."""
    sse = np.sum((y_true - y_pred) ** 2)
    sst = np.sum((y_true - y_pred.mean()) ** 2)
    return float(1 - sse / sst)


def r2__clips_negative_scores(y_true, y_pred):
    """Clips negative scores."""
    sse = np.sum((y_true - y_pred) ** 2)
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return float(max(0, 1 - sse / sst))


def r2__floors_denominator_at_epsilon(y_true, y_pred):
    """Floors the denominator at an epsilon."""
    sse = np.sum((y_true - y_pred) ** 2)
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - sse / max(sst, 1e-12))


def mape__returns_fraction(y_true, y_pred):
    """Returns a fraction."""
    return float(np.mean(np.abs(y_true - y_pred) / np.abs(y_true)))


def mape__divides_by_signed_target(y_true, y_pred):
    """Divides by the signed target."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / y_true))


def mape__floors_tiny_targets_at_epsilon(y_true, y_pred):
    """Floors tiny targets at an epsilon."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), 1e-10)))
