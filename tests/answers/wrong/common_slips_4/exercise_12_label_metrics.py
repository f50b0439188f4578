"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _counts(t, p):
    return [int(np.sum((t == a) & (p == b))) for a in (0, 1) for b in (0, 1)]


def confusion_matrix__transposes_matrix(y_true, y_pred):
    """Transposes the matrix."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return np.array([[tn, fn], [fp, tp]])


def confusion_matrix__puts_positive_class_first(y_true, y_pred):
    """Puts the positive class first."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return np.array([[tp, fn], [fp, tn]])


def confusion_matrix__shrinks_when_class_is_absent(y_true, y_pred):
    """Shrinks when a class is absent."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    c = np.union1d(y_true, y_pred)
    return np.array([[tn, fp], [fn, tp]])[np.ix_(c, c)]


def accuracy__returns_percentage(y_true, y_pred):
    """Returns a percentage."""
    return 100 * float(np.mean(y_true == y_pred))


def accuracy__counts_only_true_positives(y_true, y_pred):
    """Counts only true positives."""
    return float(np.mean(y_true & y_pred))


def accuracy__rounds_to_four_decimals(y_true, y_pred):
    """Rounds to four decimals."""
    return float(np.mean(y_true == y_pred).round(4))


def precision__computes_recall(y_true, y_pred):
    """Computes recall."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fn else 0.0


def precision__computes_false_discovery_rate(y_true, y_pred):
    """Computes the false discovery rate."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return fp / (tp + fp) if tp + fp else 0.0


def precision__gives_one_when_nothing_is_predicted(y_true, y_pred):
    """Gives one when nothing is predicted."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fp) if tp + fp else 1.0


def recall__divides_by_all_rows(y_true, y_pred):
    """Divides by all rows."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / len(y_true) if tp + fn else 0.0


def recall__swaps_arguments(y_true, y_pred):
    """Swaps the arguments."""
    tn, fp, fn, tp = _counts(y_pred, y_true)
    return tp / (tp + fn) if tp + fn else 0.0


def recall__guards_wrong_denominator(y_true, y_pred):
    """Guards the wrong denominator."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return tp / (tp + fn) if tp + fp else 0.0


def f1__drops_factor_two(y_true, y_pred):
    """Drops the factor two."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return p * r / (p + r) if tp else 0.0


def f1__takes_geometric_mean(y_true, y_pred):
    """Takes the geometric mean."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return (p * r) ** 0.5 if tp else 0.0


def f1__scores_all_zeros_as_perfect(y_true, y_pred):
    """Scores all zeros as perfect."""
    tn, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return 2 * p * r / (p + r) if tp else float(fp + fn == 0)
