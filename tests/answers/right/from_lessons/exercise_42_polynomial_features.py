"""Model-written right answers."""

import numpy as np


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _sse(X, y, w):
    return sum((y[i] - _score(X[i], w)) ** 2 for i in range(len(y)))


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


def polynomial_features__loops(x, degree):
    return [[v**power for power in range(1, degree + 1)] for v in x.tolist()]


def polynomial_features__cumprod(x, degree):
    return np.cumprod(np.outer(x, np.ones(degree)), axis=1)


def fit_polynomial__elimination(x, y, degree):
    return _least_squares([[v**power for power in range(1, degree + 1)] for v in x.tolist()], y)


def fit_polynomial__polyfit(x, y, degree):
    return np.polyfit(x, y, degree)[::-1]


def learning_curve__loops(X_train, y_train, X_valid, y_valid, sizes):
    train, valid = [], []
    for size in sizes:
        w = _least_squares(X_train[:size], y_train[:size])
        train.append(_sse(X_train[:size], y_train[:size], w) / size)
        valid.append(_sse(X_valid, y_valid, w) / len(y_valid))
    return train, valid


def learning_curve__pinv(X_train, y_train, X_valid, y_valid, sizes):
    A = _design(X_train)
    W = np.array([np.linalg.pinv(A[:size]) @ y_train[:size] for size in sizes])
    seen = np.arange(len(A)) < sizes[:, None]
    return np.mean((W @ A.T - y_train) ** 2, axis=1, where=seen), np.mean(
        (W @ _design(X_valid).T - y_valid) ** 2, axis=1
    )
