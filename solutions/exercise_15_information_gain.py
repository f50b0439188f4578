"""Entropy and information gain: reference solution."""

import numpy as np


def entropy(y: np.ndarray) -> float:
    shares = np.unique(y, return_counts=True)[1] / len(y)
    return float(-shares @ np.log2(shares))


def expected_info(attribute: np.ndarray, y: np.ndarray) -> float:
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * entropy(part) for part in parts) / len(y)


def information_gain(attribute: np.ndarray, y: np.ndarray) -> float:
    return entropy(y) - expected_info(attribute, y)
