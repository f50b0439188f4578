import numpy as np


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def forward(X, W1, b1, w2, b2):
    outputs = []
    for row in X:
        hidden = np.tanh(row @ W1 + b1)
        # slip: hidden = np.tanh(row @ W1) + b1
        outputs.append(sigmoid(hidden @ w2 + b2))
    return np.array(outputs)


def backprop(X, y, W1, b1, w2, b2):
    dW1 = np.zeros(W1.shape)
    db1 = np.zeros(len(b1))
    dw2 = np.zeros(len(w2))
    db2 = 0.0
    for i in range(len(X)):
        hidden = np.tanh(X[i] @ W1 + b1)
        error = (sigmoid(hidden @ w2 + b2) - y[i]) / len(X)
        dw2 += error * hidden
        db2 += error
        back = error * w2 * (1 - hidden**2)
        # gap: back = error * w2
        # slip: back = error * dw2 * (1 - hidden**2)
        dW1 += np.outer(X[i], back)
        db1 += back
        # gap:
    return dW1, db1, dw2, db2


def train_network(X, y, W1, b1, w2, b2, learning_rate, steps):
    for step in range(steps):
        dW1, db1, dw2, db2 = backprop(X, y, W1, b1, w2, b2)
        W1 = W1 - learning_rate * dW1
        # slip: W1 -= learning_rate * dW1
        b1 = b1 - learning_rate * db1
        w2 = w2 - learning_rate * dw2
        b2 = b2 - learning_rate * db2
        # gap:
    return W1, b1, w2, b2
