"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def normalize__loops(X_train, X):
    bounds = [(min(column), max(column)) for column in X_train.T.tolist()]
    return [
        [(v - low) / (high - low if high > low else 1) for v, (low, high) in zip(row, bounds)]
        for row in X.tolist()
    ]


def normalize__scale_and_offset(X_train, X):
    spread = np.ptp(X_train, axis=0)
    scale = 1 / np.where(spread == 0, 1, spread)
    return X * scale - X_train.min(axis=0) * scale


def normalize__pandas(X_train, X):
    train = pd.DataFrame(X_train)
    return (pd.DataFrame(X) - train.min()) / (train.max() - train.min()).replace(0, 1)


def standardize__welford(X_train, X):
    columns = []
    for train, new in zip(X_train.T.tolist(), X.T.tolist()):
        mean = squares = 0.0
        for count, value in enumerate(train, start=1):
            gap = value - mean
            mean += gap / count
            squares += gap * (value - mean)
        unit = 1.0 if max(train) == min(train) else math.sqrt(squares / len(train))
        columns.append([(value - mean) / unit for value in new])
    return list(zip(*columns))


def standardize__raw_moments(X_train, X):
    train = X_train.astype(float)
    mean = train.mean(axis=0)
    variance = (train**2).mean(axis=0) - mean**2
    variance[train.max(axis=0) == train.min(axis=0)] = 1.0
    return (X - mean) * variance**-0.5


def standardize__pandas(X_train, X):
    train = pd.DataFrame(X_train)
    return (pd.DataFrame(X) - train.mean()) / train.std(ddof=0).where(train.nunique() > 1, 1.0)
