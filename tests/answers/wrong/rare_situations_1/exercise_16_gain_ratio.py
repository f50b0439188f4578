"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _gain(attribute, y):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return _entropy(y) - sum(len(part) / len(y) * _entropy(part) for part in parts)


def split_info__zero_replaced_by_one(attribute):
    """Builds the division guard in, so a constant attribute gives 1 instead of 0."""
    return _entropy(attribute) or 1.0


def split_info__case_folded(attribute):
    """Lower-cases the categories, merging ones such as 'a' and 'A'."""
    return _entropy([str(value).lower() for value in attribute])


def gain_ratio__small_split_info_is_zero(attribute, y):
    """Takes split information under 0.05 for zero; wrong for one odd row among 200."""
    info = _entropy(attribute)
    return _gain(attribute, y) / info if info > 0.05 else 0.0


def gain_ratio__identifier_scores_zero(attribute, y):
    """Scores 0 for an attribute whose values are all different."""
    if len(set(attribute)) in (1, len(attribute)):
        return 0.0
    return _gain(attribute, y) / _entropy(attribute)
