"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def _one_row(row, W1, b1, w2, b2):
    hidden = [
        math.tanh(b1[j] + sum(float(x) * W1[i][j] for i, x in enumerate(row)))
        for j in range(len(b1))
    ]
    return hidden, _sigmoid(b2 + sum(h * weight for h, weight in zip(hidden, w2)))


def forward__neuron_by_neuron(X, W1, b1, w2, b2):
    return [_one_row(row, W1, b1, w2, b2)[1] for row in X]


def forward__columns_and_tanh_sigmoid(X, W1, b1, w2, b2):
    hidden = np.tanh(np.vstack([b1, W1]).T @ np.c_[np.ones(len(X)), X].T)
    return 0.5 * (1 + np.tanh((np.dot(w2, hidden) + b2) / 2))


def forward__series_textbook(X, W1, b1, w2, b2):
    z = pd.DataFrame(X, dtype=float).dot(np.asarray(W1)) + np.asarray(b1)
    hidden = 2 / (1 + np.exp(-2 * z)) - 1
    return 1 / (1 + np.exp(-(hidden.dot(np.asarray(w2)) + b2)))


def backprop__plain_loops(X, y, W1, b1, w2, b2):
    k, h = len(W1), len(b1)
    dW1, db1, dw2, db2 = [[0.0] * h for _ in range(k)], [0.0] * h, [0.0] * h, 0.0
    for row, target in zip(X, y):
        hidden, p = _one_row(row, W1, b1, w2, b2)
        error = (p - target) / len(X)
        db2 += error
        for j in range(h):
            dw2[j] += error * hidden[j]
            delta = error * w2[j] * (1 - hidden[j]) * (1 + hidden[j])
            db1[j] += delta
            for i in range(k):
                dW1[i][j] += delta * row[i]
    return [dW1, db1, dw2, db2]


def backprop__pandas_cosh(X, y, W1, b1, w2, b2):
    frame = pd.DataFrame(X, dtype=float)
    z = frame.dot(np.asarray(W1)) + np.asarray(b1)
    error = forward__series_textbook(X, W1, b1, w2, b2) - np.asarray(y)
    delta = (np.asarray(w2) / np.cosh(z) ** 2).mul(error, axis=0)
    dw2 = np.tanh(z).mul(error, axis=0).mean()
    return frame.T.dot(delta) / len(frame), delta.mean(), dw2, error.mean()


def backprop__biases_as_weights(X, y, W1, b1, w2, b2):
    inputs = np.c_[np.ones(len(X)), X]
    hidden = np.c_[np.ones(len(X)), np.tanh(inputs @ np.vstack([b1, W1]))]
    error = np.exp(-np.logaddexp(0, -hidden @ np.r_[b2, w2])) - y
    first = np.einsum("n,ni,j,nj->ij", error, inputs, w2, 1 - hidden[:, 1:] ** 2) / len(X)
    second = error @ hidden / len(X)
    return first[1:], first[0], second[1:], second[0]


def train_network__flat_vector(X, y, W1, b1, w2, b2, learning_rate, steps):
    k, h = np.shape(W1)

    def pack(parts):
        return np.concatenate([np.ravel(part) for part in parts]).astype(float)

    def unpack(theta):
        return theta[: k * h].reshape(k, h), theta[k * h : -h - 1], theta[-h - 1 : -1], theta[-1]

    theta = pack([W1, b1, w2, b2])
    for _ in range(steps):
        theta -= learning_rate * pack(backprop__biases_as_weights(X, y, *unpack(theta)))
    return unpack(theta)


def train_network__plain_lists(X, y, W1, b1, w2, b2, learning_rate, steps):
    def descend(value, gradient):
        if isinstance(value, list):
            return [descend(v, g) for v, g in zip(value, gradient)]
        return value - learning_rate * gradient

    rows, targets = np.asarray(X).tolist(), np.asarray(y).tolist()
    parameters = [np.asarray(part).tolist() for part in (W1, b1, w2, b2)]
    for _ in range(steps):
        parameters = descend(parameters, backprop__plain_loops(rows, targets, *parameters))
    return parameters


def train_network__column_vectors_with_prints(X, y, W1, b1, w2, b2, learning_rate, steps):
    A0, Y, m = np.transpose(X), np.reshape(y, (1, -1)), len(y)
    W, b = np.array(W1, dtype=float).T, np.array(b1, dtype=float).reshape(-1, 1)
    V, c = np.array(w2, dtype=float).reshape(1, -1), float(b2)
    for step in range(steps):
        A1 = np.tanh(W @ A0 + b)
        dZ2 = 1 / (1 + np.exp(-(V @ A1 + c))) - Y
        dZ1 = (V.T @ dZ2) * (1 - A1**2)
        W -= learning_rate / m * dZ1 @ A0.T
        b -= learning_rate / m * dZ1.sum(axis=1, keepdims=True)
        V -= learning_rate / m * dZ2 @ A1.T
        c -= learning_rate / m * dZ2.sum()
        if step % 100 == 0:
            print(f"step {step}: mean error {np.abs(dZ2).mean():.4f}")
    return pd.DataFrame(W.T), pd.Series(b[:, 0]), pd.Series(V[0]), c
