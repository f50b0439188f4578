"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _gradients(X, y, W1, b1, w2, b2):
    hidden = np.tanh(X @ W1 + b1)
    error = (_sigmoid(hidden @ w2 + b2) - y) / len(y)
    back = np.outer(error, w2) * (1 - hidden**2)
    return X.T @ back, back.sum(axis=0), hidden.T @ error, error.sum()


def forward__tanh_from_exponentials(X, W1, b1, w2, b2):
    """Writes tanh with exp(2z), which gives NaN for a hidden input above about 355."""
    grown = np.exp(2 * (X @ W1 + b1))
    return _sigmoid((grown - 1) / (grown + 1) @ w2 + b2)


def forward__output_clipped(X, W1, b1, w2, b2):
    """Clips probabilities to [1e-7, 1 - 1e-7]; shows for a confident class 0."""
    return np.clip(_sigmoid(np.tanh(X @ W1 + b1) @ w2 + b2), 1e-7, 1 - 1e-7)


def backprop__chain_rule_with_epsilon(X, y, W1, b1, w2, b2):
    """Divides by p(1 - p) + 1e-12 and multiplies back; confidently wrong rows vanish."""
    hidden = np.tanh(X @ W1 + b1)
    p = _sigmoid(hidden @ w2 + b2)
    error = (p - y) / (p * (1 - p) + 1e-12) * p * (1 - p) / len(y)
    back = np.outer(error, w2) * (1 - hidden**2)
    return X.T @ back, back.sum(axis=0), hidden.T @ error, error.sum()


def backprop__gradients_squeezed(X, y, W1, b1, w2, b2):
    """Squeezes every gradient; the shapes are wrong for one feature or one hidden unit."""
    return tuple(np.squeeze(g)[()] for g in _gradients(X, y, W1, b1, w2, b2))


def train_network__gradients_clipped(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Clips gradient entries to [-5, 5]; shows on unscaled features."""
    params = [W1, b1, w2, b2]
    for _ in range(steps):
        gradients = _gradients(X, y, *params)
        params = [p - learning_rate * np.clip(g, -5, 5) for p, g in zip(params, gradients)]
    return tuple(params)


def train_network__stops_when_loss_rises(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Stops as soon as the loss rises; shows when a large learning rate overshoots."""
    params, previous = [W1, b1, w2, b2], np.inf
    for _ in range(steps):
        z = np.tanh(X @ params[0] + params[1]) @ params[2] + params[3]
        loss = np.mean(np.logaddexp(0, z) - y * z)
        if loss > previous:
            break
        previous = loss
        params = [p - learning_rate * g for p, g in zip(params, _gradients(X, y, *params))]
    return tuple(params)
