"""Model-written right answers that differ in their method."""

import itertools
import math

import numpy as np
import pandas as pd


def _raw_eigen(X):
    X = X.astype(float)
    mean = X.mean(axis=0)
    values, vectors = np.linalg.eigh(X.T @ X / len(X) - np.outer(mean, mean))
    return values[::-1], vectors[:, ::-1].T


def _jacobi(X):
    C = np.atleast_2d(np.cov(X, rowvar=False))
    V = np.eye(len(C))
    for _ in range(12):
        for i, j in itertools.combinations(range(len(C)), 2):
            if C[i, j] == 0:
                continue
            gap = C[i, i] - C[j, j]
            angle = math.atan(2 * C[i, j] / gap) / 2 if gap else math.pi / 4
            R = np.eye(len(C))
            R[i, i] = R[j, j] = math.cos(angle)
            R[j, i], R[i, j] = math.sin(angle), -math.sin(angle)
            C, V = R.T @ C @ R, V @ R
    order = np.argsort(-np.diag(C))
    return np.diag(C)[order], V.T[order]


def principal_components__svd(X, m):
    return np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[2][:m]


def principal_components__raw_moments(X, m):
    return _raw_eigen(X)[1][:m]


def principal_components__rotations(X, m):
    return _jacobi(X)[1][:m].tolist()


def explained_variance_ratio__singular_values(X):
    Xc = X - X.mean(axis=0)
    return (np.linalg.svd(Xc, compute_uv=False) / np.linalg.norm(Xc)) ** 2


def explained_variance_ratio__raw_moments(X):
    values = _raw_eigen(X)[0]
    return values * (1 / values.sum())


def explained_variance_ratio__variance_of_positions(X):
    total = pd.DataFrame(X).var().sum()
    return [float(np.var(X @ v, ddof=1) / total) for v in _jacobi(X)[1]]


def reconstruct__truncated_svd(X, m):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return (U[:, :m] * s[:m]) @ Vt[:m] + X.mean(axis=0)


def reconstruct__raw_moments_projector(X, m):
    V = _raw_eigen(X)[1][:m]
    P = V.T @ V
    return X @ P + X.mean(axis=0) @ (np.eye(len(P)) - P)


def reconstruct__remove_the_rest(X, m):
    centre, dropped = X.mean(axis=0), _jacobi(X)[1][m:]
    return [(row - sum(((row - centre) @ v) * v for v in dropped)).tolist() for row in X]
