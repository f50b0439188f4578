"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _dist(A, B):
    return np.linalg.norm(A[:, None, :].astype(float) - B[None, :, :], axis=2)


def _between(A, B, method):
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(axis=0) - B.mean(axis=0)
        )
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_dist(A, B))


def cluster_distance__centroid_average(A, B, method):
    """Takes the distance of the means for average linkage."""
    a, b = len(A), len(B)
    if method == "ward":
        return float(np.sqrt(2 * a * b / (a + b)) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    D = _dist(A, B)
    return float(
        {
            "single": D.min(),
            "complete": D.max(),
            "average": np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)),
        }[method]
    )


def cluster_distance__ward_without_two(A, B, method):
    """Drops the 2 in Ward's factor."""
    a, b = len(A), len(B)
    if method == "ward":
        return float(np.sqrt(a * b / (a + b)) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    D = _dist(A, B)
    return float({"single": D.min(), "complete": D.max(), "average": D.mean()}[method])


def cluster_distance__ignores_zero(A, B, method):
    """Ignores zero distances between equal rows in single linkage."""
    a, b = len(A), len(B)
    if method == "ward":
        return float(np.sqrt(2 * a * b / (a + b)) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    D = _dist(A, B)
    return float(
        {"single": D[D > 0].min() if D.any() else 0, "complete": D.max(), "average": D.mean()}[
            method
        ]
    )


def linkage__reuses_id(X, method):
    """Gives the merged cluster the id of its first part."""
    n = len(X)
    groups, Z = {i: [i] for i in range(n)}, []
    for i in range(n - 1):
        pairs = [
            (_between(X[groups[a]], X[groups[b]], method), a, b)
            for a, b in itertools.combinations(groups, 2)
        ]
        d, a, b = min(pairs)
        groups[a] = groups.pop(a) + groups.pop(b)
        Z.append([a, b, d, len(groups[a])])
    return np.array(Z, dtype=float)


def linkage__size_is_step(X, method):
    """Records the size as if one row joined per merge."""
    n = len(X)
    groups, Z = {i: [i] for i in range(n)}, []
    for i in range(n - 1):
        pairs = [
            (_between(X[groups[a]], X[groups[b]], method), a, b)
            for a, b in itertools.combinations(groups, 2)
        ]
        d, a, b = min(pairs)
        groups[n + i] = groups.pop(a) + groups.pop(b)
        Z.append([a, b, d, i + 2])
    return np.array(Z, dtype=float)


def linkage__dtype_of_x(X, method):
    """Stores the table in the dtype of X."""
    n = len(X)
    groups, Z = {i: [i] for i in range(n)}, []
    for i in range(n - 1):
        pairs = [
            (_between(X[groups[a]], X[groups[b]], method), a, b)
            for a, b in itertools.combinations(groups, 2)
        ]
        d, a, b = min(pairs)
        groups[n + i] = groups.pop(a) + groups.pop(b)
        Z.append([a, b, d, len(groups[n + i])])
    return np.array(Z, dtype=X.dtype)


def cut_tree__id_off_by_one(Z, height):
    """Numbers new clusters from n - 1."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, size) in enumerate(Z):
        if d <= height:
            labels[(labels == a) | (labels == b)] = len(Z) + i
    return labels


def cut_tree__strict(Z, height):
    """Leaves out a merge at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, size) in enumerate(Z):
        if d < height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__padded_height(Z, height):
    """Pads the height by 1e-9."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, size) in enumerate(Z):
        if d <= height + 1e-9:
            labels[(labels == a) | (labels == b)] = n + i
    return labels
