"""Classification metrics

A yes-or-no prediction has four possible outcomes. With 1 as the positive class:

    TN, true negative:   truth 0, predicted 0
    FP, false positive:  truth 0, predicted 1 (a false alarm)
    FN, false negative:  truth 1, predicted 0 (a miss)
    TP, true positive:   truth 1, predicted 1

Accuracy, the share of right answers, can mislead: if one patient in a hundred is
ill, calling everyone healthy scores 0.99. Precision asks how many of the alarms
were real, and recall how many of the real cases were found. Either is easy to
raise at the cost of the other. F1, their harmonic mean, is high only if both are.

A worked example
----------------
Name the outcome of each row, and count:

    truth        1    1    1    0    0    0    0
    predicted    1    0    0    1    0    0    0
    outcome      TP   FN   FN   FP   TN   TN   TN

    accuracy = (1 + 3) / 7 ≈ 0.571
    precision = 1 / (1 + 1) = 0.5
    recall = 1 / (1 + 2) ≈ 0.333
    F1 = (2 · 0.5 · 0.333) / (0.5 + 0.333) ≈ 0.4

F1 lies nearer to the worse of the two than their plain mean, 0.417, does.

Details
-------
`y_true` and `y_pred` are integer vectors of the same length n ≥ 1, holding only 0
and 1. Either may hold a single class. Metrics are fractions, not percentages, and a
ratio with a zero denominator is 0.

Check your work with:  mlgrade check exercise_12
"""

import numpy as np


def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
    """Return the counts [[TN, FP], [FN, TP]].

    The row is the true label and the column the predicted one. The matrix is
    always 2 × 2, even if a class does not occur.

    >>> y_true = np.array([1, 1, 1, 0, 0, 0, 0])
    >>> counts = confusion_matrix(y_true, np.array([1, 0, 0, 1, 0, 0, 0]))
    >>> np.array(counts, int).tolist()
    [[3, 1], [2, 1]]
    """
    raise NotImplementedError


def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the fraction of the predictions that are right.

        accuracy = (TP + TN) / n

    >>> y_true = np.array([1, 1, 1, 0, 0, 0, 0])
    >>> result = accuracy(y_true, np.array([1, 0, 0, 1, 0, 0, 0]))
    >>> round(float(result), 4)
    0.5714
    """
    raise NotImplementedError


def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the fraction of the predicted positives that are truly positive.

        precision = TP / (TP + FP),  or 0 if nothing is predicted positive

    >>> y_true = np.array([1, 1, 1, 0, 0, 0, 0])
    >>> result = precision(y_true, np.array([1, 0, 0, 1, 0, 0, 0]))
    >>> round(float(result), 4)
    0.5
    """
    raise NotImplementedError


def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the fraction of the truly positive rows that are predicted positive.

        recall = TP / (TP + FN),  or 0 if no row is truly positive

    >>> y_true = np.array([1, 1, 1, 0, 0, 0, 0])
    >>> result = recall(y_true, np.array([1, 0, 0, 1, 0, 0, 0]))
    >>> round(float(result), 4)
    0.3333
    """
    raise NotImplementedError


def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the harmonic mean of precision and recall.

        F1 = 2 · precision · recall / (precision + recall)

    F1 is 0 whenever TP is 0, even if both vectors hold nothing but zeros.

    >>> y_true = np.array([1, 1, 1, 0, 0, 0, 0])
    >>> round(float(f1(y_true, np.array([1, 0, 0, 1, 0, 0, 0]))), 4)
    0.4
    """
    raise NotImplementedError
