"""Model-written right answers, written from the stub alone."""

import numpy as np
import pandas as pd


def _predict(X, w):
    return [w[0] + sum(a * b for a, b in zip(w[1:], row)) for row in X.tolist()]


def predict__plain_loop(X, w):
    return _predict(X, w.tolist())


def predict__pandas(X, w):
    return pd.DataFrame(X).dot(w[1:]) + w[0]


def sum_squared_error__plain_loop(X, y, w):
    return sum((t - p) ** 2 for t, p in zip(y.tolist(), _predict(X, w.tolist())))


def error_function__pandas(X, y, w):
    residuals = pd.Series(y, dtype=float) - pd.DataFrame(X).dot(w[1:]) - w[0]
    return residuals.pow(2).mean()


def sum_squared_error__unconverted(X, y, w):
    """Squares integers without converting them."""
    r = y - (w[0] + X @ w[1:])
    return np.sum(r**2)
