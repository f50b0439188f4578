"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def mae__median(y_true, y_pred):
    """Takes the median error."""
    return float(np.median(np.abs(y_true - y_pred)))


def mae__difference_of_absolutes(y_true, y_pred):
    """Compares the magnitudes, ignoring signs."""
    return float(np.mean(np.abs(np.abs(y_true) - np.abs(y_pred))))


def mae__casts_predictions(y_true, y_pred):
    """Casts the predictions to the dtype of the targets."""
    return float(np.mean(np.abs(y_true - y_pred.astype(y_true.dtype))))


def mse__halved(y_true, y_pred):
    """Divides by 2n."""
    e = y_true - y_pred
    return float(np.mean(e**2) / 2)


def mse__square_of_mae(y_true, y_pred):
    """Squares the mean absolute error."""
    e = y_true - y_pred
    return float(np.mean(np.abs(e)) ** 2)


def mse__eight_decimals(y_true, y_pred):
    """Rounds to eight decimals."""
    e = y_true - y_pred
    return float(np.mean(e**2).round(8))


def rmse__n_outside_root(y_true, y_pred):
    """Divides by n after the root."""
    e = y_true - y_pred
    return float(np.sqrt(np.sum(e**2)) / len(e))


def rmse__deviation(y_true, y_pred):
    """Takes the deviation of the errors."""
    e = y_true - y_pred
    return float(np.sqrt(np.var(e)))


def rmse__epsilon_in_root(y_true, y_pred):
    """Adds an epsilon under the root."""
    e = y_true - y_pred
    return float(np.sqrt(np.mean(e**2) + 1e-12))


def r2__mean_of_predictions(y_true, y_pred):
    """Centres on the mean prediction."""
    sse = np.sum((y_true - y_pred) ** 2)
    sst = np.sum((y_true - y_pred.mean()) ** 2)
    return float(1 - sse / sst)


def r2__explained_share(y_true, y_pred):
    """Returns the explained variance, ignoring a constant bias."""
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - np.var(y_true - y_pred) * len(y_true) / sst)


def r2__close_to_zero_guard(y_true, y_pred):
    """Returns 0 when the total sum of squares is tiny."""
    sse = np.sum((y_true - y_pred) ** 2)
    sst = np.sum((y_true - y_true.mean()) ** 2)
    return 0.0 if np.isclose(sst, 0) else float(1 - sse / sst)


def mape__signed_target(y_true, y_pred):
    """Divides by the signed target."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / y_true))


def mape__pooled(y_true, y_pred):
    """Divides by the mean absolute target."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / np.abs(y_true).mean()))


def mape__floored_target(y_true, y_pred):
    """Floors the denominator at 1e-10."""
    return float(100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), 1e-10)))
