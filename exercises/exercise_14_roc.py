"""The ROC curve

To judge a classifier's scores without choosing a threshold, try all thresholds.
Start above the highest score, where nothing is called positive, and move down.
Plot the true positive rate (TPR, the share of the positive rows that are called
positive) against the false positive rate (FPR, the same share of the negative
rows). Each positive row moves the curve up, each negative row moves it right,
and rows with equal scores move it together, in one straight segment.

The area under this ROC curve, the AUC, is the chance that a random positive row
scores higher than a random negative one. It is 1 for a perfect ranking, about 0.5
for guessing and 0 for a ranking that is exactly backwards. Only the order of the
scores matters, so the AUC says nothing on whether they are good probabilities.

`y_true` is a vector of n labels, 0 or 1, and both classes always occur. `scores`
holds n finite numbers of any sign and size, unsorted, and higher means more
likely to be class 1. Scores are tied only if they are exactly equal.

Arrays are NumPy arrays. Labels 0 and 1 are signed integers; other numbers may
have an integer or a float dtype. You may return lists for arrays and tuples.
Leave the arguments unchanged and do not round the results. Unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

You may import the standard library, NumPy, pandas and your own other files.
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

    >>> roc_curve(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8]))
    ([0.0, 0.0, 0.5, 1.0], [0.0, 0.5, 1.0, 1.0])
    """
    raise NotImplementedError


def roc_auc(y_true: np.ndarray, scores: np.ndarray) -> float:
    """Return the area under the ROC curve, its points joined by straight lines.

    Equally, over all pairs of one positive and one negative row:

        AUC = (pairs where the positive scores higher + ½ · tied pairs) / pairs

    If all scores are equal, it is 0.5. Return an area below 0.5 as it is.

    >>> roc_auc(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8]))
    0.875
    """
    raise NotImplementedError
