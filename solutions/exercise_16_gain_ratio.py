"""Gain ratio: reference solution."""

import numpy as np


def split_info(attribute: np.ndarray) -> float:
    shares = np.unique(attribute, return_counts=True)[1] / len(attribute)
    return float(-shares @ np.log2(shares))


def gain_ratio(attribute: np.ndarray, y: np.ndarray) -> float:
    information = split_info(attribute)
    if information == 0:
        return 0.0
    # The split information of a vector of labels is its entropy.
    parts = [y[attribute == value] for value in np.unique(attribute)]
    remaining = sum(len(part) * split_info(part) for part in parts) / len(y)
    return (split_info(y) - remaining) / information
