"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _backprop(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    d = (_sigmoid(H @ w2 + b2) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()


def forward__bias_after_tanh(X, W1, b1, w2, b2):
    """Adds the hidden bias after tanh."""
    H = np.tanh(X @ W1) + b1
    return _sigmoid(H @ w2 + b2)


def forward__sigmoid_hidden(X, W1, b1, w2, b2):
    """Uses the sigmoid in the hidden layer."""
    H = _sigmoid(X @ W1 + b1)
    return _sigmoid(H @ w2 + b2)


def forward__guesses_orientation(X, W1, b1, w2, b2):
    """Transposes W1 whenever it fits, wrong if it is square."""
    H = np.tanh(X @ (W1.T if W1.shape[1] == X.shape[1] else W1) + b1)
    return _sigmoid(H @ w2 + b2)


def backprop__tanh_twice(X, y, W1, b1, w2, b2):
    """Applies tanh again in the slope."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - np.tanh(H) ** 2)
    return X.T @ D, D.sum(axis=0), H.T @ d, float(d.sum())


def backprop__bias_averaged_twice(X, y, W1, b1, w2, b2):
    """Divides the hidden bias gradient by n twice."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (p - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.mean(axis=0), H.T @ d, float(d.sum())


def backprop__clipped_probability(X, y, W1, b1, w2, b2):
    """Clips p to [1e-7, 1 - 1e-7]."""
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    d = (np.clip(p, 1e-7, 1 - 1e-7) - y) / len(y)
    D = np.outer(d, w2) * (1 - H**2)
    return X.T @ D, D.sum(axis=0), H.T @ d, float(d.sum())


def train_network__output_bias_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Never updates b2."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for step in range(steps):
        grads = _backprop(X, y, *params)
        for i in range(3):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__sequential(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Recomputes the gradients after each parameter moves."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for step in range(steps):
        grads = _backprop(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * (_backprop(X, y, *params) if i else grads)[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__asarray_in_place(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Changes the caller's float arrays."""
    params = [np.asarray(v, dtype=float) for v in (W1, b1, w2, b2)]
    for step in range(steps):
        grads = _backprop(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])
