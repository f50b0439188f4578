"""Model-written right answers, written from the curriculum alone."""

import itertools
import math
import statistics

import numpy as np
import pandas as pd


def cluster_distance__plain_lists(A, B, method):
    if method == "ward":
        mean_a = [statistics.fmean(column) for column in zip(*A)]
        mean_b = [statistics.fmean(column) for column in zip(*B)]
        return math.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * math.dist(mean_a, mean_b)
    combine = {"single": min, "complete": max, "average": statistics.fmean}[method]
    return combine([math.dist(a, b) for a in A for b in B])


def cluster_distance__ward_as_added_variance(A, B, method):
    A, B = np.asarray(A, dtype=float), np.asarray(B, dtype=float)
    if method == "ward":
        middle = np.vstack([A, B]).mean(axis=0)
        added = sum(len(part) * np.sum((part.mean(axis=0) - middle) ** 2) for part in (A, B))
        return np.sqrt(2 * added)
    distances = np.sort(np.concatenate([np.linalg.norm(B - a, axis=1) for a in A]))
    return {"single": distances[0], "complete": distances[-1], "average": distances.mean()}[method]


def cluster_distance__cross_join(A, B, method):
    left, right = pd.DataFrame(A, dtype=float), pd.DataFrame(B, dtype=float)
    if method == "ward":
        square = (left.mean() - right.mean()).pow(2).sum()
        return (statistics.harmonic_mean([len(A), len(B)]) * square) ** 0.5
    pairs = left.add_prefix("a").merge(right.add_prefix("b"), how="cross")
    distances = sum((pairs[f"a{j}"] - pairs[f"b{j}"]) ** 2 for j in left) ** 0.5
    return distances.agg({"single": "min", "complete": "max", "average": "mean"}[method])


def linkage__lance_williams_last_tie(X, method):
    n = len(X)
    sizes = dict.fromkeys(range(n), 1)
    gaps = {(j, i): math.dist(X[i], X[j]) for i, j in itertools.combinations(range(n), 2)}
    table = []
    for new in range(n, 2 * n - 1):
        a, b = min(reversed(gaps), key=gaps.get)
        height = gaps.pop((a, b))
        na, nb = sizes.pop(a), sizes.pop(b)
        for c, nc in sizes.items():
            da, db = gaps.pop((max(a, c), min(a, c))), gaps.pop((max(b, c), min(b, c)))
            if method == "single":
                gap = min(da, db)
            elif method == "complete":
                gap = max(da, db)
            elif method == "average":
                gap = (na * da + nb * db) / (na + nb)
            else:
                square = (na + nc) * da**2 + (nb + nc) * db**2 - nc * height**2
                gap = math.sqrt(max(square, 0) / (na + nb + nc))
            gaps[new, c] = gap
        sizes[new] = na + nb
        table.append((a, b, height, na + nb))
    return table


def linkage__from_the_definition_frame(X, method):
    clusters = {i: [row] for i, row in enumerate(np.asarray(X, dtype=float).tolist())}
    known, table = {}, []
    while len(clusters) > 1:
        pairs = list(itertools.combinations(clusters, 2))
        for a, b in pairs:
            if (a, b) not in known:
                known[a, b] = cluster_distance__plain_lists(clusters[a], clusters[b], method)
        a, b = min(pairs, key=known.get)
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(table)] = merged
        table.append([a, b, known[a, b], len(merged)])
    return pd.DataFrame(table, columns=["left", "right", "distance", "size"])


def linkage__nearest_neighbor_chain(X, method):
    points = np.asarray(X, dtype=float).tolist()
    n = len(points)
    clusters = {i: [point] for i, point in enumerate(points)}
    heights = dict.fromkeys(range(n), 0.0)
    chain, merges = [], []
    while len(clusters) > 1:
        if not chain:
            chain.append(max(clusters))
        a = chain[-1]
        gaps = {
            c: cluster_distance__plain_lists(clusters[min(a, c)], clusters[max(a, c)], method)
            for c in clusters
            if c != a
        }
        b = min((c for c in gaps if c not in chain[:-2]), key=gaps.get)
        if len(chain) > 1 and gaps[chain[-2]] <= gaps[b]:
            b = chain[-2]
            del chain[-2:]
            new = n + len(merges)
            clusters[new] = clusters.pop(a) + clusters.pop(b)
            heights[new] = max(gaps[b], heights[a], heights[b])
            merges.append((heights[new], new, a, b, len(clusters[new])))
        else:
            chain.append(b)
    ids = {i: i for i in range(n)}
    table = np.empty((n - 1, 4))
    for i, (height, new, a, b, size) in enumerate(sorted(merges)):
        ids[new] = n + i
        table[i] = ids[a], ids[b], height, size
    return table


def cut_tree__root_ids(Z, height):
    n = len(Z) + 1
    parent = {}
    for i, (a, b, distance, _) in enumerate(Z):
        if distance <= height:
            parent[int(a)] = parent[int(b)] = n + i
    labels = []
    for node in range(n):
        while node in parent:
            node = parent[node]
        labels.append(node)
    return labels


def cut_tree__top_down_from_one(Z, height):
    n = len(Z) + 1
    labels = np.zeros(n, dtype=int)
    numbers = itertools.count(1)

    def walk(node, label):
        if label is None and (node < n or Z[node - n][2] <= height):
            label = next(numbers)
        if node < n:
            labels[node] = label
        else:
            walk(int(Z[node - n][1]), label)
            walk(int(Z[node - n][0]), label)

    walk(2 * n - 2, None)
    return labels


def cut_tree__relabel_float_series(Z, height):
    n = len(Z) + 1
    labels = pd.Series(np.arange(n, dtype=float))
    for i, (a, b, distance, _) in enumerate(Z):
        if distance > height:
            continue
        labels = labels.mask(labels.isin([a, b]), n + i)
    return labels.rank(method="dense")
