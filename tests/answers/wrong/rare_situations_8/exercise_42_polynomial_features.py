"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def polynomial_features__squeezed(x, degree):
    """Wrong when the degree is 1, or there is one row."""
    return np.squeeze(np.array([x**power for power in range(1, degree + 1)]).T)


def polynomial_features__divided_out(x, degree):
    """Wrong when a value of x is exactly 0."""
    columns = [x.astype(float) ** degree]
    for _ in range(degree - 1):
        columns.append(columns[-1] / x)
    return np.column_stack(columns[::-1])


def fit_polynomial__poly1d_trims(x, y, degree):
    """Wrong when the highest weight is exactly 0, as when all targets are 0."""
    return np.poly1d(np.polyfit(x, y, degree)).coeffs[::-1]


def fit_polynomial__pinv_of_gram(x, y, degree):
    """Wrong when x is in the hundreds, so that the powers differ hugely in size."""
    A = np.vander(x.astype(float), degree + 1, increasing=True)
    return np.linalg.pinv(A.T @ A) @ A.T @ y


def learning_curve__lstsq_residual(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is exactly k + 1."""
    train, valid = [], []
    for size in sizes:
        A, y = _design(X_train[:size]), y_train[:size]
        w, residual, _, _ = np.linalg.lstsq(A, y, rcond=None)
        train.append(residual[0] / size)
        valid.append(np.mean((y_valid - _design(X_valid) @ w) ** 2))
    return np.array(train), np.array(valid)


def learning_curve__keyed_by_size(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes):
        A, y = _design(X_train[:size]), y_train[:size]
        w, residual, _, _ = np.linalg.lstsq(A, y, rcond=None)
        train.append(np.mean((y - A @ w) ** 2))
        valid.append(np.mean((y_valid - _design(X_valid) @ w) ** 2))
    return np.array(train), np.array(valid)
