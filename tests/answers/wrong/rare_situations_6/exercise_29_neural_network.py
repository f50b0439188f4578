"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _network_gradients(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__own_tanh(X, W1, b1, w2, b2):
    """Wrong when a hidden unit's input is in the hundreds or above."""
    E = np.exp(2 * (X @ W1 + b1))
    H = (E - 1) / (E + 1)
    return _sigmoid(H @ w2 + b2)


def forward__orients_the_weights(X, W1, b1, w2, b2):
    """Wrong when there are as many hidden units as features."""
    if W1.shape[1] == X.shape[1]:
        W1 = W1.T
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__slope_by_math_cosh(X, y, W1, b1, w2, b2):
    """Wrong when a hidden unit's input is in the thousands."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * np.vectorize(lambda z: 1 / math.cosh(z) ** 2)(X @ W1 + b1)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__clipped_output(X, y, W1, b1, w2, b2):
    """Wrong when the network is extremely sure."""
    H = np.tanh(X @ W1 + b1)
    p = np.clip(_sigmoid(H @ w2 + b2), 1e-7, 1 - 1e-7)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def train_network__first_layer_decides_stop(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the output weights start at 0, so the first layer rests for a step."""
    parameters = (W1, b1, w2, b2)
    for _ in range(steps):
        slopes = _network_gradients(X, y, *parameters)
        if np.allclose(slopes[0], 0):
            break
        parameters = tuple(old - learning_rate * g for old, g in zip(parameters, slopes))
    return parameters


def train_network__updates_plain_copies(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when a starting parameter holds integers."""
    W1, b1, w2 = W1.copy(), b1.copy(), w2.copy()
    for _ in range(steps):
        slopes = _network_gradients(X, y, W1, b1, w2, b2)
        W1 -= learning_rate * slopes[0]
        b1 -= learning_rate * slopes[1]
        w2 -= learning_rate * slopes[2]
        b2 = b2 - learning_rate * slopes[3]
    return W1, b1, w2, b2
