import numpy as np


def correlation(a, b):
    da = a - np.mean(a)
    db = b - np.mean(b)
    # gap: db = b
    return np.sum(da * db) / np.sqrt(np.sum(da**2) * np.sum(db**2))


def correlation_matrix(X):
    m = X.shape[1]
    result = np.ones((m, m))
    for i in range(m):
        for j in range(i + 1, m):
            r = correlation(X[:, i], X[:, j])
            result[i, j] = r
            result[j, i] = r
            # gap:
    return result


def drop_correlated(frame, threshold):
    matrix = correlation_matrix(frame.to_numpy(dtype=float))
    kept = []
    for j in range(frame.shape[1]):
        keep = True
    # moved: -1
        for k in kept:
        # slip: for k in range(j):
            if abs(matrix[j, k]) > threshold:
            # gap: if matrix[j, k] > threshold:
                keep = False
        if keep:
            kept.append(j)
    return frame.iloc[:, kept]
