"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _counts(t, p):
    return [int(np.sum((t == a) & (p == b))) for a in (0, 1) for b in (0, 1)]


def confusion_matrix__fancy_increment(y_true, y_pred):
    """Increments by fancy indexing, counting each cell once."""
    M = np.zeros((2, 2), dtype=int)
    M[y_true, y_pred] += 1
    return M


def confusion_matrix__positives_first(y_true, y_pred):
    """Puts the positive class first."""
    M = np.zeros((2, 2), dtype=int)
    np.add.at(M, (y_true, y_pred), 1)
    return M[::-1, ::-1]


def confusion_matrix__size_from_data(y_true, y_pred):
    """Sizes the matrix by the largest label."""
    M = np.zeros((max(y_true.max(), y_pred.max()) + 1,) * 2, dtype=int)
    np.add.at(M, (y_true, y_pred), 1)
    return M


def accuracy__precedence(y_true, y_pred):
    """Omits the brackets around TP + TN."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp + tn / len(y_true)


def accuracy__balanced(y_true, y_pred):
    """Averages the two class recalls."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return (_ratio(tp, tp + fn) + _ratio(tn, tn + fp)) / 2


def accuracy__zero_without_tp(y_true, y_pred):
    """Returns 0 whenever TP is 0."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return (tp + tn) / len(y_true) if tp else 0.0


def precision__misordered_counts(y_true, y_pred):
    """Unpacks FP and FN the wrong way round."""
    tn, fn, fp, tp = _counts(y_true, y_pred)
    return tp / (tp + fp) if tp + fp else 0.0


def precision__all_matches(y_true, y_pred):
    """Counts all matches as true positives."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return (tp + tn) / (tp + fp) if tp + fp else 0.0


def precision__one_when_empty(y_true, y_pred):
    """Returns 1 if nothing is predicted positive."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fp) if tp + fp else 1.0


def recall__specificity(y_true, y_pred):
    """Takes class 0 as positive."""
    tp, fn, fp, tn = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fn else 0.0


def recall__true_negatives_below(y_true, y_pred):
    """Divides by TP + TN."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + tn) if tp + tn else 0.0


def recall__guards_wrong_sum(y_true, y_pred):
    """Returns 0 if there is no miss."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fn) if fn else 0.0


def f1__geometric(y_true, y_pred):
    """Takes the geometric mean."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = _ratio(tp, tp + fp), _ratio(tp, tp + fn)
    return (p * r) ** 0.5


def f1__no_two(y_true, y_pred):
    """Drops the factor 2."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = _ratio(tp, tp + fp), _ratio(tp, tp + fn)
    return _ratio(p * r, p + r)


def f1__rounded_parts(y_true, y_pred):
    """Rounds precision and recall before combining them."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = _ratio(tp, tp + fp), _ratio(tp, tp + fn)
    p, r = round(p, 4), round(r, 4)
    return _ratio(2 * p * r, p + r)
