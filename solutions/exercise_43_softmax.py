"""Softmax regression: reference solution."""

import numpy as np


def softmax(Z: np.ndarray) -> np.ndarray:
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def cross_entropy(y: np.ndarray, P: np.ndarray) -> float:
    return float(-np.mean(np.log(P[np.arange(len(y)), y])))


def softmax_gradient(X: np.ndarray, y: np.ndarray, W: np.ndarray) -> np.ndarray:
    design = np.column_stack([np.ones(len(y)), X])
    errors = softmax(design @ W)
    errors[np.arange(len(y)), y] -= 1
    return design.T @ errors / len(y)
