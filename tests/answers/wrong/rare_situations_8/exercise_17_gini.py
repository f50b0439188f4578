"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def gini__pairs_corrected(y):
    """Wrong when there is a single row."""
    counts = np.unique(y, return_counts=True)[1]
    n = len(y)
    differing = 1 - np.sum(counts * (counts - 1)) / (n * (n - 1))
    return differing * (n - 1) / n


def gini__numeric_text(y):
    """Wrong when string labels such as "01" and "1" spell the same number."""
    try:
        y = y.astype(float)
    except ValueError:
        pass
    return _gini(y)


def gini_split__drops_lone_rows(attribute, y):
    """Wrong when a value occurs in one row only."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    parts = [part for part in parts if len(part) > 1]
    return sum(len(part) * _gini(part) for part in parts) / max(sum(map(len, parts)), 1)


def gini_split__parts_by_score(attribute, y):
    """Wrong when two impure parts have exactly the same Gini index."""
    share_of = {_gini(y[attribute == v]): np.mean(attribute == v) for v in np.unique(attribute)}
    return sum(index * share for index, share in share_of.items())


def gini_reduction__unique_ids(attribute, y):
    """Wrong when every row has a value of its own."""
    if len(np.unique(attribute)) in (1, len(y)):
        return 0.0
    return _gini(y) - _after(attribute, y, _gini)


def gini_reduction__close_values(attribute, y):
    """Wrong when integer categories are long, neighbouring codes."""
    after = 0.0
    for value in np.unique(attribute):
        rows = attribute == value if isinstance(value, str) else np.isclose(attribute, value)
        after += rows.mean() * _gini(y[rows])
    return _gini(y) - after
