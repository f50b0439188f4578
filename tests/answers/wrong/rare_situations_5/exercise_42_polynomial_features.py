"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _least_squares(X, y):
    return np.linalg.lstsq(_design(X), y, rcond=None)[0]


def polynomial_features__stacks_on_vector(x, degree):
    """Wrong when the degree is 1, which leaves a vector."""
    result = x.copy()
    for power in range(2, degree + 1):
        result = np.column_stack([result, x**power])
    return result


def polynomial_features__divides_down(x, degree):
    """Wrong when an entry of x is 0."""
    return np.vander(x, degree + 2, increasing=True)[:, 2:] / x[:, None]


def fit_polynomial__trimmed_polynomial(x, y, degree):
    """Wrong when the leading weight is exactly 0, as when all targets are 0."""
    return np.poly1d(np.polyfit(x, y, degree)).coeffs[::-1]


def fit_polynomial__averages_repeats(x, y, degree):
    """Wrong when some values of x repeat more than others."""
    values = np.unique(x)
    return np.polyfit(values, [y[x == v].mean() for v in values], degree)[::-1]


def learning_curve__each_size_once(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes):
        w = _least_squares(X_train[:size], y_train[:size])
        train.append(np.mean((y_train[:size] - _score(X_train[:size], w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return train, valid


def learning_curve__solver_residuals(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is exactly k + 1, where lstsq reports no residual."""
    train, valid = [], []
    for size in sizes:
        w, squares, _, _ = np.linalg.lstsq(_design(X_train[:size]), y_train[:size], rcond=None)
        train.append(squares[0] / size)
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return train, valid
