"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _standardized(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j].tolist()
        mean = _mean(column)
        deviation = math.sqrt(_mean((v - mean) ** 2 for v in column))
        if max(column) == min(column):
            deviation = 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - mean) / deviation
    return result


def normalize__loops(X_train, X):
    ranges = [(min(column), max(column)) for column in X_train.T.tolist()]
    return [
        [(v - low) / (high - low if high != low else 1) for v, (low, high) in zip(row, ranges)]
        for row in X.tolist()
    ]


def normalize__pandas(X_train, X):
    train = pd.DataFrame(X_train, dtype=float)
    return (pd.DataFrame(X) - train.min()) / (train.max() - train.min()).replace(0, 1)


def standardize__loops(X_train, X):
    return _standardized(X_train, X)


def standardize__pandas(X_train, X):
    train = pd.DataFrame(X_train)
    return (pd.DataFrame(X) - train.mean()) / train.std(ddof=0).where(train.nunique() > 1, 1)
