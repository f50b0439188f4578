"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def fit_linear_svm__stops_without_slack(X, y, C):
    """Wrong when the classes are far apart and an early step leaves no slack."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = y * (A @ w)
        value = 0.5 * w[1:] @ w[1:] + C * np.maximum(0, 1 - margins).sum()
        if value < lowest:
            best, lowest = w, value
        active = margins < 1
        if not active.any():
            break
        slope = np.r_[0, w[1:]] - C * y[active] @ A[active]
        w = w - slope / (C * len(y) * np.sqrt(t))
    return best


def fit_linear_svm__bounded_intercept(X, y, C):
    """Wrong when one class is small and the best intercept lies beyond 1."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = y * (A @ w)
        value = 0.5 * w[1:] @ w[1:] + C * np.maximum(0, 1 - margins).sum()
        if value < lowest:
            best, lowest = w, value
        active = margins < 1
        slope = np.r_[0, w[1:]] - C * y[active] @ A[active]
        w = w - slope / (C * len(y) * np.sqrt(t))
        w[0] = np.clip(w[0], -1, 1)
    return best


def polynomial_kernel__linear_shortcut(A, B, degree, coef0):
    """Wrong when the degree is 1 and coef0 is not 0."""
    if degree == 1:
        return A @ B.T
    return (A @ B.T + coef0) ** degree


def polynomial_kernel__constant_feature(A, B, degree, coef0):
    """Wrong when coef0 is negative."""
    root = np.sqrt(coef0)
    left, right = (np.column_stack([M, np.full(len(M), root)]) for M in (A, B))
    return (left @ right.T) ** degree


def rbf_kernel__power_of_base(A, B, gamma):
    """Wrong when gamma is tiny and the squared distances exceed 745."""
    return np.exp(-(_distances(A, B) ** 2)) ** gamma


def rbf_kernel__unit_diagonal(A, B, gamma):
    """Wrong when two different matrices have the same shape."""
    K = np.exp(-gamma * _distances(A, B) ** 2)
    if A.shape == B.shape:
        np.fill_diagonal(K, 1.0)
    return K


def quadratic_features__drops_empty_columns(X):
    """Wrong when a feature is 0 in every row of one call but not of another."""
    A = _design(X)
    features = (A[:, :, None] * A[:, None, :]).reshape(len(X), -1)
    return features[:, features.any(axis=0)]


def quadratic_features__stacks_cross_terms(X):
    """Wrong when there is one feature, so there are no cross terms to stack."""
    cross = np.column_stack([a * b for a, b in itertools.combinations(X.T, 2)])
    return np.column_stack([np.ones(len(X)), np.sqrt(2) * X, X**2, np.sqrt(2) * cross])


def kernel_decision__coefficients_by_point(support, dual_coef, intercept, X_new, gamma):
    """Wrong when a support vector occurs twice."""
    table = dict(zip(map(tuple, support), dual_coef))
    support, dual_coef = np.array(list(table)), np.array(list(table.values()))
    K = np.exp(-gamma * _distances(X_new, support) ** 2)
    return K @ dual_coef + intercept


def kernel_decision__sparse_kernel(support, dual_coef, intercept, X_new, gamma):
    """Wrong when large coefficients meet very small similarities."""
    K = np.exp(-gamma * _distances(X_new, support) ** 2)
    K[K < 1e-10] = 0
    return K @ dual_coef + intercept
