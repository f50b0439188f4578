"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _between(A, B, method, bug=None):
    gap = np.linalg.norm(A.mean(0) - B.mean(0))
    if method == "ward":
        size = (1 if bug == "ward_without_two" else 2) * len(A) * len(B)
        n = len(A) + len(B)
        return np.sqrt(size // n if bug == "floor_division" else size / n) * gap
    if method == "average" and bug == "centroid_average":
        return gap
    D = _distances(A, B) ** (2 if bug == "squared" else 1)
    if bug == "skips_zero" and D.any():
        D = D[D > 0]
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def _linkage(X, method, bug):
    n = len(X)
    clusters = {i: [i] for i in range(n)}
    Z = []
    gaps = {
        (a, b): _between(X[[a]], X[[b]], method, bug)
        for a, b in itertools.combinations(clusters, 2)
    }
    for new in range(n, 2 * n - 1):
        a, b = min(
            itertools.combinations(clusters, 2),
            key=lambda pair: (
                (gaps[pair] or np.inf) if bug == "never_merges_at_zero" else gaps[pair]
            ),
        )
        rows = clusters.pop(a) + clusters.pop(b)
        Z.append([a, b, gaps[a, b], 2 if bug == "size_two" else len(rows)])
        for c, other in clusters.items():
            gaps[c, new] = _between(X[other], X[rows], method, bug)
            if bug == "unweighted_average" and method == "average":
                gaps[c, new] = sum(gaps[min(c, v), max(c, v)] for v in (a, b)) / 2
        clusters[new] = rows
    return np.array(Z, dtype=X.dtype if bug == "integer_table" else float)


def cluster_distance__squared(A, B, method):
    """Uses squared distances between rows."""
    return _between(A, B, method, "squared")


def cluster_distance__centroid_average(A, B, method):
    """Takes average linkage as the distance of the means."""
    return _between(A, B, method, "centroid_average")


def cluster_distance__ward_without_two(A, B, method):
    """Omits the factor 2 of Ward's method."""
    return _between(A, B, method, "ward_without_two")


def cluster_distance__skips_zero(A, B, method):
    """Ignores pairs at distance 0."""
    return _between(A, B, method, "skips_zero")


def cluster_distance__floor_division(A, B, method):
    """Floors the size factor of Ward's method."""
    return _between(A, B, method, "floor_division")


def linkage__size_two(X, method):
    """Records every new cluster as two rows."""
    return _linkage(X, method, "size_two")


def linkage__unweighted_average(X, method):
    """Averages two merged distances without their sizes."""
    return _linkage(X, method, "unweighted_average")


def linkage__ward_without_two(X, method):
    """Omits the factor 2 of Ward's method."""
    return _linkage(X, method, "ward_without_two")


def linkage__never_merges_at_zero(X, method):
    """Passes over pairs at distance 0."""
    return _linkage(X, method, "never_merges_at_zero")


def linkage__integer_table(X, method):
    """Stores the table in the dtype of X."""
    return _linkage(X, method, "integer_table")


def cut_tree__strict(Z, height):
    """Leaves out a merge at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, row in enumerate(Z):
        if row[2] < height:
            labels[np.isin(labels, row[:2])] = n + i
    return labels


def cut_tree__id_off_by_one(Z, height):
    """Numbers new clusters from n + 1."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, row in enumerate(Z):
        if row[2] <= height:
            labels[np.isin(labels, row[:2])] = n + i + 1
    return labels


def cut_tree__size_column(Z, height):
    """Compares the size with the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, row in enumerate(Z):
        if row[3] <= height:
            labels[np.isin(labels, row[:2])] = n + i
    return labels


def cut_tree__close_is_equal(Z, height):
    """Makes merges just above the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, row in enumerate(Z):
        if row[2] <= height or np.isclose(row[2], height):
            labels[np.isin(labels, row[:2])] = n + i
    return labels


def cut_tree__unmerged_share_label(Z, height):
    """Gives all unmerged rows one label."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, row in enumerate(Z):
        if row[2] <= height:
            labels[np.isin(labels, row[:2])] = n + i
    return np.where(labels < n, 0, labels)
