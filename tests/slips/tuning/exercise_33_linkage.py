import numpy as np


def cluster_distance(A, B, method):
    if method == "ward":
        factor = 2 * len(A) * len(B) / (len(A) + len(B))
        return np.sqrt(factor) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
        # gap: return factor * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    distances = []
    for a in A:
        for b in B:
            distances.append(np.linalg.norm(a.astype(float) - b))
    if method == "single":
        return min(distances)
    if method == "complete":
        return max(distances)
    return sum(distances) / len(distances)
    # slip: return sum(distances) / len(A)


def linkage(X, method):
    clusters = {}
    for i in range(len(X)):
        clusters[i] = [i]
    table = []
    new = len(X)
    while len(clusters) > 1:
        best = None
        for a in clusters:
            for b in clusters:
                if a < b:
                # slip: if a <= b:
                    d = cluster_distance(X[clusters[a]], X[clusters[b]], method)
                    if best is None or d < best[0]:
                        best = (d, a, b)
        d, a, b = best
        clusters[new] = clusters[a] + clusters[b]
        table.append([a, b, d, len(clusters[new])])
        del clusters[a]
        del clusters[b]
        # gap:
        new += 1
        # gap:
    return np.array(table)


def cut_tree(Z, height):
    n = len(Z) + 1
    # slip: n = len(Z)
    labels = list(range(n))
    for step in range(len(Z)):
        if Z[step, 2] <= height:
            for i in range(n):
                if labels[i] == Z[step, 0] or labels[i] == Z[step, 1]:
                # slip: if labels[i] == Z[step, 0] or Z[step, 1]:
                    labels[i] = n + step
    return np.array(labels)
