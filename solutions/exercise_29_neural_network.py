"""A neural network: reference solution."""

import numpy as np


def forward(
    X: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
) -> np.ndarray:
    z = np.tanh(X @ W1 + b1) @ w2 + b2
    return np.exp(-np.logaddexp(0, -z))


def backprop(
    X: np.ndarray,
    y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    hidden = np.tanh(X @ W1 + b1)
    error = (forward(X, W1, b1, w2, b2) - y) / len(y)
    hidden_error = np.outer(error, w2) * (1 - hidden**2)
    dW1, db1 = X.T @ hidden_error, hidden_error.sum(axis=0)
    return dW1, db1, hidden.T @ error, float(error.sum())


def train_network(
    X: np.ndarray,
    y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
    learning_rate: float,
    steps: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    for _ in range(steps):
        dW1, db1, dw2, db2 = backprop(X, y, W1, b1, w2, b2)
        W1 = W1 - learning_rate * dW1
        b1 = b1 - learning_rate * db1
        w2 = w2 - learning_rate * dw2
        b2 = b2 - learning_rate * db2
    return W1, b1, w2, b2
