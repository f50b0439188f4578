"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _backprop(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__own_tanh(X, W1, b1, w2, b2):
    """Wrong when a hidden unit's input is above 355."""
    E = np.exp(2 * (X @ W1 + b1))
    H = (E - 1) / (E + 1)
    return _sigmoid(H @ w2 + b2)


def forward__either_layout(X, W1, b1, w2, b2):
    """Wrong when there are as many hidden units as features."""
    if W1.shape[1] == X.shape[1]:
        W1 = W1.T
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__clipped_output(X, y, W1, b1, w2, b2):
    """Wrong when the output is confidently right, beyond the clip."""
    H = np.tanh(X @ W1 + b1)
    p = np.clip(_sigmoid(H @ w2 + b2), 1e-7, 1 - 1e-7)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__squeezed_bias(X, y, W1, b1, w2, b2):
    """Wrong when there is one hidden unit."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, np.squeeze(np.ones((1, len(y))) @ D), H.T @ d, d.sum()


def train_network__first_layer_at_rest(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when W1 has no gradient at the start, as w2 is all zeros."""
    parameters = [W1, b1, w2, b2]
    for _ in range(steps):
        gradients = _backprop(X, y, *parameters)
        if np.allclose(gradients[0], 0):
            break
        parameters = [p - learning_rate * g for p, g in zip(parameters, gradients)]
    return tuple(parameters)


def train_network__copies_keep_dtype(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when a starting array holds integers."""
    parameters = [W1.copy(), b1.copy(), w2.copy(), float(b2)]
    for _ in range(steps):
        for i, slope in enumerate(_backprop(X, y, *parameters)):
            parameters[i] -= learning_rate * slope
    return tuple(parameters)
