"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _cells(y_true, y_pred):
    return np.bincount((2 * y_true + y_pred).astype(int), minlength=4)


def confusion_matrix__transposed(y_true, y_pred):
    """Puts predictions in the rows."""
    return _cells(y_true, y_pred).reshape(2, 2).T


def confusion_matrix__positive_first(y_true, y_pred):
    """Puts TP in the top left."""
    return _cells(y_true, y_pred).reshape(2, 2)[::-1, ::-1]


def confusion_matrix__fancy_increment(y_true, y_pred):
    """Counts each cell at most once."""
    M = np.zeros((2, 2), dtype=int)
    M[y_true.astype(int), y_pred.astype(int)] += 1
    return M


def confusion_matrix__present_classes(y_true, y_pred):
    """Shrinks when only one class occurs."""
    c = np.union1d(y_true, y_pred).astype(int)
    return _cells(y_true, y_pred).reshape(2, 2)[np.ix_(c, c)]


def confusion_matrix__byte_counts(y_true, y_pred):
    """Stores the counts in a byte."""
    return _cells(y_true, y_pred).reshape(2, 2).astype(np.uint8)


def accuracy__percent(y_true, y_pred):
    """Returns a percentage."""
    return 100 * np.mean(y_true == y_pred)


def accuracy__positives_only(y_true, y_pred):
    """Counts only true positives."""
    return np.mean(y_true * y_pred)


def accuracy__error_rate(y_true, y_pred):
    """Returns the share of mistakes."""
    return np.mean(y_true != y_pred)


def accuracy__epsilon(y_true, y_pred):
    """Adds an epsilon to the denominator."""
    return np.sum(y_true == y_pred) / (len(y_true) + 1e-5)


def accuracy__rounded(y_true, y_pred):
    """Rounds to four decimals."""
    return round(np.mean(y_true == y_pred), 4)


def precision__recall(y_true, y_pred):
    """Divides by the true positives and misses."""
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def precision__all_rows(y_true, y_pred):
    """Divides by n."""
    return _ratio(np.sum(y_true * y_pred), len(y_pred))


def precision__all_matches(y_true, y_pred):
    """Counts true negatives as hits."""
    return _ratio(np.sum(y_true == y_pred), y_pred.sum())


def precision__nan_when_empty(y_true, y_pred):
    """Does not guard the zero denominator."""
    return np.sum(y_true * y_pred) / y_pred.sum()


def precision__one_when_empty(y_true, y_pred):
    """Returns 1 when nothing is predicted positive."""
    return _ratio(np.sum(y_true * y_pred), y_pred.sum()) if y_pred.any() else 1.0


def recall__precision(y_true, y_pred):
    """Divides by the predicted positives."""
    return _ratio(np.sum(y_true * y_pred), y_pred.sum())


def recall__specificity(y_true, y_pred):
    """Takes 0 as the positive class."""
    y_true, y_pred = 1 - y_true, 1 - y_pred
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def recall__all_rows(y_true, y_pred):
    """Divides by n."""
    return _ratio(np.sum(y_true * y_pred), len(y_true))


def recall__nan_when_empty(y_true, y_pred):
    """Does not guard the zero denominator."""
    return np.sum(y_true * y_pred) / y_true.sum()


def recall__one_when_empty(y_true, y_pred):
    """Returns 1 when no row is positive."""
    return _ratio(np.sum(y_true * y_pred), y_true.sum()) if y_true.any() else 1.0


def f1__arithmetic(y_true, y_pred):
    """Takes the arithmetic mean."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    return _ratio(p + r, 2)


def f1__no_two(y_true, y_pred):
    """Forgets the factor 2."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    return _ratio(p * r, p + r)


def f1__nan_without_hits(y_true, y_pred):
    """Does not guard the zero denominator."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    return np.divide(2 * p * r, p + r)


def f1__one_for_all_zeros(y_true, y_pred):
    """Scores 1 when both vectors are all zeros."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    return _ratio(2 * p * r, p + r) if y_true.any() or y_pred.any() else 1.0


def f1__rounded_parts(y_true, y_pred):
    """Rounds precision and recall first."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    p, r = round(p, 4), round(r, 4)
    return _ratio(2 * p * r, p + r)
