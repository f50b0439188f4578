"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _counts(t, p):
    return [int(np.sum((t == a) & (p == b))) for a in (0, 1) for b in (0, 1)]


def confusion_matrix__transposed(y_true, y_pred):
    """Puts predictions in the rows."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return np.array([[tn, fn], [fp, tp]])


def confusion_matrix__positive_first(y_true, y_pred):
    """Puts the positive class first."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return np.array([[tp, fn], [fp, tn]])


def confusion_matrix__present_classes(y_true, y_pred):
    """Shrinks when a class never occurs."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    c = np.union1d(y_true, y_pred).astype(int)
    return np.array([[tn, fp], [fn, tp]])[np.ix_(c, c)]


def accuracy__missing_brackets(y_true, y_pred):
    """Divides only TN by n."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp + tn / len(y_true)


def accuracy__positives_only(y_true, y_pred):
    """Counts only true positives."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / len(y_true)


def accuracy__zero_without_tp(y_true, y_pred):
    """Copies the guard of F1 and gives 0 when TP is 0."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return (tp + tn) / len(y_true) if tp else 0.0


def precision__is_recall(y_true, y_pred):
    """Computes recall."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fn else 0.0


def precision__odds(y_true, y_pred):
    """Divides by the false positives alone."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (fp) if fp else 0.0


def precision__one_when_empty(y_true, y_pred):
    """Gives 1 when nothing is predicted positive."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fp) if tp + fp else 1.0


def recall__specificity(y_true, y_pred):
    """Takes class 0 as positive."""
    tp, fn, fp, tn = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fn else 0.0


def recall__true_negatives(y_true, y_pred):
    """Puts TN in the denominator."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + tn) if tp + tn else 0.0


def recall__wrong_guard(y_true, y_pred):
    """Guards the denominator of precision."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fp else 0.0


def f1__geometric(y_true, y_pred):
    """Takes the geometric mean."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return (p * r) ** 0.5 if tp else 0.0


def f1__no_two(y_true, y_pred):
    """Forgets the factor 2."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return p * r / (p + r) if tp else 0.0


def f1__perfect_zeros(y_true, y_pred):
    """Gives 1 when both vectors are all zeros."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return 2 * p * r / (p + r) if tp else float(fp + fn == 0)
