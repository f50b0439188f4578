"""The network's gradients by complex-step differentiation, and faulty backpropagation."""

from functools import wraps

import numpy as np
from scipy.special import expit

from mlgrade import assume


def _compact(model):
    """Keep a mistake's answers in single precision, which is within the tolerance."""

    @wraps(model)
    def compact(**inputs):
        return [np.float32(part) for part in model(**inputs)]

    return compact


def _flat(parameters):
    return np.concatenate([np.ravel(part) for part in parameters]).astype(float)


def _split(flat, k, h):
    """Return the four parameters of a flat vector, or of each row of a matrix of them."""
    W1, b1, w2 = flat[..., : k * h], flat[..., k * h : -h - 1], flat[..., -h - 1 : -1]
    return W1.reshape(*flat.shape[:-1], k, h), b1, w2, flat[..., -1]


def backprop(X, y, W1, b1, w2, b2):
    flat, shape = _flat((W1, b1, w2, b2)), W1.shape
    W1, b1, w2, b2 = _split(flat + 1e-30j * np.eye(len(flat)), *shape)
    z = np.einsum("pnh,ph->pn", np.tanh(X @ W1 + b1[:, None]), w2) + b2[:, None]
    assume(np.abs(z.real).max() < 25)  # beyond that, 1 − p is mostly rounding
    losses = np.log(1 + np.exp((1 - 2 * y) * z)).mean(axis=1)
    return _split(losses.imag / 1e-30, *shape)


def _chain(X, y, W1, b1, w2, b2, *, slope=None, error=None, back=None):
    """Backpropagate, perhaps with another slope of tanh, output error or way back."""
    sums = X @ W1 + b1
    H = np.tanh(sums)
    p = expit(H @ w2 + b2)
    d = (error(p) if error else p - y) / len(y)
    D = d[:, None] * (w2 if back is None else back) * (slope(sums, H) if slope else 1 - H**2)
    return X.T @ D, D.sum(axis=0), d @ H, d.sum()


@_compact
def slope_missing(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, slope=lambda sums, H: np.ones_like(H))


@_compact
def sigmoid_slope(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, slope=lambda sums, H: H * (1 - H))


@_compact
def tanh_applied_twice(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, slope=lambda sums, H: 1 - np.tanh(H) ** 2)


@_compact
def slope_from_sums(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, slope=lambda sums, H: 1 - sums**2)


@_compact
def slope_not_squared(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, slope=lambda sums, H: 1 - H)


@_compact
def outgoing_weights_missing(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, back=1)


@_compact
def extra_sigmoid_slope(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, error=lambda p: (p - y) * p * (1 - p))


@_compact
def squared_error_loss(X, y, W1, b1, w2, b2):
    return _chain(X, y, W1, b1, w2, b2, error=lambda p: 2 * (p - y) * p * (1 - p))


def _descend(X, y, start, rates, steps, gradients=_chain):
    """Descend with one learning rate, or with one for each of the four parameters."""
    now = start
    for _ in range(steps):
        moves = zip(now, np.broadcast_to(rates, 4), gradients(X, y, *now), strict=True)
        now = tuple(part - rate * gradient for part, rate, gradient in moves)
    return now


def _loss(X, y, W1, b1, w2, b2):
    return np.logaddexp(0, (1 - 2 * y) * (np.tanh(X @ W1 + b1) @ w2 + b2)).mean()


def train_network(X, y, W1, b1, w2, b2, learning_rate, steps, overshoots):
    if overshoots:
        stepped = _descend(X, y, (W1, b1, w2, b2), learning_rate, 1)
        assume(_loss(X, y, *stepped) > _loss(X, y, W1, b1, w2, b2))
    trained = _descend(X, y, (W1, b1, w2, b2), learning_rate, steps, backprop)
    nudged = _descend(X, y, (W1 + 1e-12, b1, w2, b2 + 1e-12), learning_rate, steps)
    assume(np.abs(_flat(trained) - _flat(nudged)).max() < 1e-9)  # rounding must not build up
    return trained


@_compact
def uphill(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), -learning_rate, steps)


@_compact
def one_step_more(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), learning_rate, steps + 1)


@_compact
def one_step_fewer(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), learning_rate, steps - 1)


@_compact
def single_step(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), learning_rate, min(steps, 1))


@_compact
def stale_gradients(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), learning_rate * steps, 1)


@_compact
def steps_on_summed_loss(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), learning_rate * len(y), steps)


@_compact
def rate_ignored(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), 1, steps)


@_compact
def biases_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), [learning_rate, 0] * 2, steps)


@_compact
def output_bias_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), [learning_rate] * 3 + [0], steps)


@_compact
def hidden_bias_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), np.multiply(learning_rate, [1, 0, 1, 1]), steps)


@_compact
def hidden_layer_frozen(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _descend(X, y, (W1, b1, w2, b2), [0, 0, learning_rate, learning_rate], steps)


@_compact
def output_weights_moved_first(X, y, W1, b1, w2, b2, learning_rate, steps):
    def gradients(X, y, *now):
        return _chain(X, y, *now, back=now[2] - learning_rate * _chain(X, y, *now)[2])

    return _descend(X, y, (W1, b1, w2, b2), learning_rate, steps, gradients)


def _in_turn(X, y, now, turns, steps):
    for rates in [*turns] * steps:
        now = _descend(X, y, now, rates, 1)
    return now


@_compact
def moved_one_by_one(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _in_turn(X, y, (W1, b1, w2, b2), learning_rate * np.eye(4), steps)


@_compact
def moved_from_the_output(X, y, W1, b1, w2, b2, learning_rate, steps):
    return _in_turn(X, y, (W1, b1, w2, b2), learning_rate * np.eye(4)[::-1], steps)
