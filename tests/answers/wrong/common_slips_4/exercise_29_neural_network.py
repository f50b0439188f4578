"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _grads(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (1 / (1 + np.exp(-(H @ w2 + b2))) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(0), H.T @ d, d.sum()


def forward__adds_bias_after_tanh(X, W1, b1, w2, b2):
    """Adds the bias after tanh."""
    H = np.tanh(X @ W1) + b1
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    return p


def forward__flips_output_bias(X, W1, b1, w2, b2):
    """Flips the output bias."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-H @ w2 + b2))
    return p


def forward__squeezes_single_row_to_scalar(X, W1, b1, w2, b2):
    """Squeezes a single row to a scalar."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    return p.squeeze()


def backprop__uses_slope_of_sigmoid(X, y, W1, b1, w2, b2):
    """Uses the slope of the sigmoid."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (p - y) / len(y)
    D = np.outer(d, w2) * H * (1 - H)
    return X.T @ D, D.sum(0), H.T @ d, d.sum()


def backprop__averages_bias_gradients_twice(X, y, W1, b1, w2, b2):
    """Averages the bias gradients twice."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.mean(0), H.T @ d, d.mean()


def backprop__stores_first_gradient_in_dtype_of_w1(X, y, W1, b1, w2, b2):
    """Stores the first gradient in the dtype of W1."""
    H = np.tanh(X @ W1 + b1)
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return (X.T @ D).astype(W1.dtype), D.sum(0), H.T @ d, d.sum()


def train_network__never_moves_output_bias(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Never moves the output bias."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        g = _grads(X, y, *params)
        for i in range(3):
            params[i] -= learning_rate * g[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__recomputes_gradients_between_four_updates(
    X, y, W1, b1, w2, b2, learning_rate, steps
):
    """Recomputes gradients between the four updates."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        g = _grads(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * (g if i == 0 else _grads(X, y, *params))[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__changes_float_arrays_of_caller(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Changes the float arrays of the caller."""
    params = [np.asarray(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        g = _grads(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * g[i]
    return params[0], params[1], params[2], float(params[3])
