"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def fit_linear_svm__rate_without_c(X, y, C):
    """Wrong when C is tiny and the classes differ in size."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = A @ w
        value = 0.5 * w[1:] @ w[1:] + C * np.maximum(0, 1 - margins).sum()
        if value < lowest:
            best, lowest = w, value
        slope = np.r_[0, w[1:]] - C * A[margins < 1].sum(axis=0)
        w = w - slope / (len(y) * np.sqrt(t))
    return best


def fit_linear_svm__stops_without_slack(X, y, C):
    """Wrong when the classes are well separated and an early step leaves no slack."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    best, lowest = w, np.inf
    for t in range(1, 4001):
        margins = A @ w
        value = 0.5 * w[1:] @ w[1:] + C * np.maximum(0, 1 - margins).sum()
        if value < lowest:
            best, lowest = w, value
        if margins.min() >= 1:
            return w
        slope = np.r_[0, w[1:]] - C * A[margins < 1].sum(axis=0)
        w = w - slope / (C * len(y) * np.sqrt(t))
    return best


def polynomial_kernel__starts_from_square(A, B, degree, coef0):
    """Wrong when the degree is 1."""
    base = A @ B.T + coef0
    K = base * base
    for _ in range(degree - 2):
        K = K * base
    return K


def polynomial_kernel__only_positive_offsets(A, B, degree, coef0):
    """Wrong when coef0 is negative."""
    K = A @ B.T
    if coef0 > 0:
        K = K + coef0
    return K**degree


def rbf_kernel__power_of_unit_kernel(A, B, gamma):
    """Wrong when the rows are far apart and gamma is small."""
    return np.exp(-(_distances(A, B) ** 2)) ** gamma


def rbf_kernel__mirrors_square_matrix(A, B, gamma):
    """Wrong when A and B differ but have equally many rows."""
    K = np.exp(-gamma * _distances(A, B) ** 2)
    if len(A) == len(B):
        K = np.triu(K) + np.triu(K, 1).T
    return K


def quadratic_features__drops_zero_columns(X):
    """Wrong when a product of features is 0 in every row of one call."""
    A = _design(X)
    features = (A[:, :, None] * A[:, None, :]).reshape(len(X), -1)
    return features[:, features.any(axis=0)]


def quadratic_features__stacks_no_pairs(X):
    """Wrong when there is a single feature."""
    pairs = np.column_stack([a * b for a, b in itertools.combinations(X.T, 2)])
    return np.column_stack([np.ones(len(X)), np.sqrt(2) * X, X**2, np.sqrt(2) * pairs])


def kernel_decision__merges_support_rows(support, dual_coef, intercept, X_new, gamma):
    """Wrong when two support vectors are equal."""
    support, first = np.unique(support, axis=0, return_index=True)
    K = np.exp(-gamma * _distances(X_new, support) ** 2)
    return K @ dual_coef[first] + intercept


def kernel_decision__sparse_kernel(support, dual_coef, intercept, X_new, gamma):
    """Wrong when a far support vector has a large coefficient."""
    K = np.exp(-gamma * _distances(X_new, support) ** 2)
    K[K < 1e-8] = 0
    return K @ dual_coef + intercept
