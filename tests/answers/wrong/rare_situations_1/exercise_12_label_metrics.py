"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _counts(y_true, y_pred):
    return [int(np.sum((y_true == a) & (y_pred == b))) for a in (0, 1) for b in (0, 1)]


def confusion_matrix__labels_by_position(y_true, y_pred):
    """Numbers the labels present from 0, so all-positive data lands in the TN cell."""
    labels = sorted(set(y_true) | set(y_pred))
    table = np.zeros((2, 2), dtype=int)
    for actual, predicted in zip(y_true, y_pred):
        table[labels.index(actual), labels.index(predicted)] += 1
    return table


def confusion_matrix__byte_counters(y_true, y_pred):
    """Counts in unsigned bytes, which wrap when a cell holds over 255 rows."""
    table = np.zeros((2, 2), dtype=np.uint8)
    np.add.at(table, (y_true.astype(int), y_pred.astype(int)), 1)
    return table


def accuracy__last_count_taken_as_matches(y_true, y_pred):
    """Reads the last count of np.unique as the matches; gives 1 when all are wrong."""
    counts = np.unique(y_true == y_pred, return_counts=True)[1]
    return float(counts[-1] / counts.sum())


def accuracy__recalls_weighted(y_true, y_pred):
    """Averages the class recalls by class share; NaN when a class is absent."""
    return float(sum(np.mean(y_true == c) * np.mean(y_pred[y_true == c] == c) for c in (0, 1)))


def precision__no_errors_is_perfect(y_true, y_pred):
    """Returns 1 for a perfect match; wrong when both vectors are all 0."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    _, fp, _, tp = _counts(y_true, y_pred)
    return tp / (tp + fp) if tp + fp else 0.0


def precision__guards_wrong_denominator(y_true, y_pred):
    """Guards against no actual positives; NaN when there are some but none is predicted."""
    if not y_true.any():
        return 0.0
    return float(np.sum(y_true * y_pred) / np.sum(y_pred))


def recall__one_class_gives_zero(y_true, y_pred):
    """Returns 0 whenever one class is absent; wrong when all true labels are 1."""
    if len(np.unique(y_true)) < 2:
        return 0.0
    return float(np.mean(y_pred[y_true == 1]))


def recall__one_minus_miss_rate(y_true, y_pred):
    """Subtracts a guarded miss rate from 1; gives 1 without actual positives."""
    _, _, fn, tp = _counts(y_true, y_pred)
    return 1 - fn / max(fn + tp, 1)


def f1__denominator_floored_at_one(y_true, y_pred):
    """Guards the denominator with max(.., 1); wrong when precision + recall is below 1."""
    _, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return 2 * p * r / max(p + r, 1)


def f1__epsilon_in_harmonic_mean(y_true, y_pred):
    """Adds 1e-7 to precision + recall; beyond tolerance when both are a few percent."""
    _, fp, fn, tp = _counts(y_true, y_pred)
    p, r = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    return 2 * p * r / (p + r + 1e-7)
