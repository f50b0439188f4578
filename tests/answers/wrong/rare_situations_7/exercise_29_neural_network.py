"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def _backprop(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__orient_weights(X, W1, b1, w2, b2):
    """Wrong when there are as many hidden units as features."""
    if W1.shape[1] == X.shape[1]:
        W1 = W1.T
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def forward__bias_in_place(X, W1, b1, w2, b2):
    """Wrong when X and W1 hold integers and b1 floats."""
    Z = X @ W1
    Z += b1
    H = np.tanh(Z)
    return _sigmoid(H @ w2 + b2)


def backprop__unsimplified_chain(X, y, W1, b1, w2, b2):
    """Wrong when an output probability rounds to exactly 1."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (-y / p + (1 - y) / (1 - p)) * p * (1 - p) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__slope_from_exponential(X, y, W1, b1, w2, b2):
    """Wrong when a hidden unit's input is below about -355."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (4 * np.exp(-2 * (X @ W1 + b1)) / (1 + np.exp(-2 * (X @ W1 + b1))) ** 2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def train_network__stop_on_flat_first_layer(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the first layer's gradient is 0 while others are not."""
    parameters = [W1, b1, w2, b2]
    for _ in range(steps):
        gradients = _backprop(X, y, *parameters)
        if not gradients[0].any():
            break
        parameters = [p - learning_rate * g for p, g in zip(parameters, gradients)]
    return tuple(parameters)


def train_network__clip_gradients(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when a gradient is larger than 100."""
    parameters = [W1, b1, w2, b2]
    for _ in range(steps):
        gradients = _backprop(X, y, *parameters)
        parameters = [
            p - learning_rate * np.clip(g, -100, 100) for p, g in zip(parameters, gradients)
        ]
    return tuple(parameters)
