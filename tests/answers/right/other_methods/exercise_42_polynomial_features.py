"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _design(X):
    return np.c_[np.ones(len(X)), X]


def polynomial_features__math_pow(x, degree):
    return [[math.pow(value, j) for j in range(1, degree + 1)] for value in x.tolist()]


def polynomial_features__cumprod(x, degree):
    return np.cumprod(np.tile(x[:, None].astype(float), degree), axis=1)


def polynomial_features__frame(x, degree):
    return pd.DataFrame({f"x^{j}": x ** float(j) for j in range(1, degree + 1)})


def fit_polynomial__power_sums(x, y, degree):
    xs, powers = x.astype(float).tolist(), range(degree + 1)
    M = [[sum(v ** (i + j) for v in xs) for j in powers] for i in powers]
    return np.linalg.solve(M, [sum(t * v**i for v, t in zip(xs, y)) for i in powers]).tolist()


def fit_polynomial__polyfit(x, y, degree):
    return np.polyfit(x, y, degree)[::-1]


def fit_polynomial__inverse(x, y, degree):
    A = np.vander(x.astype(float), degree + 1, increasing=True)
    return np.linalg.inv(A.T @ A) @ A.T @ y


def learning_curve__cumulative_gram(X_train, y_train, X_valid, y_valid, sizes):
    A, V = _design(X_train), _design(X_valid)
    grams = np.cumsum(A[:, :, None] * A[:, None, :], axis=0)
    moments = np.cumsum(A * y_train[:, None], axis=0)
    train, valid = [], []
    for size in sizes:
        w = np.linalg.inv(grams[size - 1]) @ moments[size - 1]
        train.append(sum((A[i] @ w - y_train[i]) ** 2 for i in range(size)) / size)
        valid.append(sum((row @ w - t) ** 2 for row, t in zip(V, y_valid)) / len(V))
    return train, valid


def learning_curve__qr_projection(X_train, y_train, X_valid, y_valid, sizes):
    errors = np.zeros((2, len(sizes)))
    for i, size in enumerate(sizes):
        Q, R = np.linalg.qr(_design(X_train[:size]))
        z = Q.T @ y_train[:size]
        errors[0, i] = np.mean((y_train[:size] - Q @ z) ** 2)
        errors[1, i] = np.mean((y_valid - _design(X_valid) @ np.linalg.solve(R, z)) ** 2)
    return errors


def learning_curve__centred_pinv(X_train, y_train, X_valid, y_valid, sizes):
    pairs = []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        centre = X.mean(axis=0)
        slopes = np.linalg.pinv(X - centre) @ (y - y.mean())
        misses = y_valid - y.mean() - (X_valid - centre) @ slopes
        pairs.append((np.var(y - X @ slopes), np.linalg.norm(misses) ** 2 / len(misses)))
    return tuple(zip(*pairs))
