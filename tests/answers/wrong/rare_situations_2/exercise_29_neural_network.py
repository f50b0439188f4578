"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def _backward(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(X)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__tanh_clipped(X, W1, b1, w2, b2):
    """Wrong when a hidden input is beyond 5 in size."""
    H = np.tanh(np.clip(X @ W1 + b1, -5, 5))
    return _sigmoid(H @ w2 + b2)


def forward__layout_guess(X, W1, b1, w2, b2):
    """Wrong when W1 is square."""
    if W1.shape[1] == X.shape[1]:
        W1 = W1.T
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__chain_through_p(X, y, W1, b1, w2, b2):
    """Wrong when p rounds to exactly 1."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / np.maximum(p * (1 - p), 1e-15) * p * (1 - p) / len(X)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__squeezed(X, y, W1, b1, w2, b2):
    """Wrong when there is one hidden unit."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(X)
    D = np.outer(d, w2) * (1 - H**2)
    return np.squeeze(X.T @ D), D.sum(axis=0), H.T @ d, d.sum()


def train_network__first_layer_converged(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the first layer's gradient is 0 while others are not."""
    params = [np.array(part, float) for part in (W1, b1, w2, b2)]
    for _ in range(steps):
        slopes = _backward(X, y, *params)
        if np.abs(slopes[0]).max() < 1e-12:
            break
        params = [part - learning_rate * g for part, g in zip(params, slopes)]
    return params[0], params[1], params[2], float(params[3])


def train_network__norm_clipped(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when unscaled features make a gradient huge."""
    params = [np.array(part, float) for part in (W1, b1, w2, b2)]
    for _ in range(steps):
        slopes = _backward(X, y, *params)
        params = [part - learning_rate * np.clip(g, -100, 100) for part, g in zip(params, slopes)]
    return params[0], params[1], params[2], float(params[3])
