"""Model-written right answers."""

import math

import numpy as np


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _tanh_sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def _row_forward(row, W1, b1, w2, b2):
    hidden = [math.tanh(_dot(row, column) + b) for column, b in zip(zip(*W1), b1)]
    return hidden, 1 / (1 + math.exp(-(_dot(hidden, w2) + b2)))


def _loop_gradients(X, y, W1, b1, w2, b2):
    h = len(b1)
    gW1, gb1, gw2, gb2 = [[0.0] * h for _ in W1], [0.0] * h, [0.0] * h, 0.0
    for row, label in zip(X.tolist(), y.tolist()):
        hidden, p = _row_forward(row, W1, b1, w2, b2)
        d = (p - label) / len(y)
        gb2 += d
        for j in range(h):
            gw2[j] += d * hidden[j]
            error = d * w2[j] * (1 - hidden[j] ** 2)
            gb1[j] += error
            for i, x in enumerate(row):
                gW1[i][j] += error * x
    return gW1, gb1, gw2, gb2


def _layer_gradients(X, y, first, second):
    A = _design(X)
    H = _design(np.tanh(A @ first))
    d = (_tanh_sigmoid(H @ second) - y) / len(y)
    return A.T @ (np.outer(d, second[1:]) / np.cosh(A @ first) ** 2), d @ H


def forward__loops(X, W1, b1, w2, b2):
    return [_row_forward(row, W1, b1, w2, b2)[1] for row in X]


def forward__columns(X, W1, b1, w2, b2):
    return _tanh_sigmoid(w2 @ np.tanh(W1.T @ X.T + b1[:, None]) + b2)


def backprop__loops(X, y, W1, b1, w2, b2):
    return _loop_gradients(X, y, W1, b1, w2, b2)


def backprop__stacked_biases(X, y, W1, b1, w2, b2):
    first, second = _layer_gradients(X, y, np.vstack([b1, W1]), np.r_[b2, w2])
    return first[1:], first[0], second[1:], second[0]


def train_network__loops(X, y, W1, b1, w2, b2, learning_rate, steps):
    def move(values, slopes):
        return [v - learning_rate * g for v, g in zip(values, slopes)]

    W1, b1, w2 = W1.tolist(), b1.tolist(), w2.tolist()
    for _ in range(steps):
        gW1, gb1, gw2, gb2 = _loop_gradients(X, y, W1, b1, w2, b2)
        W1 = [move(row, slopes) for row, slopes in zip(W1, gW1)]
        b1, w2, b2 = move(b1, gb1), move(w2, gw2), b2 - learning_rate * gb2
    return W1, b1, w2, b2


def train_network__stacked_biases(X, y, W1, b1, w2, b2, learning_rate, steps):
    first, second = np.vstack([b1, W1]), np.r_[b2, w2]
    for _ in range(steps):
        g1, g2 = _layer_gradients(X, y, first, second)
        first, second = first - learning_rate * g1, second - learning_rate * g2
    return first[1:], first[0], second[1:], second[0]
