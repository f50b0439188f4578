"""Model-written right answers, written from the curriculum alone."""

import statistics

import numpy as np
import pandas as pd


def normalize__plain_lists(X_train, X):
    limits = [(min(column), max(column)) for column in zip(*X_train.tolist())]
    return [
        [(v - low) / ((high - low) or 1) for v, (low, high) in zip(row, limits)]
        for row in X.tolist()
    ]


def normalize__dataframe(X_train, X):
    train = pd.DataFrame(X_train, dtype=float)
    return (pd.DataFrame(X, dtype=float) - train.min()) / (train.max() - train.min()).replace(0, 1)


def normalize__where_with_warning(X_train, X):
    ordered = np.sort(X_train.astype(float), axis=0)
    shifted = X - ordered[0]
    return np.where(ordered[-1] == ordered[0], shifted, shifted / (ordered[-1] - ordered[0]))


def standardize__statistics_module(X_train, X):
    stats = [(statistics.mean(c), statistics.pstdev(c) or 1) for c in X_train.T.tolist()]
    return tuple(tuple((v - m) / s for v, (m, s) in zip(row, stats)) for row in X.tolist())


def standardize__dataframe(X_train, X):
    train = pd.DataFrame(X_train, dtype=float)
    spread = train.std(ddof=0).where(train.nunique() > 1, 1.0)
    return pd.DataFrame(X, dtype=float).sub(train.mean()).div(spread)


def standardize__column_by_column(X_train, X):
    result = np.array(X, dtype=float, order="F")
    for j, column in enumerate(X_train.T):
        mean = column.sum() / len(column)
        result[:, j] -= mean
        if column.max() != column.min():
            result[:, j] *= np.sqrt(len(column)) / np.linalg.norm(column - mean)
    return result
