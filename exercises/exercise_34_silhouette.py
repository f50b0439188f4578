"""Judging a clustering

Without true labels, a clustering can only be judged by its shape: rows of one
cluster should lie close together, and rows of different clusters far apart. The
mean intracluster (within) and intercluster (between) distances measure these two
wishes. Neither is enough alone, since smaller clusters tend to shrink the first.

The silhouette weighs one against the other, row by row. It compares how far a
row is from its own cluster with how far it is from the best alternative. Near 1
the row is well placed, near 0 it sits on a border, and below 0 another cluster
would suit it better. The mean over the rows has no units, and can compare
clusterings with different numbers of clusters.

A worked example
----------------
The rows 0 and 2 form one cluster. The rows 5 and 9 are each alone.

For the row 0, its own cluster is a = 2 away. The other clusters are 5 and 9 away, and
the nearer gives b = 5. Dividing by the larger of a and b keeps s between −1 and 1.

    s = (5 − 2) / 5 = 0.6

The row 2 has a = 2 and b = 3, so s = 1/3. The two lone rows score 0.

    silhouette = (0.6 + 0.333 + 0 + 0) / 4 ≈ 0.233

Only one pair lies within a cluster, so the intracluster distance is 2. The other five
pairs give

    intercluster = (5 + 9 + 3 + 7 + 4) / 5 = 5.6

Details
-------
`X` is n × k. `labels` holds n integers or strings, in any order, and none has a
special meaning. There are 2 to n − 1 clusters. Distances are Euclidean, not squared.
Two rows with equal values are still different rows, at distance 0.

Check your work with:  mlgrade check exercise_34
"""

import numpy as np


def intracluster_distance(X: np.ndarray, labels: np.ndarray) -> float:
    """Return the mean distance over all pairs of different rows in the same cluster.

    The pairs of all clusters are pooled into one mean; this is not a mean of the
    clusters' means. A row is not paired with itself, so a cluster of one adds no
    pair.

    >>> X = np.array([[0], [1], [2], [10], [16]])
    >>> result = intracluster_distance(X, np.array([7, 7, 7, 3, 3]))
    >>> round(float(result), 4)
    2.5
    """
    raise NotImplementedError


def intercluster_distance(X: np.ndarray, labels: np.ndarray) -> float:
    """Return the mean distance over all pairs of rows in different clusters.

    All such pairs are pooled into one mean, in which each counts alike.

    >>> X = np.array([[0], [2], [5], [9]])
    >>> result = intercluster_distance(X, np.array(["a", "a", "b", "c"]))
    >>> round(float(result), 4)
    5.6
    """
    raise NotImplementedError


def silhouette_samples(X: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the silhouettes of the n rows, in the order of the rows.

        s = (b − a) / max(a, b)

    a is the row's mean distance to the other rows of its own cluster. For b, take
    its mean distance to the rows of each other cluster, and keep the smallest of
    these means: b is about the nearest other cluster, not all others together.

    A row that is alone in its cluster scores 0. For any other row, a and b are
    never both 0.

    >>> X = np.array([[0], [2], [5], [9]])
    >>> result = silhouette_samples(X, np.array(["a", "a", "b", "c"]))
    >>> np.round(result, 4).tolist()
    [0.6, 0.3333, 0.0, 0.0]
    """
    raise NotImplementedError


def silhouette_score(X: np.ndarray, labels: np.ndarray) -> float:
    """Return the mean of the silhouettes of all n rows.

    Every row counts alike, including those that are alone in their cluster.

    >>> X = np.array([[0], [2], [5], [9]])
    >>> result = silhouette_score(X, np.array(["a", "a", "b", "c"]))
    >>> round(float(result), 4)
    0.2333
    """
    raise NotImplementedError
