"""Model-written right answers."""

import numpy as np


def _design(X):
    return np.c_[np.ones(len(X)), X]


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


def _least_squares(X, y):
    columns = [[1.0] * len(y)] + list(zip(*X))
    return _solve([[_dot(a, b) for b in columns] for a in columns], [_dot(a, y) for a in columns])


def fit_line__raw_sums(x, y):
    n, sx, sy = len(x), sum(x.tolist()), sum(y.tolist())
    slope = (_dot(x, y) - sx * sy / n) / (_dot(x, x) - sx**2 / n)
    return sy / n - slope * sx / n, slope


def fit_line__polyfit(x, y):
    slope, intercept = np.polyfit(x, y, 1)
    return intercept, slope


def fit_linear__elimination(X, y):
    return _least_squares(X, y)


def fit_linear__qr(X, y):
    Q, R = np.linalg.qr(_design(X))
    return np.linalg.solve(R, Q.T @ y)
