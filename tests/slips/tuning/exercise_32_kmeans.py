import numpy as np


def assign_clusters(X, centers):
    labels = []
    for row in X:
        best = 0
        nearest = float("inf")
    # moved: -2
        for c in range(len(centers)):
            d = np.sum((row.astype(float) - centers[c]) ** 2)
            # slip: d = np.sum(row.astype(float) - centers[c]) ** 2
            if d < nearest:
                nearest = d
                best = c
        labels.append(best)
        # slip: labels.append(c)
    return np.array(labels)


def update_centers(X, labels, centers):
    updated = np.array(centers, dtype=float)
    # gap: updated = np.array(centers)
    for c in range(len(centers)):
        members = X[labels == c]
        if len(members) > 0:
            updated[c] = members.mean(axis=0)
    return updated


def inertia(X, labels, centers):
    total = 0.0
    for i in range(len(X)):
        for j in range(X.shape[1]):
            total += (float(X[i, j]) - centers[labels[i], j]) ** 2
            # gap: total += (float(X[i, j]) - centers[i, j]) ** 2
    return total


def kmeans(X, centers):
    labels = assign_clusters(X, centers)
    while True:
        centers = update_centers(X, labels, centers)
        # slip: update_centers(X, labels, centers)
        new_labels = assign_clusters(X, centers)
        if (new_labels == labels).all():
        # slip: if (new_labels == labels).any():
            break
        labels = new_labels
        # gap:
    return labels, centers
