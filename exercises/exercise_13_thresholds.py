"""Thresholds and class weights

A classifier gives a probability, and a threshold turns it into a decision. There
is nothing special about 0.5. Lowering the threshold finds more of the positives
(a higher true positive rate) and raises more false alarms (a higher false
positive rate). The right balance depends on what each mistake costs, and is best
chosen on rows that the model was not trained on.

This matters most when one class is rare, since a model may then never give it a
probability above 0.5. Moving the threshold is one fix. Another is to weight the rows in
training, so that each class as a whole counts equally.

A worked example
----------------
Two positive rows have p = 0.9 and 0.5. Three negative rows have 0.7, 0.2 and 0.1.

    threshold   called positive   TP   FP   FN   TPR   FPR   F1
       0.8      0.9                1    0    1   1/2    0    2/3
       0.5      0.9, 0.7           1    1    1   1/2   1/3   1/2
       0.3      0.9, 0.7, 0.5      2    1    0    1    1/3   4/5

Of these, 0.3 has the best F1. To balance the classes, each gets half of the total
weight 5, shared among its rows: 2.5 / 3 for a negative row, 2.5 / 2 for a positive.

Details
-------
`p` holds n ≥ 1 probabilities of class 1, and `y_true` n labels, 0 or 1, perhaps all
the same. A row is positive only if its `p` is strictly greater than the threshold.
TP, FP, FN and TN are as in exercise 12. A ratio with a zero denominator is 0.

Check your work with:  mlgrade check exercise_13
"""

import numpy as np


def apply_threshold(p: np.ndarray, threshold: float) -> np.ndarray:
    """Return n integer labels: 1 where p > threshold, and 0 elsewhere.

    A probability equal to the threshold gives 0.

    >>> labels = apply_threshold(np.array([0.2, 0.5, 0.9]), 0.5)
    >>> np.array(labels, int).tolist()
    [0, 0, 1]
    """
    raise NotImplementedError


def tpr_fpr(y_true: np.ndarray, p: np.ndarray, threshold: float) -> tuple[float, float]:
    """Return `(tpr, fpr)`, the true and false positive rates at the threshold.

        TPR = TP / (TP + FN),  or 0 if `y_true` has no 1
        FPR = FP / (FP + TN),  or 0 if `y_true` has no 0

    >>> result = tpr_fpr(np.array([1, 1, 0, 0, 0]), np.array([0.9, 0.5, 0.7, 0.2, 0.1]), 0.5)
    >>> np.round(result, 4).tolist()
    [0.5, 0.3333]
    """
    raise NotImplementedError


def balanced_weights(y: np.ndarray) -> np.ndarray:
    """Return one weight per class, in the order of the sorted labels.

        weight of a class = n / (number of classes · rows of that class)

    `y` is a vector of n ≥ 1 labels, which here are any integers or any strings.
    The classes are the labels that occur in it; there may be one, or many.
    Return a sequence: not a dict, and not one weight per row.

    >>> result = balanced_weights(np.array(["spam", "ham", "spam", "spam"]))
    >>> np.round(result, 4).tolist()
    [2.0, 0.6667]
    """
    raise NotImplementedError


def best_threshold(y_true: np.ndarray, p: np.ndarray, candidates: np.ndarray) -> float:
    """Return the candidate threshold whose predictions have the highest F1.

        F1 = 2·TP / (2·TP + FP + FN),  or 0 if the denominator is 0

    `candidates` is a non-empty vector of thresholds, in any order. Return the
    threshold itself, not its index or its F1. If several share the highest F1,
    up to rounding, any of them is right.

    >>> y_true, p = np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.3, 0.8])
    >>> result = best_threshold(y_true, p, np.array([0.5, 0.3, 0.2]))
    >>> round(float(result), 4)
    0.3
    """
    raise NotImplementedError
