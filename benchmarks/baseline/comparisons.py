"""Exercise 07 compared by hand, for plain pytest and for every peer. It uses no mlgrade.

cases.pickle holds mlgrade's own inputs, and for the "stored answers" runs the answers too.
"""

import math
import pickle
from pathlib import Path
from typing import Any

CASES = pickle.loads(Path(__file__).with_name("cases.pickle").read_bytes())
LIVE = CASES["mae"][0][2] is None

if LIVE:
    from sklearn import metrics

    def _mape(y_true: Any, y_pred: Any) -> float:
        unit = abs(y_true).min()
        return 100 * metrics.mean_absolute_percentage_error(y_true / unit, y_pred / unit)

    ORACLES = {
        "mae": metrics.mean_absolute_error,
        "mse": metrics.mean_squared_error,
        "rmse": metrics.root_mean_squared_error,
        "r2": metrics.r2_score,
        "mape": _mape,
    }


def agrees(name: str, function: Any) -> bool:
    for y_true, y_pred, stored in CASES[name]:
        expected = ORACLES[name](y_true, y_pred) if LIVE else stored
        if not math.isclose(function(y_true, y_pred), expected, rel_tol=1e-6, abs_tol=1e-9):
            return False
    return True
