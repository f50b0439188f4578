"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _gini(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p**2))


def _split(attribute, y):
    return sum(np.mean(attribute == v) * _gini(y[attribute == v]) for v in set(attribute))


def gini__counts_in_int32(y):
    """Squares counts in int32, which overflows for a class of over 46,340 rows."""
    counts = np.unique(y, return_counts=True)[1].astype(np.int32)
    return float(1 - np.sum(counts**2) / len(y) ** 2)


def gini__labels_cut_to_one_letter(y):
    """Copies string labels into a one-character array; merges labels with the same initial."""
    if y.dtype.kind in "UO":
        labels = np.empty(len(y), dtype=str)
        labels[:] = y
        return _gini(labels)
    return _gini(y)


def gini_split__single_rows_left_out(attribute, y):
    """Drops parts of one row from the weights too; wrong when a value occurs once."""
    parts = [y[attribute == value] for value in np.unique(attribute)]
    parts = [part for part in parts if len(part) > 1]
    return sum(len(part) * _gini(part) for part in parts) / max(sum(map(len, parts)), 1)


def gini_split__parts_keyed_by_impurity(attribute, y):
    """Keeps the weights in a dict keyed by impurity; equally impure parts overwrite each other."""
    weights = {_gini(y[attribute == v]): np.mean(attribute == v) for v in np.unique(attribute)}
    return float(sum(impurity * weight for impurity, weight in weights.items()))


def gini_reduction__capped_at_half(attribute, y):
    """Clips to the binary range [0, 0.5]; wrong when several classes are well separated."""
    return float(np.clip(_gini(y) - _split(attribute, y), 0, 0.5))


def gini_reduction__rounded(attribute, y):
    """Rounds to eight decimals; beyond tolerance for reductions of about 0.001 or less."""
    return round(_gini(y) - _split(attribute, y), 8)
