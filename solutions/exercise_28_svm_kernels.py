"""Training an SVM, and kernels: reference solution."""

import numpy as np


def fit_linear_svm(X: np.ndarray, y: np.ndarray, C: float) -> np.ndarray:
    # At the current gap a = |u|, the parabola (u + a)² / 4a touches the hinge
    # max(0, u) from above. Minimising these parabolas is a weighted ridge fit.
    signed = y[:, None] * np.column_stack([np.ones(len(X)), X])
    penalty = np.diag([0.0] + [1.0] * X.shape[1])
    gap = np.ones(len(X))
    for _ in range(200):
        weighted = signed.T * (C / (2 * gap))
        w = np.linalg.solve(penalty + weighted @ signed, weighted @ (1 + gap))
        gap = np.maximum(np.abs(1 - signed @ w), 1e-6)
    return w


def polynomial_kernel(
    A: np.ndarray,
    B: np.ndarray,
    degree: int,
    coef0: float,
) -> np.ndarray:
    return (A.astype(float) @ B.T + coef0) ** degree


def rbf_kernel(A: np.ndarray, B: np.ndarray, gamma: float) -> np.ndarray:
    return np.exp(-gamma * np.sum((A.astype(float)[:, None] - B) ** 2, axis=2))


def quadratic_features(X: np.ndarray) -> np.ndarray:
    rows = np.column_stack([np.ones(len(X)), X])
    return np.array([np.outer(row, row).ravel() for row in rows])


def kernel_decision(
    support: np.ndarray,
    dual_coef: np.ndarray,
    intercept: float,
    X_new: np.ndarray,
    gamma: float,
) -> np.ndarray:
    return rbf_kernel(X_new, support, gamma) @ dual_coef + intercept
