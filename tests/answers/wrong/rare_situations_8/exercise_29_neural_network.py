"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def _gradients(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__own_tanh(X, W1, b1, w2, b2):
    """Wrong when the input of a hidden unit is in the hundreds or more."""
    E = np.exp(2 * (X @ W1 + b1))
    H = (E - 1) / (E + 1)
    return _sigmoid(H @ w2 + b2)


def forward__guesses_layout(X, W1, b1, w2, b2):
    """Wrong when there are as many hidden units as features."""
    if W1.shape[1] == X.shape[1]:
        W1 = W1.T
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__squeezed(X, y, W1, b1, w2, b2):
    """Wrong when there is a single hidden unit."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), np.squeeze(H.T @ d[:, None]), d.sum()


def backprop__chain_rule(X, y, W1, b1, w2, b2):
    """Wrong when the output is so sure that p rounds to 1."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    slope = (p - y) / np.maximum(p * (1 - p), 1e-15)
    d = slope * p * (1 - p) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def train_network__copies_in_place(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when a parameter array holds integers."""
    W1, b1, w2 = W1.copy(), b1.copy(), w2.copy()
    for _ in range(steps):
        slopes = _gradients(X, y, W1, b1, w2, b2)
        W1 -= learning_rate * slopes[0]
        b1 -= learning_rate * slopes[1]
        w2 -= learning_rate * slopes[2]
        b2 = b2 - learning_rate * slopes[3]
    return W1, b1, w2, b2


def train_network__first_layer_rests(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the first layer has no gradient, as when w2 starts at zeros."""
    parameters = (W1, b1, w2, b2)
    for _ in range(steps):
        slopes = _gradients(X, y, *parameters)
        if not slopes[0].any():
            break
        parameters = tuple(p - learning_rate * g for p, g in zip(parameters, slopes))
    return parameters
