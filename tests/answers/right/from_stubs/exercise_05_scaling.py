"""Model-written right answers, written from the stub alone."""

import numpy as np
import pandas as pd


def normalize__plain_loop(X_train, X):
    limits = [(min(column), max(column)) for column in X_train.T.tolist()]
    return [
        [(x - low) / (high - low or 1) for x, (low, high) in zip(row, limits)] for row in X.tolist()
    ]


def standardize__pandas(X_train, X):
    train = pd.DataFrame(X_train)
    deviation = train.std(ddof=0).where(train.max() != train.min(), 1.0)
    return (pd.DataFrame(X) - train.mean()) / deviation


def standardize__zero_deviation_test(X_train, X):
    """Recognises constant columns by their computed deviation."""
    s = np.where(X_train.std(0) == 0, 1, X_train.std(0))
    return (X - X_train.mean(0)) / s


def standardize__textbook_form(X_train, X):
    s = X_train.std(axis=0)
    s[s == 0] = 1
    return (X - X_train.mean(axis=0)) / s


def standardize__deviation_equals_zero(X_train, X):
    constant = X_train.std(axis=0) == 0
    deviation = X_train.std(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, deviation)
