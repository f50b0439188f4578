"""The logistic function: reference solution."""

import numpy as np


def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
    # log(1 + exp(-z)) is computed without overflow.
    return np.exp(-np.logaddexp(0, -z))


def logit(p: float | np.ndarray) -> float | np.ndarray:
    return np.log(p / (1 - p))


def predict_proba(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    scores = w[0] + X.astype(float) @ w[1:]
    return np.column_stack([sigmoid(-scores), sigmoid(scores)])
