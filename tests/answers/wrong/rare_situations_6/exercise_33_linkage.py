"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def _between(A, B, method):
    if method == "ward":
        factor = 2 * len(A) * len(B) / (len(A) + len(B))
        return np.sqrt(factor) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_distances(A, B))


def cluster_distance__ignores_zero_distances(A, B, method):
    """Wrong when the two clusters share a point."""
    if method == "ward":
        return _between(A, B, method)
    D = _distances(A, B)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D[D > 0])


def cluster_distance__clusters_as_sets(A, B, method):
    """Wrong when a cluster holds the same point twice."""
    return _between(np.unique(A, axis=0), np.unique(B, axis=0), method)


def linkage__falsy_best_distance(X, method):
    """Wrong when two rows are equal, so the best distance is 0."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = itertools.combinations(clusters, 2)
        options = [(_between(X[clusters[a]], X[clusters[b]], method), a, b) for a, b in pairs]
        distance = None
        for option in options:
            if not distance or option[0] < distance:
                distance, a, b = option
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(table)] = merged
        table.append([a, b, distance, len(merged)])
    return np.array(table)


def linkage__sorts_whole_rows(X, method):
    """Wrong when merges tie in distance and sorting puts a cluster before its parts."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = itertools.combinations(clusters, 2)
        options = [(_between(X[clusters[a]], X[clusters[b]], method), a, b) for a, b in pairs]
        distance, a, b = min(options)
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(table)] = merged
        table.append([a, b, distance, len(merged)])
    return np.array(sorted(table, key=lambda row: (row[2], -row[3])))


def cut_tree__zero_height_shortcut(Z, height):
    """Wrong when the height is 0 and equal rows merge at distance 0."""
    n = len(Z) + 1
    members = {i: [i] for i in range(n)}
    labels = np.arange(n)
    if height <= 0:
        return labels
    for i, (a, b, distance, _) in enumerate(Z):
        if distance > height:
            break
        members[n + i] = members[int(a)] + members[int(b)]
        labels[members[n + i]] = n + i
    return labels


def cut_tree__first_merge_too_high(Z, height):
    """Wrong when the height lies at or above every merge."""
    n = len(Z) + 1
    members = {i: [i] for i in range(n)}
    labels = np.arange(n)
    stop = np.argmax(Z[:, 2] > height)
    for i, (a, b, _, _) in enumerate(Z[:stop]):
        members[n + i] = members[int(a)] + members[int(b)]
        labels[members[n + i]] = n + i
    return labels
