"""Model-written right answers, written from the stub alone."""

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
