"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def mae__median(y_true, y_pred):
    """Takes the median error."""
    return float(np.median(np.abs(y_true - y_pred)))


def mae__absolute_of_mean(y_true, y_pred):
    """Takes the absolute value after averaging."""
    return float(np.abs(np.mean(y_true - y_pred)))


def mae__difference_of_sizes(y_true, y_pred):
    """Compares magnitudes, which fails when signs differ."""
    return float(np.mean(np.abs(abs(y_true) - abs(y_pred))))


def mse__halved(y_true, y_pred):
    """Divides by 2n."""
    e = y_true - y_pred
    return float(np.mean(e**2) / 2)


def mse__variance_of_errors(y_true, y_pred):
    """Takes the variance of the errors."""
    e = y_true - y_pred
    return float(np.var(e))


def mse__rounded(y_true, y_pred):
    """Rounds to eight decimals."""
    e = y_true - y_pred
    return float(round(np.mean(e**2), 8))


def rmse__n_outside_root(y_true, y_pred):
    """Divides by n outside the root."""
    e = y_true - y_pred
    return float(np.linalg.norm(e) / len(e))


def rmse__root_first(y_true, y_pred):
    """Takes the root before the mean."""
    e = y_true - y_pred
    return float(np.mean(np.sqrt(e**2)))


def rmse__epsilon(y_true, y_pred):
    """Adds an epsilon under the root."""
    e = y_true - y_pred
    return float(np.sqrt(np.mean(e**2) + 1e-12))


def r2__mean_of_predictions(y_true, y_pred):
    """Centres on the mean prediction."""
    res = np.sum((y_true - y_pred) ** 2)
    tot = np.sum((y_true - y_pred.mean()) ** 2)
    return float(1 - res / tot)


def r2__explained_variance(y_true, y_pred):
    """Ignores a constant bias in the errors."""
    res = len(y_true) * np.var(y_true - y_pred)
    tot = np.sum((y_true - y_true.mean()) ** 2)
    return float(1 - res / tot)


def r2__isclose_guard(y_true, y_pred):
    """Returns 0 when the total sum is tiny."""
    res = np.sum((y_true - y_pred) ** 2)
    tot = np.sum((y_true - y_true.mean()) ** 2)
    return 0.0 if np.isclose(tot, 0) else float(1 - res / tot)


def mape__over_prediction(y_true, y_pred):
    """Divides by the prediction."""
    return float(100 * np.mean(abs(y_true - y_pred) / abs(y_pred)))


def mape__ratio_of_means(y_true, y_pred):
    """Divides by the mean size of the targets."""
    return float(100 * np.mean(abs(y_true - y_pred) / abs(y_true).mean()))


def mape__floored_target(y_true, y_pred):
    """Floors tiny targets."""
    return float(100 * np.mean(abs(y_true - y_pred) / np.maximum(abs(y_true), 1e-8)))
