"""Model-written right answers."""

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _solve(M, b):
    n = len(b)
    rows = [list(M[i]) + [b[i]] for i in range(n)]
    for c in range(n):
        pivot = max(range(c, n), key=lambda r: abs(rows[r][c]))
        rows[c], rows[pivot] = rows[pivot], rows[c]
        for r in range(n):
            if r != c:
                factor = rows[r][c] / rows[c][c]
                rows[r] = [u - factor * v for u, v in zip(rows[r], rows[c])]
    return [rows[i][n] / rows[i][i] for i in range(n)]


def _each(function, z):
    if np.ndim(z) == 0:
        return function(float(z))
    return np.array([function(float(v)) for v in np.ravel(z)]).reshape(np.shape(z))


def _shrink(z, t):
    if z > t:
        return z - t
    if z < -t:
        return z + t
    return 0.0


def _centred(X, y):
    means, mean_y = [_mean(c) for c in X.T], _mean(y)
    columns = [[v - m for v in c] for c, m in zip(X.T.tolist(), means)]
    return columns, [v - mean_y for v in y.tolist()], means, mean_y


def fit_ridge__elimination(X, y, lam):
    columns, r, means, mean_y = _centred(X, y)
    M = [[_dot(a, b) for b in columns] for a in columns]
    for j in range(len(M)):
        M[j][j] += lam
    w = _solve(M, [_dot(c, r) for c in columns])
    return [mean_y - _dot(w, means)] + w


def fit_ridge__svd(X, y, lam):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    w = Vt.T @ (s / (s**2 + lam) * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - X.mean(axis=0) @ w, w]


def soft_threshold__branches(z, t):
    return _each(lambda v: _shrink(v, t), z)


def soft_threshold__clip(z, t):
    return z - np.clip(z, -t, t)


def fit_lasso__loops(X, y, lam):
    columns, r, means, mean_y = _centred(X, y)
    w = [0.0] * len(columns)
    loss = _dot(r, r)
    for _ in range(200):
        for j, c in enumerate(columns):
            r = [v + w[j] * u for v, u in zip(r, c)]
            w[j] = _shrink(_dot(c, r), lam / 2) / _dot(c, c)
            r = [v - w[j] * u for v, u in zip(r, c)]
        previous, loss = loss, _dot(r, r) + lam * sum(abs(v) for v in w)
        if previous - loss < 1e-6 * loss:
            break
    return [mean_y - _dot(w, means)] + w


def fit_lasso__fista(X, y, lam):
    Xc = X - X.mean(axis=0)
    size = np.linalg.norm(Xc, axis=0)
    Z = Xc / size
    G, b = Z.T @ Z, Z.T @ (y - y.mean())
    step = 1 / np.linalg.eigvalsh(G)[-1]
    cut = step * lam / 2 / size
    v = ahead = np.zeros(len(b))
    for t in range(3000):
        z = ahead - step * (G @ ahead - b)
        new = np.sign(z) * np.maximum(np.abs(z) - cut, 0)
        ahead, v = new + t / (t + 3) * (new - v), new
    w = v / size
    return np.r_[y.mean() - X.mean(axis=0) @ w, w]
