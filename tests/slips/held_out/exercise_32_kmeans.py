import numpy as np

def squared(a, b):
    return float(np.sum((a - b) ** 2))

def assign_clusters(X, centers):
    labels = []
    for row in X:
        best = 0
        best_d = float("inf")
        # slip: best_d = 0
        for j in range(len(centers)):
            d = squared(row, centers[j])
            if d < best_d:
                best_d = d
                # slip: d = best_d
                best = j
        labels.append(best)
        # slip: labels.append(j)
    return np.array(labels)

def update_centers(X, labels, centers):
    new = np.array(centers, dtype=float)
    # gap: new = np.array(centers)
    for j in range(len(centers)):
        members = []
        for i in range(len(X)):
            if labels[i] == j:
                members.append(X[i])
        if len(members) > 0:
        # slip: if len(members) > 1:
            new[j] = np.mean(members, axis=0)
            # gap: new[j] = np.mean(members)
    return new

def inertia(X, labels, centers):
    total = 0
    for i in range(len(X)):
        total += squared(X[i], centers[labels[i]])
    return total

def kmeans(X, centers):
    labels = assign_clusters(X, centers)
    changed = True
    while changed:
        centers = update_centers(X, labels, centers)
        # slip: update_centers(X, labels, centers)
        old = labels
        labels = assign_clusters(X, centers)
        changed = list(old) != list(labels)
    return labels, centers
