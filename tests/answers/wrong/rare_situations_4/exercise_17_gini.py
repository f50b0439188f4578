"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def gini__normalised_text(y):
    """Wrong when labels differ only in case or surrounding spaces."""
    y = np.array([str(v).strip().lower() for v in y])
    return _gini(y)


def gini__byte_codes(y):
    """Wrong when there are more than 256 classes."""
    y = np.unique(y, return_inverse=True)[1].astype(np.uint8)
    return _gini(y)


def gini_split__keyed_by_impurity(attribute, y):
    """Wrong when two impure parts have exactly the same Gini index."""
    weights = {_gini(y[attribute == v]): np.mean(attribute == v) for v in np.unique(attribute)}
    return sum(g * share for g, share in weights.items())


def gini_split__close_categories(attribute, y):
    """Wrong when integer categories are large and close together."""
    match = np.isclose if attribute.dtype.kind == "i" else np.equal
    return sum(
        np.mean(attribute == v) * _gini(y[match(attribute, v)]) for v in np.unique(attribute)
    )


def gini_reduction__nearly_pure(attribute, y):
    """Wrong when the labels' Gini index is positive but below 0.001."""
    if _gini(y) < 1e-3:
        return 0.0
    return _gini(y) - _parts(attribute, y, _gini)


def gini_reduction__missing_code(attribute, y):
    """Wrong when -1 is a category."""
    if attribute.dtype.kind == "i":
        y, attribute = y[attribute != -1], attribute[attribute != -1]
    return _gini(y) - _parts(attribute, y, _gini)
