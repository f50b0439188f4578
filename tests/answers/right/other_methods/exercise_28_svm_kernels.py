"""Model-written right answers that differ in their method."""

import itertools
import math

import numpy as np
import pandas as pd


def _signed_rows(X, y):
    return np.c_[np.ones(len(X)), X] * y[:, None]


def _dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def fit_linear_svm__subgradient_best_seen(X, y, C):
    rows = _signed_rows(X, y)
    w = np.zeros(rows.shape[1])
    best, lowest = w, math.inf
    for t in range(1, 4001):
        short = 1 - rows @ w
        objective = w[1:] @ w[1:] / 2 + C * short[short > 0].sum()
        if objective < lowest:
            best, lowest = w, objective
        w = w - (np.r_[0, w[1:]] - C * rows[short > 0].sum(axis=0)) / (C * len(y) * math.sqrt(t))
    return best.tolist()


def fit_linear_svm__dual_pairs(X, y, C):
    K = X @ X.T
    beta = np.zeros(len(y))
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    for _ in range(20000):
        gaps = y - K @ beta
        i = np.argmax(np.where(beta < high - 1e-12, gaps, -np.inf))
        j = np.argmin(np.where(beta > low + 1e-12, gaps, np.inf))
        if gaps[i] - gaps[j] < 1e-4:
            break
        curvature = max(K[i, i] + K[j, j] - 2 * K[i, j], 1e-12)
        step = min((gaps[i] - gaps[j]) / curvature, high[i] - beta[i], beta[j] - low[j])
        beta[i] += step
        beta[j] -= step
    return np.r_[(gaps[i] + gaps[j]) / 2, beta @ X]


def fit_linear_svm__reweighted_squares(X, y, C):
    rows = _signed_rows(X, y)
    penalty = np.diag([0.0] + [1.0] * X.shape[1])
    w = np.zeros(rows.shape[1])
    for _ in range(300):
        gaps = np.maximum(np.abs(1 - rows @ w), 1e-6)
        weighted = rows.T * (C / (2 * gaps))
        w = np.linalg.solve(penalty + weighted @ rows, weighted @ (1 + gaps))
    return w


def polynomial_kernel__repeated_product(A, B, degree, coef0):
    return [[math.prod([_dot(a, b) + coef0] * degree) for b in B.tolist()] for a in A.tolist()]


def polynomial_kernel__binomial(A, B, degree, coef0):
    dots = A.astype(float) @ B.T
    return sum(math.comb(degree, i) * dots**i * coef0 ** (degree - i) for i in range(degree + 1))


def polynomial_kernel__extra_column(A, B, degree, coef0):
    left, right = np.c_[np.full(len(A), coef0), A], np.c_[np.ones(len(B)), B]
    return np.einsum("ik,jk->ij", left, right) ** degree


def rbf_kernel__math_dist(A, B, gamma):
    return [[math.exp(-gamma * math.dist(a, b) ** 2) for b in B.tolist()] for a in A.tolist()]


def rbf_kernel__expanded_square(A, B, gamma):
    return np.exp(-gamma * ((A**2).sum(axis=1)[:, None] + (B**2).sum(axis=1) - 2 * A @ B.T))


def rbf_kernel__product_of_bells(A, B, gamma):
    return np.exp(-gamma * (A[:, None] - B) ** 2).prod(axis=2)


def quadratic_features__pairs(X):
    result = []
    for row in X.tolist():
        pairs = [math.sqrt(2) * a * b for a, b in itertools.combinations(row + [1], 2)]
        result.append([a * a for a in row] + pairs + [1])
    return result


def quadratic_features__outer_product(X):
    return np.array([np.kron(row, row) for row in np.insert(X, 0, 1, axis=1)])


def quadratic_features__linear_twice(X):
    frame = pd.DataFrame(X)
    products = [frame.mul(frame[j], axis=0) for j in frame.columns]
    return pd.concat(
        [frame, *products, frame, pd.Series(1.0, frame.index)], axis=1, ignore_index=True
    )


def kernel_decision__lists(support, dual_coef, intercept, X_new, gamma):
    return [
        sum((c * s for c, s in zip(dual_coef, row)), intercept)
        for row in rbf_kernel__math_dist(X_new, support, gamma)
    ]


def kernel_decision__expanded_square(support, dual_coef, intercept, X_new, gamma):
    return dual_coef @ rbf_kernel__expanded_square(support, X_new, gamma) + intercept


def kernel_decision__for_minus_against(support, dual_coef, intercept, X_new, gamma):
    terms = rbf_kernel__product_of_bells(X_new, support, gamma) * np.abs(dual_coef)
    return terms[:, dual_coef > 0].sum(axis=1) + intercept - terms[:, dual_coef < 0].sum(axis=1)
