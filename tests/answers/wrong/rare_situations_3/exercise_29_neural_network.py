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
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__clips_hidden_input(X, W1, b1, w2, b2):
    """Wrong when a hidden unit's input exceeds 5 in size."""
    H = np.tanh(np.clip(X @ W1 + b1, -5, 5))
    return _sigmoid(H @ w2 + b2)


def forward__skips_dead_units(X, W1, b1, w2, b2):
    """Wrong when a hidden unit has only zero weights but a bias."""
    alive = W1.any(axis=0)
    W1, b1, w2 = W1[:, alive], b1[alive], w2[alive]
    H = np.tanh(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__squeezes_gradient(X, y, W1, b1, w2, b2):
    """Wrong when there is a single feature or a single hidden unit."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return np.squeeze(X.T @ D), D.sum(axis=0), H.T @ d, d.sum()


def backprop__slope_floor(X, y, W1, b1, w2, b2):
    """Wrong when a hidden unit is saturated by a large feature."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * np.maximum(1 - H**2, 1e-10)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def train_network__watches_first_layer(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the output weights start at zero."""
    params = [_f(W1), _f(b1), _f(w2), float(b2)]
    for _ in range(steps):
        grads = _backprop(X, y, *params)
        if not grads[0].any():
            break
        params = [p - learning_rate * g for p, g in zip(params, grads)]
    return tuple(params)


def train_network__breaks_symmetry(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Wrong when the first layer starts at all zeros."""
    if steps and not W1.any():
        W1 = np.random.default_rng(0).normal(0, 0.01, W1.shape)
    params = [_f(W1), _f(b1), _f(w2), float(b2)]
    for _ in range(steps):
        grads = _backprop(X, y, *params)
        params = [p - learning_rate * g for p, g in zip(params, grads)]
    return tuple(params)
