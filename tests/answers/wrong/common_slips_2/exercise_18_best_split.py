"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / max(len(y), 1)
    return float(1 - np.sum(p**2))


def _score(c, y, measure):
    f = _g if measure == "gini" else _h
    gain = f(y) - sum(np.mean(c == v) * f(y[c == v]) for v in np.unique(c))
    if measure == "gain_ratio":
        return gain / _h(c) if _h(c) > 0 else 0.0
    return gain


def best_attribute__ratio_is_gain(X, y, measure):
    """Treats gain ratio as plain gain."""
    scores = [_score(c, y, measure.split("_")[0]) for c in X.T]
    return int(np.argmax(scores))


def best_attribute__gini_minimised(X, y, measure):
    """Minimises the Gini reduction."""
    scores = [_score(c, y, measure) for c in X.T]
    return int(np.argmin(scores) if measure == "gini" else np.argmax(scores))


def best_attribute__rounded_scores(X, y, measure):
    """Compares scores rounded to two decimals."""
    scores = [_score(c, y, measure) for c in X.T]
    return int(np.argmax(np.round(scores, 2)))


def best_split_point__unweighted(x, y):
    """Does not weight the sides."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts, key=lambda t: _g(y[x <= t]) + _g(y[x > t])))


def best_split_point__entropy(x, y):
    """Uses entropy instead of Gini."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(
        min(cuts, key=lambda t: np.sum(x <= t) * _h(y[x <= t]) + np.sum(x > t) * _h(y[x > t]))
    )


def best_split_point__repeats_as_candidates(x, y):
    """Takes midpoints of equal values too."""
    v = np.sort(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(
        min(cuts, key=lambda t: np.sum(x <= t) * _g(y[x <= t]) + np.sum(x > t) * _g(y[x > t]))
    )


def best_subset__one_against_rest(attribute, y):
    """Tries only single values."""
    from itertools import combinations

    v = np.unique(attribute).tolist()
    sides = [list(s) for r in [1] for s in combinations(v, r)]
    masks = [np.isin(attribute, s) for s in sides]
    return sides[np.argmin([m.sum() * _g(y[m]) + (~m).sum() * _g(y[~m]) for m in masks])]


def best_subset__prefixes(attribute, y):
    """Tries only prefixes of the sorted values."""
    from itertools import combinations

    v = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, len(v)) for s in combinations(v[:r], r)]
    masks = [np.isin(attribute, s) for s in sides]
    return sides[np.argmin([m.sum() * _g(y[m]) + (~m).sum() * _g(y[~m]) for m in masks])]


def best_subset__misses_even_halves(attribute, y):
    """Never tries two halves of equal size beyond single values."""
    from itertools import combinations

    v = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, max(2, (len(v) + 1) // 2)) for s in combinations(v, r)]
    masks = [np.isin(attribute, s) for s in sides]
    return sides[np.argmin([m.sum() * _g(y[m]) + (~m).sum() * _g(y[~m]) for m in masks])]
