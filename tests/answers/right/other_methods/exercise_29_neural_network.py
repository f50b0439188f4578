"""Model-written right answers that differ in their method."""

import math

import numpy as np


def _row_forward(row, W1, b1, w2, b2):
    hidden = [
        math.tanh(sum((x * W1[c][j] for c, x in enumerate(row)), b1[j])) for j in range(len(b1))
    ]
    return hidden, 1 / (1 + math.exp(-b2 - sum(h * v for h, v in zip(hidden, w2))))


def _ones_first(M):
    return np.c_[np.ones(len(M)), M]


def _stacked_gradients(A, y, first, second):
    Z = A @ first
    H = _ones_first(np.tanh(Z))
    errors = (1 + np.tanh(H @ second / 2)) / 2 - y
    hidden = np.outer(errors, second[1:]) / np.cosh(Z) ** 2
    return A.T @ hidden / len(y), H.T @ errors / len(y)


def forward__loops(X, W1, b1, w2, b2):
    return [_row_forward(row, W1, b1, w2, b2)[1] for row in X.tolist()]


def forward__only_tanh(X, W1, b1, w2, b2):
    H = np.tanh(_ones_first(X) @ np.vstack([b1, W1]))
    return (1 + np.tanh(_ones_first(H) @ np.r_[b2, w2] / 2)) / 2


def forward__only_exp(X, W1, b1, w2, b2):
    H = 2 / (1 + np.exp(-2 * (X @ W1 + b1))) - 1
    return (1 + np.exp(-(H * w2).sum(axis=1) - b2)) ** -1


def backprop__loops(X, y, W1, b1, w2, b2):
    h = len(b1)
    gW1, gb1, gw2, gb2 = [[0.0] * h for _ in W1], [0.0] * h, [0.0] * h, 0.0
    for row, label in zip(X.tolist(), y.tolist()):
        hidden, p = _row_forward(row, W1, b1, w2, b2)
        d = (p - label) / len(X)
        gb2 += d
        for j in range(h):
            gw2[j] += d * hidden[j]
            back = d * w2[j] * (1 - hidden[j]) * (1 + hidden[j])
            gb1[j] += back
            for c, x in enumerate(row):
                gW1[c][j] += back * x
    return [gW1, gb1, gw2, gb2]


def backprop__stacked_cosh(X, y, W1, b1, w2, b2):
    first, second = _stacked_gradients(_ones_first(X), y, np.vstack([b1, W1]), np.r_[b2, w2])
    return first[1:], first[0], second[1:], second[0]


def backprop__mean_of_rows(X, y, W1, b1, w2, b2):
    H = np.tanh(X @ W1 + b1)
    signs = 2 * y - 1
    d = -signs / (1 + np.exp(signs * (H @ w2 + b2)))
    D = d[:, None] * (w2 - w2 * H * H)
    per_row = X[:, :, None] * D[:, None, :], D, d[:, None] * H, d
    return tuple(part.mean(axis=0) for part in per_row)


def train_network__lists(X, y, W1, b1, w2, b2, learning_rate, steps):
    W1, b1, w2 = W1.tolist(), b1.tolist(), w2.tolist()

    def moved(values, slopes):
        return [v - learning_rate * g for v, g in zip(values, slopes)]

    for _ in range(steps):
        gW1, gb1, gw2, gb2 = backprop__loops(X, y, W1, b1, w2, b2)
        W1 = [moved(row, slopes) for row, slopes in zip(W1, gW1)]
        b1, w2, b2 = moved(b1, gb1), moved(w2, gw2), b2 - learning_rate * gb2
    return W1, b1, w2, b2


def train_network__stacked_cosh(X, y, W1, b1, w2, b2, learning_rate, steps):
    A, first, second = _ones_first(X), np.vstack([b1, W1]), np.r_[b2, w2]
    for _ in range(steps):
        g1, g2 = _stacked_gradients(A, y, first, second)
        first, second = first - learning_rate * g1, second - learning_rate * g2
    return first[1:], first[0], second[1:], second[0]


def train_network__copies_in_place(X, y, W1, b1, w2, b2, learning_rate, steps):
    parameters = [np.array(part, dtype=float) for part in (W1, b1, w2, b2)]
    for _ in range(steps):
        for part, slope in zip(parameters, backprop__mean_of_rows(X, y, *parameters)):
            part -= learning_rate * slope
    return [*parameters[:3], float(parameters[3])]
