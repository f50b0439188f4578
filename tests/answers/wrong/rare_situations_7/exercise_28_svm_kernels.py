"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _objective(X, y, w, C):
    return 0.5 * w[1:] @ w[1:] + C * np.maximum(0, 1 - y * _score(X, w)).sum()


def fit_linear_svm__stop_without_slack(X, y, C):
    """Wrong when an early step leaves no row inside the margin."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    best, lowest = w, _objective(X, y, w, C)
    for t in range(1, 4001):
        short = A @ w < 1
        if not short.any():
            break
        slope = np.r_[0, w[1:]] - C * A[short].sum(axis=0)
        w = w - slope / (C * len(y) * np.sqrt(t))
        value = _objective(X, y, w, C)
        if value < lowest:
            best, lowest = w, value
    return best


def fit_linear_svm__freeze_balanced_intercept(X, y, C):
    """Wrong when the classes are equally large but one is skewed."""
    A = _design(X) * y[:, None]
    w = np.zeros(A.shape[1])
    best, lowest = w, _objective(X, y, w, C)
    for t in range(1, 4001):
        short = A @ w < 1
        slope = np.r_[0, w[1:]] - C * A[short].sum(axis=0)
        if y.sum() == 0:  # centred and balanced, so no intercept is needed
            slope[0] = 0
        w = w - slope / (C * len(y) * np.sqrt(t))
        value = _objective(X, y, w, C)
        if value < lowest:
            best, lowest = w, value
    return best


def polynomial_kernel__default_coef0(A, B, degree, coef0):
    """Wrong when coef0 is 0."""
    return (A @ B.T + float(coef0 or 1)) ** degree


def polynomial_kernel__linear_shortcut(A, B, degree, coef0):
    """Wrong when the degree is 1 and coef0 is not 0."""
    if degree == 1:
        return A @ B.T
    return (A @ B.T + float(coef0)) ** degree


def rbf_kernel__factorised(A, B, gamma):
    """Wrong when the points lie far from the origin."""
    left, right = np.exp(-gamma * (A**2).sum(axis=1)), np.exp(-gamma * (B**2).sum(axis=1))
    return np.outer(left, right) * np.exp(2 * gamma * A @ B.T)


def rbf_kernel__power_of_base(A, B, gamma):
    """Wrong when gamma is huge and the points are tiny."""
    return np.exp(-gamma) ** _squared(A, B)


def quadratic_features__drop_zero_columns(X):
    """Wrong when a feature is 0 in every row of one call."""
    A = _design(X)
    F = (A[:, :, None] * A[:, None, :]).reshape(len(X), -1)
    return F[:, F.any(axis=0)]


def quadratic_features__pairs_by_stacking(X):
    """Wrong when there is a single feature."""
    cross = np.column_stack(
        [X[:, i] * X[:, j] for i, j in itertools.combinations(range(X.shape[1]), 2)]
    )
    return np.column_stack([np.ones(len(X)), X**2, np.sqrt(2) * X, np.sqrt(2) * cross])


def kernel_decision__orient_by_shape(support, dual_coef, intercept, X_new, gamma):
    """Wrong when there are as many new rows as support vectors."""
    K = np.exp(-gamma * _squared(support, X_new))
    if K.shape[1] != len(dual_coef):
        K = K.T
    return K @ dual_coef + intercept


def kernel_decision__drop_small_coefficients(support, dual_coef, intercept, X_new, gamma):
    """Wrong when some coefficients are below 1e-5."""
    active = np.abs(dual_coef) > 1e-5
    support, dual_coef = support[active], dual_coef[active]
    K = np.exp(-gamma * _squared(X_new, support))
    return K @ dual_coef + intercept
