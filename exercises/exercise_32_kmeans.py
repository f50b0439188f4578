"""k-means clustering

Clustering looks for groups in data that has no labels. k-means describes each
group by a centre, and wants the rows close to their centres: it tries to
minimise the inertia, the sum of their squared distances.

That is hard to do all at once, but each half of it is easy. With the centres
fixed, the best one for a row is the nearest. With the groups fixed, the
best centre is the group's mean. Lloyd's algorithm alternates the two. Neither
can raise the inertia, so the process comes to rest, though perhaps in a local
minimum: the result depends on where the centres start.

Why the mean? The slope of Σ (x − centre)² is −2 · Σ (x − centre), and that is zero
just when the centre is the mean of the rows.

A worked example
----------------
The rows are 0, 1, 8 and 10, and the centres start at 0 and 1.

    round   centres    labels        new centres   inertia
      1     0, 1       0, 1, 1, 1    0, 6.33        44.67
      2     0, 6.33    0, 0, 1, 1    0.5, 9          2.5
      3     0.5, 9     0, 0, 1, 1    no label changed, so stop

    inertia = 0.5² + 0.5² + 1² + 1² = 2.5

`X[labels == j]` picks the rows of cluster j, if `labels` is an array.

Details
-------
`X` is n × k and `centers` is c × k, with c ≥ 1. Both may hold integers, but a mean is
never rounded. `labels` holds n integers: label j stands for `centers[j]`, so keep the
centres in their order. A cluster may be empty. Distances are Euclidean.

Check your work with:  mlgrade check exercise_32
"""

import numpy as np


def assign_clusters(X: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """Return, for each of the n rows, the index of the nearest centre.

        labels[i] = the j with the smallest ‖X[i] − centers[j]‖

    Of several equally near centres, any is right.

    >>> X = np.array([[0, 0], [4, 5], [1, 0]])
    >>> result = assign_clusters(X, np.array([[5, 5], [0, 1]]))
    >>> np.array(result).tolist()
    [1, 0, 1]
    """
    raise NotImplementedError


def update_centers(
    X: np.ndarray,
    labels: np.ndarray,
    centers: np.ndarray,
) -> np.ndarray:
    """Return new centres, c × k: centre j is the mean of the rows with label j.

    An empty cluster keeps its centre from `centers` (scikit-learn moves it). Use
    the labels as given, even if they do not name the nearest centres.

    >>> X, centers = np.array([[0, 0], [1, 4]]), np.array([[9, 9], [1, 1]])
    >>> result = update_centers(X, np.array([1, 1]), centers)
    >>> np.array(result, float).round(4).tolist()
    [[9.0, 9.0], [0.5, 2.0]]
    """
    raise NotImplementedError


def inertia(X: np.ndarray, labels: np.ndarray, centers: np.ndarray) -> float:
    """Return the sum, not the mean, of the rows' squared distances to their centres.

        inertia = Σ ‖X[i] − centers[labels[i]]‖²

    Use the labels and the centres as given: a row's centre need not be its nearest,
    and a centre need not be its cluster's mean.

    >>> X, centers = np.array([[0, 0], [3, 4]]), np.array([[3, 2], [1, 0]])
    >>> round(float(inertia(X, np.array([1, 0]), centers)), 4)
    5.0
    """
    raise NotImplementedError


def kmeans(X: np.ndarray, centers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return `(labels, centers)` after running Lloyd's algorithm from `centers`.

    Assign the rows, update the centres, and repeat until no label changes. There is
    no tolerance, no limit on the steps and no restart. An empty cluster keeps its
    centre, and may win rows later. In the answer each of the n labels names the
    nearest of the c centres, and each cluster with rows has its mean as its centre.
    In the runs that are checked, no row is ever equally near two centres.

    >>> labels, centers = kmeans(np.array([[0], [1], [8], [10]]), np.array([[0], [1]]))
    >>> np.array(labels, int).tolist(), np.array(centers).tolist()
    ([0, 0, 1, 1], [[0.5], [9.0]])
    """
    raise NotImplementedError
