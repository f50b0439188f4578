"""Model-written right answers that differ in their method."""

import math
import statistics

import numpy as np
import pandas as pd


def _pearson(a, b):
    n = len(a)
    top = n * sum(p * q for p, q in zip(a, b)) - sum(a) * sum(b)
    left = n * sum(p * p for p in a) - sum(a) ** 2
    right = n * sum(q * q for q in b) - sum(b) ** 2
    return top / (math.sqrt(left) * math.sqrt(right))


def correlation_matrix__raw_sums(X):
    columns = X.T.tolist()
    return [[_pearson(a, b) for b in columns] for a in columns]


def correlation_matrix__z_scores(X):
    Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    return Z.T @ Z / (len(X) - 1)


def correlation_matrix__pandas(X):
    return pd.DataFrame(X).corr()


def drop_correlated__statistics(frame, threshold):
    kept = []
    for name in frame.columns:
        values = frame[name].tolist()
        if all(
            abs(statistics.correlation(values, frame[old].tolist())) <= threshold for old in kept
        ):
            kept.append(name)
    return frame[kept]


def drop_correlated__strike_out_later(frame, threshold):
    R = np.corrcoef(frame.to_numpy(dtype=float), rowvar=False)
    keep = np.ones(len(R), dtype=bool)
    for j in range(len(R)):
        if keep[j]:
            keep[j + 1 :] &= R[j, j + 1 :] ** 2 <= threshold**2
    return frame.loc[:, keep]


def drop_correlated__delete_from_copy(frame, threshold):
    strength = frame.corr().abs()
    result = frame.copy()
    kept = []
    for name in frame.columns:
        if any(strength.loc[old, name] > threshold for old in kept):
            del result[name]
        else:
            kept.append(name)
    return result
