import math

import numpy as np


def length(w):
    total = 0
    for j in range(1, len(w)):
    # slip: for j in range(len(w)):
        total += float(w[j]) ** 2
    return math.sqrt(total)


def decision(row, w):
    return w[0] + np.dot(row.astype(float), w[1:])


def margin_width(w):
    return 2 / length(w)


def signed_distances(X, w):
    return np.array([decision(row, w) / length(w) for row in X])


def slack(X, y, w):
    result = np.zeros(len(X))
    for i in range(len(X)):
        margin = y[i] * decision(X[i], w)
        # gap: margin = decision(X[i], w)
        if margin < 1:
        # slip: if margin < 0:
            result[i] = 1 - margin
    return result


def support_vectors(X, y, w, tol):
    found = []
    for i in range(len(X)):
        if y[i] * decision(X[i], w) <= 1 + tol:
        # gap: if y[i] * decision(X[i], w) <= 1:
            found.append(i)
    return np.array(found, dtype=int)


def soft_margin_objective(X, y, w, C):
    total = length(w) ** 2 / 2
    for value in slack(X, y, w):
        total += C * value
    return total
