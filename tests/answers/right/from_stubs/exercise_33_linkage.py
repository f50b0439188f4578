"""Model-written right answers, written from the stub alone."""

import itertools
import math
import statistics

import pandas as pd


def _distance(A, B, method):
    if method == "ward":
        means = [[statistics.fmean(column) for column in zip(*rows)] for rows in (A, B)]
        return math.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * math.dist(*means)
    combine = {"single": min, "complete": max, "average": statistics.fmean}[method]
    return combine([math.dist(a, b) for a in A for b in B])


def cluster_distance__plain_loop(A, B, method):
    return _distance(A.tolist(), B.tolist(), method)


def linkage__last_tie(X, method):
    clusters = {i: [row] for i, row in enumerate(X.tolist())}
    table = []
    while len(clusters) > 1:
        pairs = itertools.combinations(sorted(clusters, reverse=True), 2)
        a, b = min(pairs, key=lambda pair: _distance(clusters[pair[0]], clusters[pair[1]], method))
        A, B = clusters.pop(a), clusters.pop(b)
        clusters[len(X) + len(table)] = A + B
        table.append((a, b, _distance(A, B, method), len(A) + len(B)))
    return table


def linkage__lance_williams(X, method):
    sizes = dict.fromkeys(range(len(X)), 1)
    gaps = {(a, b): math.dist(X[a], X[b]) for a, b in itertools.combinations(sizes, 2)}
    table = []
    for new in range(len(X), 2 * len(X) - 1):
        a, b = min(gaps, key=gaps.get)
        gap, na, nb = gaps.pop((a, b)), sizes.pop(a), sizes.pop(b)
        for c, nc in sizes.items():
            da, db = gaps.pop((min(a, c), max(a, c))), gaps.pop((min(b, c), max(b, c)))
            if method == "single":
                gaps[c, new] = min(da, db)
            elif method == "complete":
                gaps[c, new] = max(da, db)
            elif method == "average":
                gaps[c, new] = (na * da + nb * db) / (na + nb)
            else:
                total = (na + nc) * da**2 + (nb + nc) * db**2 - nc * gap**2
                gaps[c, new] = math.sqrt(total / (na + nb + nc))
        sizes[new] = na + nb
        table.append([a, b, gap, na + nb])
    return pd.DataFrame(table, columns=["a", "b", "distance", "size"])


def cut_tree__cluster_ids(Z, height):
    labels = list(range(len(Z) + 1))
    for new, (a, b, distance, _) in enumerate(Z, start=len(labels)):
        if distance <= height:
            labels = [new if label in (a, b) else label for label in labels]
    return labels


def cut_tree__top_down_from_one(Z, height):
    n = len(Z) + 1
    roots = list(range(2 * n - 1))
    for i in reversed(range(n - 1)):
        if Z[i, 2] <= height:
            roots[int(Z[i, 0])] = roots[int(Z[i, 1])] = roots[n + i]
    return pd.Series(roots[:n]).rank(method="dense", ascending=False).astype(int)
