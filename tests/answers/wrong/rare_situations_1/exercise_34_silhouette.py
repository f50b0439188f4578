"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _distances(X):
    X = np.asarray(X, dtype=float)
    return np.linalg.norm(X[:, None] - X, axis=2)


def _a_and_b(X, labels):
    distances, a, b = _distances(X), [], []
    for row, label in zip(distances, labels):
        a.append(row[labels == label].sum() / max(np.sum(labels == label) - 1, 1))
        b.append(min(row[labels == c].mean() for c in np.unique(labels) if c != label))
    return np.array(a), np.array(b), (labels[:, None] == labels).sum(axis=1) == 1


def _samples(X, labels):
    a, b, alone = _a_and_b(X, labels)
    return np.where(alone, 0.0, (b - a) / np.maximum(a, b))


def intracluster_distance__positive_pairs_only(X, labels):
    """Removes the diagonal by dropping zeros, which also drops pairs of duplicate rows."""
    distances = _distances(X)[labels[:, None] == labels]
    return distances[distances > 0].mean()


def intracluster_distance__singleton_counts_a_pair(X, labels):
    """Guards each pair count with max(1, .), so a cluster of one adds a false pair."""
    total = pairs = 0
    for c in np.unique(labels):
        part = X[labels == c]
        total += _distances(part).sum() / 2
        pairs += max(1, len(part) * (len(part) - 1) // 2)
    return total / pairs


def intercluster_distance__nonzero_after_masking(X, labels):
    """Counts pairs as nonzero entries; wrong when equal rows lie in different clusters."""
    masked = _distances(X) * (labels[:, None] != labels)
    return masked.sum() / np.count_nonzero(masked)


def intercluster_distance__minus_one_is_noise(X, labels):
    """Leaves out rows labelled -1 as noise, although it is a label like any other."""
    X, labels = X[labels != -1], labels[labels != -1]
    return _distances(X)[labels[:, None] != labels].mean()


def silhouette_samples__zero_a_means_alone(X, labels):
    """Recognises a cluster of one by a = 0, so a cluster of equal rows scores 0, not 1."""
    a, b, _ = _a_and_b(X, labels)
    return np.where(a == 0, 0.0, (b - a) / np.maximum(a, b))


def silhouette_samples__nearest_by_centroid(X, labels):
    """Picks the other cluster by its centroid; wrong when that cluster is widely spread."""
    a, b, alone = _a_and_b(X, labels)
    for i, row in enumerate(_distances(X)):
        others = [c for c in np.unique(labels) if c != labels[i]]
        gaps = [np.linalg.norm(X[labels == c].mean(axis=0) - X[i]) for c in others]
        b[i] = row[labels == others[np.argmin(gaps)]].mean()
    return np.where(alone, 0.0, (b - a) / np.maximum(a, b))


def silhouette_score__nonzero_scores_only(X, labels):
    """Averages the nonzero scores, leaving out clusters of one and rows with a = b."""
    scores = _samples(X, labels)
    return scores.sum() / max(np.count_nonzero(scores), 1)


def silhouette_score__denominator_floored(X, labels):
    """Floors max(a, b) at 1e-8; the score shrinks for data on a tiny scale."""
    a, b, alone = _a_and_b(X, labels)
    return np.where(alone, 0.0, (b - a) / np.maximum(np.maximum(a, b), 1e-8)).mean()
