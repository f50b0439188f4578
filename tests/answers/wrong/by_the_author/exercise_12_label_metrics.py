"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def precision__nan_without_alarms(y_true, y_pred):
    """Returns nan on purpose, with no division by zero."""
    alarms = y_true[y_pred == 1]
    return np.mean(alarms) if len(alarms) else float("nan")


def recall__nan_without_positives(y_true, y_pred):
    """Returns nan on purpose, with no division by zero."""
    return np.mean(y_pred[y_true == 1]) if 1 in y_true else np.nan


def f1__nan_without_hits(y_true, y_pred):
    """Returns nan on purpose, with no division by zero."""
    hits = y_true @ y_pred
    return 2 * hits / (y_true.sum() + y_pred.sum()) if hits else np.nan
