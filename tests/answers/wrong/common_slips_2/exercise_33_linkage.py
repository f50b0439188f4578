"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _distance(A, B, method):
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(axis=0) - B.mean(axis=0)
        )
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def cluster_distance__centroid_average(A, B, method):
    """Takes the distance of the means as average linkage."""
    gap = np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    if method == "ward":
        return float(np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * gap)
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return float({"single": D.min(), "complete": D.max(), "average": gap}[method])


def cluster_distance__size_for_rows(A, B, method):
    """Counts cells instead of rows in Ward's factor."""
    gap = np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    if method == "ward":
        return float(np.sqrt(2 * A.size * B.size / (A.size + B.size)) * gap)
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return float({"single": D.min(), "complete": D.max(), "average": D.mean()}[method])


def cluster_distance__ignores_zeros(A, B, method):
    """Ignores zero distances in single linkage."""
    gap = np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    if method == "ward":
        return float(np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * gap)
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return float(
        {"single": D[D > 0].min() if D.any() else 0, "complete": D.max(), "average": D.mean()}[
            method
        ]
    )


def linkage__ids_off_by_one(X, method):
    """Numbers new clusters from n + 1."""
    from itertools import combinations

    groups = {i: [i] for i in range(len(X))}
    known, Z = {}, []
    for step in range(len(X) - 1):
        pairs = list(combinations(groups, 2))
        for a, b in pairs:
            if (a, b) not in known:
                known[a, b] = _distance(X[groups[a]], X[groups[b]], method)
        a, b = min(pairs, key=known.get)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + step + 1] = merged
        Z.append([a, b, known[a, b], len(merged)])
    return np.array(Z, dtype=float)


def linkage__size_two(X, method):
    """Counts the merged clusters instead of their rows."""
    from itertools import combinations

    groups = {i: [i] for i in range(len(X))}
    known, Z = {}, []
    for step in range(len(X) - 1):
        pairs = list(combinations(groups, 2))
        for a, b in pairs:
            if (a, b) not in known:
                known[a, b] = _distance(X[groups[a]], X[groups[b]], method)
        a, b = min(pairs, key=known.get)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + step] = merged
        Z.append([a, b, known[a, b], 2])
    return np.array(Z, dtype=float)


def linkage__zero_is_masked(X, method):
    """Masks zero distances like the diagonal."""
    from itertools import combinations

    groups = {i: [i] for i in range(len(X))}
    known, Z = {}, []
    for step in range(len(X) - 1):
        pairs = list(combinations(groups, 2))
        for a, b in pairs:
            if (a, b) not in known:
                known[a, b] = _distance(X[groups[a]], X[groups[b]], method)
        a, b = min(pairs, key=lambda pair: known[pair] or np.inf)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + step] = merged
        Z.append([a, b, known[a, b], len(merged)])
    return np.array(Z, dtype=float)


def cut_tree__strict(Z, height):
    """Leaves out a merge at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d < height:
            labels[np.isin(labels, [a, b])] = n + i
    return labels


def cut_tree__size_column(Z, height):
    """Compares the size instead of the distance."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, _, d) in enumerate(Z):
        if d <= height:
            labels[np.isin(labels, [a, b])] = n + i
    return labels


def cut_tree__isclose_height(Z, height):
    """Also merges just above the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height or np.isclose(d, height):
            labels[np.isin(labels, [a, b])] = n + i
    return labels
