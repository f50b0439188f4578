"""Model-written right answers that differ in their method."""

import math

import numpy as np


def perceptron_step__lists(w, x, label):
    row = [1] + list(x)
    if label * math.fsum(a * b for a, b in zip(w, row)) > 0:
        return list(w)
    return [a + label * b for a, b in zip(w, row)]


def perceptron_step__times_mistake(w, x, label):
    signed = label * np.r_[1.0, x]
    return w + (w @ signed <= 0) * signed


def perceptron_step__sign_test(w, x, label):
    if np.sign(x @ w[1:] + w[0]) == label:
        return w
    return (w[0] + label, *(w[1:] + x if label == 1 else w[1:] - x))


def fit_perceptron__lists_stop_at_rest(X, y, epochs):
    w = [0] * (X.shape[1] + 1)
    for _ in range(epochs):
        before = w
        for row, label in zip(X.tolist(), y.tolist()):
            w = perceptron_step__lists(w, row, label)
        if w == before:
            break
    return w


def fit_perceptron__dual_counts(X, y, epochs):
    rows = np.c_[np.ones(len(X)), X] * y[:, None]
    G, mistakes = rows @ rows.T, np.zeros(len(X))
    for _ in range(epochs):
        for i in range(len(X)):
            if G[i] @ mistakes <= 0:
                mistakes[i] += 1
    return mistakes @ rows


def fit_perceptron__one_long_pass(X, y, epochs):
    bias, slopes = 0, np.zeros(X.shape[1])
    for t in range(epochs * len(X)):
        i = t % len(X)
        if np.sign(X[i] @ slopes + bias) != y[i]:
            bias += y[i]
            slopes += y[i] * X[i]
    return np.append(bias, slopes)
