"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def _centre(X, y):
    return X - X.mean(axis=0), y - y.mean()


def _with_intercept(X, y, slopes):
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def _close_enough(A, b, slopes, lam, tolerance):
    """The duality gap bounds the distance of the Lasso's loss from its minimum."""
    residuals = b - A @ slopes
    primal = residuals @ residuals + lam * np.abs(slopes).sum()
    u = residuals * (lam / max(lam, 2 * np.abs(A.T @ residuals).max()))
    dual = 2 * u @ b - u @ u
    return primal - dual <= tolerance * dual


def _unit_columns(A):
    norms = np.linalg.norm(A, axis=0)
    norms[norms < 1e-12] = 1
    return A / norms, norms


def fit_ridge__normal_equations_inv(X, y, lam):
    A = np.c_[np.ones(len(X)), X]
    penalty = lam * np.identity(A.shape[1])
    penalty[0, 0] = 0
    return np.linalg.inv(A.T @ A + penalty).dot(A.T).dot(y)


def fit_ridge__svd_list(X, y, lam):
    A, b = _centre(X, y)
    u, s, vt = np.linalg.svd(A, full_matrices=False)
    return _with_intercept(X, y, vt.T @ (s / (s**2 + lam) * (u.T @ b))).tolist()


def fit_ridge__augmented_lstsq_series(X, y, lam):
    k = X.shape[1]
    A = np.vstack([np.c_[np.ones(len(X)), X], math.sqrt(lam) * np.eye(k + 1)[1:]])
    return pd.Series(np.linalg.lstsq(A, np.r_[y, np.zeros(k)], rcond=None)[0], name="w")


def soft_threshold__minus_clip(z, t):
    z = np.asarray(z, dtype=float)
    return z - np.clip(z, -t, t)


def soft_threshold__recursive_lists(z, t):
    if np.ndim(z) > 0:
        return [soft_threshold__recursive_lists(item, t) for item in z]
    if z > t:
        return z - t
    if z < -t:
        return z + t
    return 0


def soft_threshold__nested_where(z, t):
    z = np.asarray(z, dtype=float)
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0))


def fit_lasso__coordinate_descent_gap(X, y, lam):
    A, b = _centre(X, y)
    gram, pull = A.T @ A, A.T @ b
    slopes = np.zeros(X.shape[1])
    for sweep in range(200_000):
        if sweep % 5 == 0 and _close_enough(A, b, slopes, lam, 5e-4):
            break
        for j in range(len(slopes)):
            if gram[j, j] > 0:
                rho = pull[j] - gram[j] @ slopes + gram[j, j] * slopes[j]
                slopes[j] = math.copysign(max(abs(rho) - lam / 2, 0), rho) / gram[j, j]
    return _with_intercept(X, y, slopes).tolist()


def fit_lasso__fista_restarts(X, y, lam):
    A, b = _centre(X, y)
    Z, norms = _unit_columns(A)
    gram, pull = Z.T @ Z, Z.T @ b
    step = 1 / max(np.linalg.eigvalsh(gram)[-1], 1)
    v = ahead = np.zeros(X.shape[1])
    t = 1.0
    for count in range(200_000):
        if count % 10 == 0 and _close_enough(A, b, v / norms, lam, 5e-4):
            break
        moved = ahead - step * (gram @ ahead - pull)
        new = soft_threshold__minus_clip(moved, step * lam / 2 / norms)
        if (ahead - new) @ (new - v) > 0:
            t = 1.0
        t_next = (1 + math.sqrt(1 + 4 * t * t)) / 2
        ahead = new + (t - 1) / t_next * (new - v)
        v, t = new, t_next
    print("FISTA stopped after", count, "steps")
    return _with_intercept(X, y, v / norms)


def fit_lasso__reweighted_ridge(X, y, lam):
    """Majorise |w| by a parabola again and again; weights get tiny rather than exactly zero."""
    A, b = _centre(X, y)
    gram, pull = A.T @ A, A.T @ b
    root = np.ones(X.shape[1])
    for _ in range(20_000):
        system = gram * np.outer(root, root) + lam / 2 * np.eye(len(root))
        slopes = root * np.linalg.solve(system, root * pull)
        if _close_enough(A, b, slopes, lam, 5e-4):
            break
        root = np.sqrt(np.abs(slopes) + 1e-14)
    return pd.Series(_with_intercept(X, y, slopes))
