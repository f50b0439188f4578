"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def fit_linear_svm__stops_without_slack(X, y, C):
    """Wrong when the classes are well separated and some step leaves no slack."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = y * (A @ w)
        objective = w[1:] @ w[1:] / 2 + C * np.maximum(0, 1 - margins).sum()
        if objective < lowest:
            best, lowest = w, objective
        active = margins < 1
        if not active.any():
            break
        slope = np.r_[0, w[1:]] - C * y[active] @ A[active]
        w = w - slope / (C * len(y) * np.sqrt(t))
    return best


def fit_linear_svm__penalised_intercept(X, y, C):
    """Wrong when one class is rare and C is small."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = y * (A @ w)
        objective = w[1:] @ w[1:] / 2 + C * np.maximum(0, 1 - margins).sum()
        if objective < lowest:
            best, lowest = w, objective
        active = margins < 1
        slope = w - C * y[active] @ A[active]
        w = w - slope / (C * len(y) * np.sqrt(t))
    return best


def polynomial_kernel__coef_default(A, B, degree, coef0):
    """Wrong when coef0 is 0."""
    return (A @ B.T + (coef0 or 1.0)) ** degree


def polynomial_kernel__mirrored(A, B, degree, coef0):
    """Wrong when A and B are different matrices with equally many rows."""
    K = np.empty((len(A), len(B)))
    for i, j in np.ndindex(K.shape):
        mirror = len(A) == len(B) and j < i
        K[i, j] = K[j, i] if mirror else (A[i] @ B[j] + coef0) ** degree
    return K


def rbf_kernel__squeezed(A, B, gamma):
    """Wrong when one of the matrices has a single row."""
    return np.exp(-gamma * _distances(A, B) ** 2).squeeze()


def rbf_kernel__factored(A, B, gamma):
    """Wrong when the points are far from the origin."""
    left, right = np.exp(-gamma * np.sum(A**2, axis=1)), np.exp(-gamma * np.sum(B**2, axis=1))
    return np.outer(left, right) * np.exp(2 * gamma * A @ B.T)


def quadratic_features__buffer_like_x(X):
    """Wrong when X holds integers."""
    A = _design(X)
    pairs = list(itertools.combinations_with_replacement(range(A.shape[1]), 2))
    result = np.zeros_like(X, shape=(len(X), len(pairs)))
    for column, (i, j) in enumerate(pairs):
        result[:, column] = A[:, i] * A[:, j] * (1 if i == j else np.sqrt(2))
    return result


def quadratic_features__drops_empty_columns(X):
    """Wrong when a product is 0 in every row of one call, but not of another."""
    A = _design(X)
    products = (A[:, :, None] * A[:, None, :]).reshape(len(X), -1)
    return products[:, products.any(axis=0)]


def kernel_decision__guesses_layout(support, dual_coef, intercept, X_new, gamma):
    """Wrong when there are as many new rows as support vectors."""
    K = np.exp(-gamma * _distances(support, X_new) ** 2)
    if K.shape[1] != len(dual_coef) or len(K) != len(X_new):
        K = K.T
    return K @ dual_coef + intercept


def kernel_decision__drops_small_coefs(support, dual_coef, intercept, X_new, gamma):
    """Wrong when dual coefficients are small, as after training with a tiny C."""
    K = np.exp(-gamma * _distances(X_new, support) ** 2)
    used = np.abs(dual_coef) > 1e-5
    return K[:, used] @ dual_coef[used] + intercept
