"""Model-written right answers, written from the stub alone."""

import math

import numpy as np


def _row_forward(row, W1, b1, w2, b2):
    hidden = [
        math.tanh(bias + sum(x * weights[j] for x, weights in zip(row, W1)))
        for j, bias in enumerate(b1)
    ]
    z = b2 + sum(a * b for a, b in zip(hidden, w2))
    return hidden, (1 + math.tanh(z / 2)) / 2


def _backprop(X, y, W1, b1, w2, b2):
    gW1 = [[0.0] * len(b1) for _ in W1]
    gb1, gw2, gb2 = [0.0] * len(b1), [0.0] * len(b1), 0.0
    for row, label in zip(X.tolist(), y.tolist()):
        hidden, p = _row_forward(row, W1, b1, w2, b2)
        d = (p - label) / len(y)
        gb2 += d
        for j, h in enumerate(hidden):
            error = d * w2[j] * (1 - h * h)
            gw2[j] += d * h
            gb1[j] += error
            for i, x in enumerate(row):
                gW1[i][j] += x * error
    return gW1, gb1, gw2, gb2


def _move(value, gradient, rate):
    if isinstance(value, list):
        return [_move(v, g, rate) for v, g in zip(value, gradient)]
    return value - rate * gradient


def forward__plain_loop(X, W1, b1, w2, b2):
    return [_row_forward(row, W1, b1, w2, b2)[1] for row in X.tolist()]


def backprop__plain_loop(X, y, W1, b1, w2, b2):
    return _backprop(X, y, W1.tolist(), b1.tolist(), w2.tolist(), b2)


def train_network__plain_loop(X, y, W1, b1, w2, b2, learning_rate, steps):
    parameters = [W1.tolist(), b1.tolist(), w2.tolist(), b2]
    for _ in range(steps):
        parameters = _move(parameters, _backprop(X, y, *parameters), learning_rate)
    return tuple(parameters)


def train_network__folded_biases(X, y, W1, b1, w2, b2, learning_rate, steps):
    ones = np.ones(len(X))
    A, first, second = np.column_stack([X, ones]), np.vstack([W1, b1]), np.append(w2, b2)
    for _ in range(steps):
        H = np.tanh(A @ first)
        B = np.column_stack([H, ones])
        d = (1 / (1 + np.exp(-B @ second)) - y) / len(y)
        first = first - learning_rate * A.T @ (np.outer(d, second[:-1]) * (1 - H**2))
        second = second - learning_rate * B.T @ d
    return first[:-1], first[-1], second[:-1], second[-1]


def forward__odds(X, W1, b1, w2, b2):
    z = np.tanh(X @ W1 + b1) @ w2 + b2
    return np.exp(z) / (1 + np.exp(z))
