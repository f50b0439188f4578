"""AdaBoost: reference solution."""

import numpy as np


def _predict(stump: tuple[int, float, int], X: np.ndarray) -> np.ndarray:
    feature, threshold, sign = stump
    return np.where(X[:, feature] > threshold, sign, -sign)


def stump_weight(error: float) -> float:
    return float(np.log((1 - error) / error) / 2)


def reweight(weights: np.ndarray, y: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    alpha = stump_weight(weights[predicted != y].sum())
    changed = weights * np.exp(np.where(predicted != y, alpha, -alpha))
    return changed / changed.sum()


def best_stump(X: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[int, float, int]:
    stumps = [
        (feature, float(threshold), sign)
        for feature, column in enumerate(X.T)
        for threshold in np.unique(column)
        for sign in (1, -1)
    ]
    return min(stumps, key=lambda stump: weights[_predict(stump, X) != y].sum())


def adaboost_predict(
    stumps: list[tuple[int, float, int]], alphas: np.ndarray, X: np.ndarray
) -> np.ndarray:
    totals = alphas @ np.array([_predict(stump, X) for stump in stumps])
    return np.where(totals > 0, 1, -1)
