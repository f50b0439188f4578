"""The Gini index: reference solution."""

import numpy as np


def gini(y: np.ndarray) -> float:
    shares = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - shares @ shares)


def gini_split(attribute: np.ndarray, y: np.ndarray) -> float:
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * gini(part) for part in parts) / len(y)


def gini_reduction(attribute: np.ndarray, y: np.ndarray) -> float:
    return gini(y) - gini_split(attribute, y)
