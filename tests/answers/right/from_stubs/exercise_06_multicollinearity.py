"""Model-written right answers, written from the stub alone."""

import statistics

import numpy as np
import pandas as pd


def correlation_matrix__pandas(X):
    return pd.DataFrame(X).corr()


def correlation_matrix__statistics(X):
    columns = X.T.tolist()
    return [[statistics.correlation(a, b) for b in columns] for a in columns]


def drop_correlated__pairwise_series(frame, threshold):
    result = frame.copy()
    kept = []
    for name in frame:
        if any(abs(frame[name].corr(frame[other])) > threshold for other in kept):
            del result[name]
        else:
            kept.append(name)
    return result


def correlation_matrix__corrcoef(X):
    """Calls NumPy."""
    return np.corrcoef(X, rowvar=False)
