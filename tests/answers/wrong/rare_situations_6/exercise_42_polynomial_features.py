"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _scores(X, w):
    return w[0] + X @ w[1:]


def _least_squares(X, y):
    return np.linalg.lstsq(_design(X), y, rcond=None)[0]


def polynomial_features__divides_out_a_power(x, degree):
    """Wrong when x holds a 0."""
    return np.vander(x, degree + 2, increasing=True)[:, 2:] / x[:, None]


def polynomial_features__stacks_onto_vector(x, degree):
    """Wrong when the degree is 1."""
    result = x
    for power in range(2, degree + 1):
        result = np.column_stack([result, x**power])
    return result


def fit_polynomial__trimmed_coefficients(x, y, degree):
    """Wrong when the best highest weight is 0."""
    return np.polynomial.polynomial.polytrim(np.polyfit(x, y, degree)[::-1], tol=1e-10)


def fit_polynomial__averages_repeats(x, y, degree):
    """Wrong when values of x repeat unevenly."""
    values = np.unique(x)
    return np.polyfit(values, [y[x == value].mean() for value in values], degree)[::-1]


def learning_curve__residuals_from_lstsq(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size equals the number of weights."""
    train, valid = [], []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        w, sse, _, _ = np.linalg.lstsq(_design(X), y, rcond=None)
        train.append(sse[0] / size)
        valid.append(np.mean((y_valid - _scores(X_valid, w)) ** 2))
    return train, valid


def learning_curve__each_size_once(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes.tolist()):
        X, y = X_train[:size], y_train[:size]
        w = _least_squares(X, y)
        train.append(np.mean((y - _scores(X, w)) ** 2))
        valid.append(np.mean((y_valid - _scores(X_valid, w)) ** 2))
    return train, valid
