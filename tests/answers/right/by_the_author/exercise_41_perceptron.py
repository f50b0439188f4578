"""Model-written right answers, written with the checks in view."""

import numpy as np
import pandas as pd


def perceptron_step__loops(w, x, label):
    score = w[0]
    for j in range(len(x)):
        score += w[j + 1] * x[j]
    if label * score > 0:
        return list(w)
    return [w[0] + label] + [w[j + 1] + label * x[j] for j in range(len(x))]


def perceptron_step__no_branch(w, x, label):
    return w + (np.sign(x @ w[1:] + w[0]) != label) * label * np.r_[1, x]


def perceptron_step__copy_in_place(w, x, label):
    new = np.array(w, dtype=float)
    if (np.sum((new[1:] * x)[::-1]) + new[0]) * label <= 0:
        new[0] += label
        new[1:] += label * x
    return pd.Series(new)


def fit_perceptron__loops(X, y, epochs):
    w = [0] * (len(X[0]) + 1)
    for _ in range(epochs):
        for i in range(len(y)):
            w = perceptron_step__loops(w, X[i], y[i])
    return w


def fit_perceptron__stops_at_rest(X, y, epochs):
    bias, slopes = 0.0, np.zeros(X.shape[1])
    for _ in range(epochs):
        mistakes = 0
        for x, label in zip(X, y):
            if label * (slopes @ x + bias) <= 0:
                bias, slopes, mistakes = bias + label, slopes + label * x, mistakes + 1
        if not mistakes:
            break
    return np.r_[bias, slopes]


def fit_perceptron__counts_mistakes(X, y, epochs):
    signed, counts = np.c_[y, X * y[:, None]], np.zeros(len(y))
    for i in list(range(len(y))) * epochs:
        counts[i] += signed[i] @ (counts @ signed) <= 0
    return counts @ signed
