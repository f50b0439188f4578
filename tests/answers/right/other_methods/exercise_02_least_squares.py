"""Model-written right answers that differ in their method."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _gauss_jordan(rows):
    size = len(rows)
    for col in range(size):
        pivot = max(range(col, size), key=lambda r: abs(rows[r][col]))
        rows[col], rows[pivot] = rows[pivot], rows[col]
        rows[col] = [value / rows[col][col] for value in rows[col]]
        for r in range(size):
            if r != col:
                rows[r] = [a - rows[r][col] * b for a, b in zip(rows[r], rows[col])]
    return [row[-1] for row in rows]


def fit_line__raw_sums(x, y):
    n = len(x)
    sx = sy = sxx = sxy = 0.0
    for a, b in zip(x.tolist(), y.tolist()):
        sx += a
        sy += b
        sxx += a * a
        sxy += a * b
    slope = (sxy - sx * sy / n) / (sxx - sx**2 / n)
    return [sy / n - slope * sx / n, slope]


def fit_line__polyfit(x, y):
    return np.polyfit(x, y, 1)[::-1]


def fit_line__covariance(x, y):
    C = np.cov(x, y)
    slope = C[0, 1] / C[0, 0]
    return np.mean(y - slope * x), slope


def fit_linear__inverse(X, y):
    A = _design(X)
    return np.linalg.inv(A.T @ A) @ A.T @ y


def fit_linear__qr(X, y):
    Q, R = np.linalg.qr(_design(X))
    return np.linalg.solve(R, Q.T @ y)


def fit_linear__elimination(X, y):
    columns = [[1.0] * len(X)] + X.T.tolist()
    rows = [[sum(p * q for p, q in zip(a, b)) for b in columns + [y.tolist()]] for a in columns]
    return _gauss_jordan(rows)
