"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def mae__same_dtype(y_true, y_pred):
    """Wrong when the targets are integers and the predictions are not."""
    return np.mean(np.abs(y_true - np.asarray(y_pred, dtype=y_true.dtype)))


def mae__two_sided(y_true, y_pred):
    """Wrong when every error has the same sign."""
    errors = y_true - y_pred
    over = errors >= 0
    return over.mean() * errors[over].mean() - (~over).mean() * errors[~over].mean()


def mse__rescaled(y_true, y_pred):
    """Wrong when all predictions are exact."""
    errors = y_true - y_pred
    largest = np.abs(errors).max()
    return largest**2 * np.mean((errors / largest) ** 2)


def mse__set_of_pairs(y_true, y_pred):
    """Wrong when the same target and prediction occur together more than once."""
    return np.mean([(true - predicted) ** 2 for true, predicted in {*zip(y_true, y_pred)}])


def rmse__guarded_root(y_true, y_pred):
    """Wrong when the errors are tiny or zero."""
    return np.sqrt(np.mean((y_true - y_pred) ** 2) + 1e-12)


def rmse__mean_of_chunks(y_true, y_pred):
    """Wrong when there are over 1,000 rows and the last block is shorter."""
    squares = (y_true - y_pred) ** 2
    return np.sqrt(np.mean([squares[i : i + 1000].mean() for i in range(0, len(squares), 1000)]))


def r2__guarded_total(y_true, y_pred):
    """Wrong when the targets are tiny."""
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - np.sum((y_true - y_pred) ** 2) / max(total, 1e-10)


def r2__constant_model(y_true, y_pred):
    """Wrong when the predictions are constant, but not the mean of the targets."""
    if np.ptp(y_pred) == 0:
        return 0.0
    total = np.sum((y_true - y_true.mean()) ** 2)
    return 1 - np.sum((y_true - y_pred) ** 2) / total


def mape__floored(y_true, y_pred):
    """Wrong when a target is very close to zero."""
    return 100 * np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), 1e-8))


def mape__sizes_compared(y_true, y_pred):
    """Wrong when a prediction has the opposite sign of its target."""
    return 100 * np.mean(np.abs(1 - np.abs(y_pred / y_true)))
