"""Model-written right answers, written with the checks in view."""

import numpy as np
import pandas as pd


def principal_components__svd(X, m):
    return np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[2][:m]


def principal_components__eig(X, m):
    values, vectors = np.linalg.eig(pd.DataFrame(X).cov().to_numpy())
    return vectors[:, np.argsort(-values.real)[:m]].T


def principal_components__loops(X, m):
    n, k = X.shape
    means = [sum(X[:, j]) / n for j in range(k)]
    C = np.zeros((k, k))
    for row in X:
        for a in range(k):
            for b in range(k):
                C[a, b] += (row[a] - means[a]) * (row[b] - means[b]) / n
    vectors = np.linalg.eigh(C)[1]
    return [list(-vectors[:, k - 1 - j]) for j in range(m)]


def explained_variance_ratio__svd(X):
    squares = np.linalg.svd(X - X.mean(axis=0), compute_uv=False) ** 2
    return squares / squares.sum()


def explained_variance_ratio__trace(X):
    C = np.atleast_2d(np.cov(X, rowvar=False))
    return sorted(np.linalg.eigvalsh(C) / np.trace(C), reverse=True)


def explained_variance_ratio__positions(X):
    positions = X @ np.transpose(principal_components__loops(X, X.shape[1]))
    return pd.DataFrame(positions).var() / pd.DataFrame(X).var().sum()


def reconstruct__truncated_svd(X, m):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return U[:, :m] * s[:m] @ Vt[:m] + X.mean(axis=0)


def reconstruct__loops(X, m):
    mean, components = X.mean(axis=0), np.array(principal_components__loops(X, m))
    return [mean + sum((row - mean) @ v * v for v in components) for row in X]


def reconstruct__removes_the_rest(X, m):
    centred = X - X.mean(axis=0)
    rest = np.linalg.eigh(centred.T @ centred)[1][:, : X.shape[1] - m]
    return X - centred @ rest @ rest.T
