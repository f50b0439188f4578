"""Model-written right answers, written with the checks in view."""

import numpy as np
import pandas as pd


def _normal_equations(X, y):
    A = np.c_[np.ones(len(y)), X]
    return np.linalg.inv(A.T @ A) @ A.T @ y


def polynomial_features__loops(x, degree):
    return [[value**power for power in range(1, degree + 1)] for value in x]


def polynomial_features__vander(x, degree):
    return np.vander(x, degree + 1, increasing=True)[:, 1:]


def polynomial_features__running_product(x, degree):
    return pd.DataFrame(dict.fromkeys(range(degree), x)).cumprod(axis=1)


def fit_polynomial__inverse(x, y, degree):
    return _normal_equations(np.column_stack([x**p for p in range(1, degree + 1)]), y)


def fit_polynomial__polyfit(x, y, degree):
    return np.polyfit(x, y, degree)[::-1]


def fit_polynomial__pseudo_inverse(x, y, degree):
    return list(np.linalg.pinv(np.vander(x, degree + 1, increasing=True)) @ y)


def learning_curve__loops(X_train, y_train, X_valid, y_valid, sizes):
    def error(X, y, w):
        return sum((t - w[0] - sum(row * w[1:])) ** 2 for row, t in zip(X, y)) / len(y)

    train, valid = [], []
    for size in sizes:
        w = _normal_equations(X_train[:size], y_train[:size])
        train.append(error(X_train[:size], y_train[:size], w))
        valid.append(error(X_valid, y_valid, w))
    return train, valid


def learning_curve__centred(X_train, y_train, X_valid, y_valid, sizes):
    errors = np.zeros((2, len(sizes)))
    for i, size in enumerate(sizes):
        X, y = X_train[:size], y_train[:size]
        slopes = np.linalg.lstsq(X - X.mean(0), y - y.mean(), rcond=None)[0]
        for part, (rows, targets) in enumerate([(X, y), (X_valid, y_valid)]):
            errors[part, i] = np.mean(((rows - X.mean(0)) @ slopes + y.mean() - targets) ** 2)
    return errors


def learning_curve__all_fits_at_once(X_train, y_train, X_valid, y_valid, sizes):
    A, B = (np.insert(X, 0, 1, axis=1) for X in (X_train, X_valid))
    W = np.array([np.linalg.pinv(A[:size]) @ y_train[:size] for size in sizes])
    seen = np.arange(len(A)) < sizes[:, None]
    return ((W @ A.T - y_train) ** 2 * seen).sum(1) / sizes, ((W @ B.T - y_valid) ** 2).mean(1)
