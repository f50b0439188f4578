"""A simulated answer with one slip. docs/images/check.png shows its check."""

import numpy as np


def predict(X, w):
    guesses = []
    for row in X:
        guesses.append(w[0] + np.dot(row, w[1:]))
    return np.array(guesses)


def sum_squared_error(X, y, w):
    guesses = predict(X, w)
    total = 0.0
    for i in range(len(y)):
        total += (y[i] - guesses[i]) ** 2
        return total


def error_function(X, y, w):
    return sum_squared_error(X, y, w) / len(y)
