"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _grads(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (1 / (1 + np.exp(-(H @ w2 + b2))) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__bias_outside(X, W1, b1, w2, b2):
    """Adds the hidden bias after tanh."""
    H = np.tanh(X @ W1) + b1
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    return p


def forward__missing_brackets(X, W1, b1, w2, b2):
    """Does not negate the output bias."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-H @ w2 + b2))
    return p


def forward__square_transposed(X, W1, b1, w2, b2):
    """Guesses the layout of W1, transposing it when square."""
    H = np.tanh(X @ (W1.T if W1.shape[1] == X.shape[1] else W1) + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    return p


def backprop__tanh_twice(X, y, W1, b1, w2, b2):
    """Applies tanh again in its slope."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - np.tanh(H) ** 2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def backprop__bias_mean(X, y, W1, b1, w2, b2):
    """Averages the hidden bias gradient twice."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.mean(axis=0), H.T @ d, d.sum()


def backprop__clipped(X, y, W1, b1, w2, b2):
    """Clips the probabilities."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (np.clip(p, 1e-7, 1 - 1e-7) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def train_network__output_bias_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Never updates b2."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        grads = _grads(X, y, *params)
        for i in range(3):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__sequential(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Recomputes the gradients after each parameter moves."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        for i in range(4):
            params[i] -= learning_rate * _grads(X, y, *params)[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__at_least_one_step(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Takes a step even when steps is 0."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(max(steps, 1)):
        grads = _grads(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])
