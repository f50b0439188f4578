"""Model-written right answers, written from the stub alone."""

import math

import numpy as np
import pandas as pd


def fit_ridge__augmented_least_squares(X, y, lam):
    n, k = X.shape
    A = np.vstack([np.column_stack([np.ones(n), X]), math.sqrt(lam) * np.eye(k + 1)[1:]])
    return np.linalg.lstsq(A, np.append(y, np.zeros(k)), rcond=None)[0].tolist()


def fit_ridge__svd(X, y, lam):
    means = X.mean(axis=0)
    U, s, Vt = np.linalg.svd(X - means, full_matrices=False)
    slopes = Vt.T @ (s / (s**2 + lam) * (U.T @ (y - y.mean())))
    return pd.Series([y.mean() - means @ slopes, *slopes])


def _shrink(z, t):
    if isinstance(z, list):
        return [_shrink(item, t) for item in z]
    if z > t:
        return z - t
    return z + t if z < -t else 0


def soft_threshold__nested_lists(z, t):
    return _shrink(np.asarray(z).tolist(), t)


def soft_threshold__clip(z, t):
    return z - np.clip(z, -t, t)


def fit_lasso__gram_coordinate_descent(X, y, lam):
    means = X.mean(axis=0)
    Xc, yc = X - means, y - y.mean()
    gram, target = (Xc.T @ Xc).tolist(), (Xc.T @ yc).tolist()
    w = [0.0] * len(target)
    previous = math.inf
    while True:
        for j, row in enumerate(gram):
            if row[j] > 0:
                w[j] = 0.0
                z = target[j] - sum(a * b for a, b in zip(row, w))
                w[j] = _shrink(z, lam / 2) / row[j]
        loss = np.sum((yc - Xc @ w) ** 2) + lam * sum(map(abs, w))
        if loss >= previous * (1 - 1e-10):
            return [y.mean() - means @ w, *w]
        previous = loss


def fit_lasso__reweighted_ridge(X, y, lam):
    means = X.mean(axis=0)
    Xc, yc = X - means, y - y.mean()
    w = np.ones(X.shape[1])
    previous = math.inf
    for _ in range(20000):
        scale = np.sqrt(np.abs(w))
        A = Xc * scale
        w = scale * np.linalg.solve(A.T @ A + lam / 2 * np.eye(len(w)), A.T @ yc)
        loss = np.sum((yc - Xc @ w) ** 2) + lam * np.abs(w).sum()
        if loss >= previous * (1 - 1e-11):
            break
        previous = loss
    return np.append(y.mean() - means @ w, w)


def fit_lasso__plain_sweeps(X, y, lam):
    """Takes the 200 sweeps that the stub promises to be enough, with no guard."""
    Xc, yc = X - X.mean(0), y - y.mean()
    w = np.zeros(X.shape[1])
    for _ in range(200):
        for j, c in enumerate(Xc.T):
            w[j] = _shrink(c @ (yc - Xc @ w + c * w[j]), lam / 2) / (c @ c)
    return np.r_[y.mean() - X.mean(0) @ w, w]


def fit_lasso__ista(X, y, lam):
    """Takes proximal gradient steps, without centring."""
    A = np.column_stack([np.ones(len(X)), X])
    rate = 0.5 / np.linalg.norm(A, 2) ** 2
    w = np.zeros(A.shape[1])
    for _ in range(3000):
        w -= rate * 2 * A.T @ (A @ w - y)
        w[1:] -= np.clip(w[1:], -rate * lam, rate * lam)
    return w


def fit_lasso__absolute_weight_tolerance(X, y, lam):
    C, yc = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for sweep in range(200):
        old = v.copy()
        for j, c in enumerate(C.T):
            r = yc - C @ v + c * v[j]
            v[j] = np.sign(c @ r) * max(abs(c @ r) - lam / 2, 0) / (c @ c)
        if np.abs(old - v).max() < 1e-4:
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
