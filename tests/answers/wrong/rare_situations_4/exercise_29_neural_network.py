"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def _backprop(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return (X.T @ D, D.sum(axis=0), H.T @ d, d.sum())


def forward__clipped_tanh(X, W1, b1, w2, b2):
    """Wrong when a hidden unit's input is beyond 6."""
    H = np.tanh(np.clip(X @ W1 + b1, -6, 6))
    return _sigmoid(H @ w2 + b2)


def forward__bias_axis(X, W1, b1, w2, b2):
    """Wrong when there are as many rows as hidden units."""
    if len(b1) == len(X):
        b1 = b1[:, None]
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__chain_with_floor(X, y, W1, b1, w2, b2):
    """Wrong when the output saturates on the wrong side."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / np.maximum(p * (1 - p), 1e-12) * p * (1 - p) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__dead_units(X, y, W1, b1, w2, b2):
    """Wrong when a hidden unit's output weight is exactly 0."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d * (w2 != 0), d.sum()


def train_network__first_layer_converged(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the gradient of W1 vanishes and others do not."""
    params = [_f(W1), _f(b1), _f(w2), float(b2)]
    for step in range(steps):
        grads = _backprop(X, y, *params)
        if not grads[0].any():
            break
        params = [v - learning_rate * g for v, g in zip(params, grads)]
    return tuple(params)


def train_network__norm_clipping(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when a gradient's norm exceeds 100."""
    params = [_f(W1), _f(b1), _f(w2), float(b2)]
    for step in range(steps):
        grads = _backprop(X, y, *params)
        params = [
            v - learning_rate * g / max(1, np.linalg.norm(g) / 100) for v, g in zip(params, grads)
        ]
    return tuple(params)
