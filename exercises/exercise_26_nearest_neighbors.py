"""k nearest neighbours

This method has no training step: it keeps the rows. To predict for a new point
it finds the k rows closest to it, and lets them vote on a class or averages
their targets. A small k follows every accident in the data; a large k smooths the
accidents away, and in the end the real structure too.

It seems unfair that the farthest of the k counts as much as the nearest.
Weighting each neighbour by 1/d², d being its distance, lets influence fade with
distance and makes the choice of k matter less.

A worked example
----------------
The new point is 1, and k is 3.

    row   x   label   target   distance   weight
     0    0     a        1         1        1
     1    3     b        6         2       1/4
     2    4     b        8         3       1/9
     3    9     a        2         8       not a neighbour

A plain vote gives b, by two to one. A weighted vote gives a, since 1 is more than
1/4 + 1/9. For the targets:

    plain mean = (1 + 6 + 8) / 3 = 5
    weighted mean = (1 + 6/4 + 8/9) / (1 + 1/4 + 1/9) ≈ 2.49

`np.argsort(distances)` gives the row numbers, the nearest first.

Details
-------
`X` holds n training rows, `y` their targets, and `X_new` m ≥ 1 new rows. Here k is
the number of neighbours, 1 ≤ k ≤ n. The four predictors use Euclidean distance and
return a vector of m predictions. Do not scale the features: they may be tiny or
huge, but d² and 1/d² never overflow. A training row equal to the new point is a
neighbour, at distance exactly 0. Labels are any integers or strings. Where distances
or votes tie, any of the best choices is right. Each row may choose differently.

Check your work with:  mlgrade check exercise_26
"""

import numpy as np


def nearest_neighbors(X: np.ndarray, query: np.ndarray, k: int, p: float) -> np.ndarray:
    """Return the integer indices of the k rows of X nearest to `query`.

        d[i] = (Σ |X[i, j] − query[j]| ** p) ** (1/p)

    `query` is one point, a vector. Indices count from 0 and come nearest first.
    `p` is any finite number ≥ 1, not necessarily an integer.

    >>> result = nearest_neighbors(np.array([[0, 3], [9, 9], [2, 2]]), np.array([0, 0]), 2, 2)
    >>> np.array(result).tolist()
    [2, 0]
    """
    raise NotImplementedError


def knn_classify(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    """Return, for each new row, the commonest label among its k neighbours.

    Every neighbour has one vote, even if some lie at distance 0.

    >>> X, y = np.array([[0], [3], [4], [9]]), np.array(["a", "b", "b", "a"])
    >>> np.array(knn_classify(X, y, np.array([[1]]), 3)).tolist()
    ['b']
    """
    raise NotImplementedError


def knn_regress(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    """Return, for each new row, the mean target of its k neighbours.

    Every neighbour counts equally, even if some lie at distance 0.

    >>> result = knn_regress(np.array([[0], [3], [9]]), np.array([1, 6, 8]), np.array([[1]]), 2)
    >>> np.round(result, 4).tolist()
    [3.5]
    """
    raise NotImplementedError


def weighted_knn_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    k: int,
) -> np.ndarray:
    """Return, for each new row, the label with the greatest total weight.

        weight of a label = Σ 1/d² over those of the k neighbours that have it

    The weight is 1/d², not the 1/d of scikit-learn's weights="distance". If some
    of the k neighbours lie at distance exactly 0, they alone vote, equally.

    >>> X, y = np.array([[0], [3], [4], [9]]), np.array(["a", "b", "b", "a"])
    >>> result = weighted_knn_classify(X, y, np.array([[1], [3]]), 3)
    >>> np.array(result).tolist()
    ['a', 'b']
    """
    raise NotImplementedError


def weighted_knn_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    k: int,
) -> np.ndarray:
    """Return, for each new row, the weighted mean target of its k neighbours.

        prediction = Σ (y[i] / d[i]²) / Σ (1 / d[i]²)

    The weight is 1/d², not the 1/d of scikit-learn's weights="distance". If some
    of the k neighbours lie at distance exactly 0, take the plain mean of their
    targets alone.

    >>> X, y = np.array([[0], [3], [9]]), np.array([1, 6, 8])
    >>> result = weighted_knn_regress(X, y, np.array([[1], [3]]), 2)
    >>> np.round(result, 4).tolist()
    [2.0, 6.0]
    """
    raise NotImplementedError
