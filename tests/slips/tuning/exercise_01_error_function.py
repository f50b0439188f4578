import numpy as np


def predict(X, w):
    guesses = []
    for i in range(len(X)):
        guess = w[0]
        # gap: guess = 0
        for j in range(len(X[i])):
            guess += w[j + 1] * X[i][j]
            # slip: guess += w[j] * X[i][j]
        guesses.append(guess)
            # slip: guesses.append(guess)
    return np.array(guesses)


def sum_squared_error(X, y, w):
    guesses = predict(X, w)
    total = 0.0
    for i in range(len(y)):
        total += (y[i] - guesses[i]) ** 2
        # slip: total += y[i] - guesses[i] ** 2
    return total
        # slip: return total


def error_function(X, y, w):
    total = sum_squared_error(X, y, w)
    return total / len(y)
    # slip: return total / len(w)
