"""The perceptron: reference solution."""

import numpy as np


def perceptron_step(w: np.ndarray, x: np.ndarray, label: int) -> np.ndarray:
    row = np.append(1.0, x)
    return w + label * row if label * (w @ row) <= 0 else w.astype(float)


def fit_perceptron(X: np.ndarray, y: np.ndarray, epochs: int) -> np.ndarray:
    w = np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        for x, label in zip(X, y, strict=True):
            w = perceptron_step(w, x, label)
    return w
