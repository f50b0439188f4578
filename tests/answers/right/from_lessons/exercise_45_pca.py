"""Model-written right answers."""

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _eigenpairs(X):
    means = [_mean(column) for column in X.T]
    columns = [[v - mean for v in column] for column, mean in zip(X.T, means)]
    values, vectors = np.linalg.eigh([[_dot(a, b) / len(X) for b in columns] for a in columns])
    return sorted(zip(values.tolist(), vectors.T.tolist()), reverse=True)


def principal_components__loops(X, m):
    return [vector for _, vector in _eigenpairs(X)[:m]]


def principal_components__svd(X, m):
    return np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[2][:m]


def explained_variance_ratio__loops(X):
    values = [value for value, _ in _eigenpairs(X)]
    return [value / sum(values) for value in values]


def explained_variance_ratio__svd(X):
    Xc = X - X.mean(axis=0)
    return (np.linalg.svd(Xc, compute_uv=False) / np.linalg.norm(Xc)) ** 2


def reconstruct__loops(X, m):
    means = [_mean(column) for column in X.T]
    components = [vector for _, vector in _eigenpairs(X)[:m]]
    result = []
    for row in X:
        back = means
        for vector in components:
            position = _dot([v - mean for v, mean in zip(row, means)], vector)
            back = [b + position * v for b, v in zip(back, vector)]
        result.append(back)
    return result


def reconstruct__truncated_svd(X, m):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return (U[:, :m] * s[:m]) @ Vt[:m] + X.mean(axis=0)
