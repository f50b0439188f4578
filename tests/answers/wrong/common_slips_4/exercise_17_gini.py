"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p**2))


def _after(a, y, impurity):
    return float(sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a)))


def gini__returns_purity(y):
    """Returns the purity."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.sum(p**2))


def gini__uses_binary_formula(y):
    """Uses the binary formula."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(2 * p[0] * (1 - p[0]))


def gini__rounds_class_fractions(y):
    """Rounds the class fractions."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p.round(4) ** 2))


def gini_split__weights_parts_equally(attribute, y):
    """Weights the parts equally."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(1 / len(parts) * _g(p) for p in parts)


def gini_split__uses_only_two_parts(attribute, y):
    """Uses only two parts."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(len(p) / len(y) * _g(p) for p in parts[:2])


def gini_split__leaves_single_rows_out_of_total(attribute, y):
    """Leaves single rows out of the total."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(len(p) / max(1, sum(len(q) for q in parts if len(q) > 1)) * _g(p) for p in parts)


def gini_reduction__starts_from_one_half(attribute, y):
    """Starts from one half."""
    return 0.5 - _after(attribute, y, _g)


def gini_reduction__swaps_attribute_and_labels_in_split(attribute, y):
    """Swaps attribute and labels in the split."""
    return _g(y) - _after(y, attribute, _g)


def gini_reduction__rounds_to_six_decimals(attribute, y):
    """Rounds to six decimals."""
    return round(_g(y) - _after(attribute, y, _g), 6)
