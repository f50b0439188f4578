"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _backprop(X, y, W1, b1, w2, b2, bug=None):
    H = np.tanh(X @ W1 + b1)
    p = _sigmoid(H @ w2 + b2)
    if bug == "clipped":
        p = np.clip(p, 1e-7, 1 - 1e-7)
    d = (p - y) / (1 if bug == "summed" else len(y))
    if bug == "extra_sigmoid_slope":
        d = d * p * (1 - p)
    slope = 1 - (np.tanh(H) if bug == "tanh_twice" else H) ** 2
    D = np.outer(d, w2) * (H * (1 - H) if bug == "sigmoid_slope" else slope)
    return X.T @ D, D.mean(0) if bug == "bias_averaged_twice" else D.sum(0), H.T @ d, d.sum()


def forward__sigmoid_hidden(X, W1, b1, w2, b2):
    """Uses the sigmoid in the hidden layer."""
    z = _sigmoid(X @ W1 + b1) @ w2 + b2
    return _sigmoid(z)


def forward__bias_outside(X, W1, b1, w2, b2):
    """Adds the hidden bias after tanh."""
    z = (np.tanh(X @ W1) + b1) @ w2 + b2
    return _sigmoid(z)


def forward__no_output_bias(X, W1, b1, w2, b2):
    """Omits the output bias."""
    z = np.tanh(X @ W1 + b1) @ w2
    return _sigmoid(z)


def forward__squeezed(X, W1, b1, w2, b2):
    """Squeezes a single probability into a scalar."""
    z = np.tanh(X @ W1 + b1) @ w2 + b2
    return _sigmoid(z).squeeze()


def backprop__summed(X, y, W1, b1, w2, b2):
    """Does not divide by n."""
    return _backprop(X, y, W1, b1, w2, b2, "summed")


def backprop__sigmoid_slope(X, y, W1, b1, w2, b2):
    """Uses the slope of the sigmoid for tanh."""
    return _backprop(X, y, W1, b1, w2, b2, "sigmoid_slope")


def backprop__extra_sigmoid_slope(X, y, W1, b1, w2, b2):
    """Multiplies the output error by the slope of the sigmoid."""
    return _backprop(X, y, W1, b1, w2, b2, "extra_sigmoid_slope")


def backprop__tanh_twice(X, y, W1, b1, w2, b2):
    """Applies tanh again inside its slope."""
    return _backprop(X, y, W1, b1, w2, b2, "tanh_twice")


def backprop__bias_averaged_twice(X, y, W1, b1, w2, b2):
    """Divides the hidden bias gradient by n twice."""
    return _backprop(X, y, W1, b1, w2, b2, "bias_averaged_twice")


def backprop__clipped(X, y, W1, b1, w2, b2):
    """Clips the probabilities."""
    return _backprop(X, y, W1, b1, w2, b2, "clipped")


def train_network__stale_gradient(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Always takes the gradient at the start."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        grads = _backprop(X, y, W1, b1, w2, b2)
        for i in range(4):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__output_bias_fixed(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Never moves the output bias."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        grads = _backprop(X, y, *params)
        for i in range(3):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__one_at_a_time(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Recomputes the gradient after moving each parameter."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        for i in (3, 2, 1, 0):
            grads = _backprop(X, y, *params)
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__in_place(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Changes float parameters in place."""
    params = [np.asarray(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(steps):
        grads = _backprop(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])


def train_network__at_least_one(X, y, W1, b1, w2, b2, learning_rate, steps):
    """Takes a step even when steps is 0."""
    params = [np.array(v, dtype=float) for v in (W1, b1, w2, b2)]
    for _ in range(max(steps, 1)):
        grads = _backprop(X, y, *params)
        for i in range(4):
            params[i] -= learning_rate * grads[i]
    return params[0], params[1], params[2], float(params[3])
