"""AdaBoost

A stump is a tree with a single question, such as "is feature 2 above 1.5?". One
stump is a weak model, but many together can be a strong one, if each is good at
the rows that the earlier ones got wrong. AdaBoost arranges that by giving every
row a weight. The weights start equal, and each round has three steps:

1. Find the stump with the lowest error: the total weight of the rows it gets wrong.
2. Give that stump a strength in the final vote, called alpha.
3. Multiply the weights of the wrong rows by exp(alpha), and those of the right
   rows by exp(−alpha). Then divide all by their sum.

Where does alpha come from? Before the division, the new weights add up to

    error · exp(alpha) + (1 − error) · exp(−alpha)

AdaBoost makes this sum as small as it can. Its derivative is 0 where the two
parts are equal, which gives alpha = ½ · ln((1 − error) / error).

A worked example
----------------
Take four rows, and the stump "+1 if x > 1, else −1":

    x                  1       2       3       4
    label             −1      +1      −1      +1
    predicted         −1      +1      +1      +1
    weight            0.25    0.25    0.25    0.25     error = 0.25
    multiplied        0.144   0.144   0.433   0.144    alpha = ½ · ln 3 = 0.549
    divided by sum    1/6     1/6     1/2     1/6

The wrong row now holds half of the weight, so the next stump must care about it.

Details
-------
Labels are −1 and +1. Row weights are ≥ 0 and add up to 1. A stump is a
tuple `(feature, threshold, sign)`, where `sign` is −1 or +1. For row i it predicts
`sign` if X[i, feature] > threshold, and `-sign` otherwise.

Check your work with:  mlgrade check exercise_44
"""

import numpy as np


def stump_weight(error: float) -> float:
    """Return alpha, the strength of the vote of a stump with this error.

        alpha = ½ · ln((1 − error) / error)

    Always 0 < error < 1, so do not clip it. Above 0.5, alpha is negative: such a
    stump is useful when you believe the opposite of what it says.

    >>> round(float(stump_weight(0.25)), 4)
    0.5493
    """
    raise NotImplementedError


def reweight(weights: np.ndarray, y: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """Return the n row weights for the next round. They add up to 1.

    Find the error of `predicted` and its alpha. Then divide these by their sum:

        weights[i] · exp(−alpha · y[i] · predicted[i])

    The error is never 0 or 1, but it may be above 0.5.

    >>> y, predicted = np.array([-1, 1, -1, 1]), np.array([-1, 1, 1, 1])
    >>> np.round(reweight(np.full(4, 0.25), y, predicted), 4).tolist()
    [0.1667, 0.1667, 0.5, 0.1667]
    """
    raise NotImplementedError


def best_stump(X: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[int, float, int]:
    """Return `(feature, threshold, sign)` of a stump with the lowest error.

    `X` is n × k. It is enough to try each value in a column as its threshold,
    with both signs. The largest value gives a stump that predicts the same for
    all rows, and that can be the best one. Any stump with the lowest error is right.

    With the new weights of the lesson, the best stump is wrong only at x = 2:

    >>> X, y = np.array([[1], [2], [3], [4]]), np.array([-1, 1, -1, 1])
    >>> feature, threshold, sign = best_stump(X, y, np.array([1, 1, 3, 1]) / 6)
    >>> int(feature), bool(3 <= threshold < 4), int(sign)
    (0, True, 1)
    """
    raise NotImplementedError


def adaboost_predict(
    stumps: list[tuple[int, float, int]],
    alphas: np.ndarray,
    X: np.ndarray,
) -> np.ndarray:
    """Return a label, −1 or +1, for each row of `X`: the sign of its total vote.

        total = Σₜ alphas[t] · (what stumps[t] predicts for the row)

    There is at least one stump, and an alpha may be negative. Where the total is 0,
    either label is right, but 0 is no label.

    >>> stumps, X = [(0, 1.0, 1), (0, 3.0, 1)], np.array([[1], [2], [4]])
    >>> [int(label) for label in adaboost_predict(stumps, np.array([0.5, 0.8]), X)]
    [-1, -1, 1]
    """
    raise NotImplementedError
