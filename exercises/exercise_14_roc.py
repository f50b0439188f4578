"""The ROC curve

To judge a classifier's scores without choosing a threshold, try all thresholds.
Start above the highest score, where nothing is called positive, and move down.
Plot the true positive rate (TPR, the share of the positive rows that are called
positive) against the false positive rate (FPR, the same share of the negative
rows). Each positive row moves the curve up, each negative row moves it right,
and rows with equal scores move it together, in one straight segment.

This is the ROC curve ("receiver operating characteristic", a name from radar).
The area under the curve, the AUC, is the chance that a random positive row
scores higher than a random negative one. It is 1 for a perfect ranking, about 0.5
for guessing and 0 for a ranking that is exactly backwards. Only the order of the
scores matters, so the AUC says nothing on whether they are good probabilities.

A worked example
----------------
Two positive rows score 0.8 and 0.4. Two negative rows score 0.4 and 0.1.

    down to   negative rows   positive rows   point (FPR, TPR)
     start          0               0            (0, 0)
      0.8           0               1            (0, 0.5)
      0.4           1               2            (0.5, 1)
      0.1           2               2            (1, 1)

The area under a segment is its width times the mean of its two heights:

    AUC = 0 · 0.25 + 0.5 · 0.75 + 0.5 · 1 = 0.875

Counting pairs agrees: of the four, the positive row wins three and ties one.

Details
-------
`y_true` holds n labels, 0 or 1, and both always occur. `scores` holds n finite
numbers of any sign and size, unsorted; higher means more likely to be class 1.
Scores are tied only if they are exactly equal.

Check your work with:  mlgrade check exercise_14
"""

import numpy as np


def roc_curve(y_true: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return `(fpr, tpr)`, two vectors with the coordinates of the curve.

    The first point is (0, 0). Then comes one point for each distinct score s,
    from the highest to the lowest:

        FPR = (negative rows with score ≥ s) / (negative rows)
        TPR = (positive rows with score ≥ s) / (positive rows)

    Unlike in exercise 13, a score equal to s counts as positive. With d distinct
    scores each vector has d + 1 entries, and the last point is (1, 1). Keep all
    points, even those on a straight line, which scikit-learn drops by default.

    >>> result = roc_curve(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8]))
    >>> np.round(result, 4).tolist()
    [[0.0, 0.0, 0.5, 1.0], [0.0, 0.5, 1.0, 1.0]]
    """
    raise NotImplementedError


def roc_auc(y_true: np.ndarray, scores: np.ndarray) -> float:
    """Return the area under the ROC curve, its points joined by straight lines.

    Equally, over all pairs of one positive and one negative row:

        AUC = (pairs where the positive scores higher + ½ · tied pairs) / pairs

    If all scores are equal, it is 0.5. Return an area below 0.5 as it is.

    >>> result = roc_auc(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8]))
    >>> round(float(result), 4)
    0.875
    """
    raise NotImplementedError
