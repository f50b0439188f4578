"""Model-written right answers."""

import math

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _pearson(a, b):
    mean_a, mean_b = _mean(a), _mean(b)
    a, b = [v - mean_a for v in a], [v - mean_b for v in b]
    return _dot(a, b) / math.sqrt(_dot(a, a) * _dot(b, b))


def correlation_matrix__loops(X):
    return [[_pearson(a, b) for b in X.T] for a in X.T]


def correlation_matrix__z_scores(X):
    Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    return Z.T @ Z / (len(X) - 1)


def drop_correlated__loops(frame, threshold):
    kept = []
    for name in frame.columns:
        if all(abs(_pearson(frame[name], frame[other])) <= threshold for other in kept):
            kept.append(name)
    return frame[kept]


def drop_correlated__strike_out(frame, threshold):
    high = frame.corr().abs().to_numpy() > threshold
    keep = np.ones(len(high), dtype=bool)
    for j in range(len(high)):
        if keep[j]:
            keep[j + 1 :] &= ~high[j, j + 1 :]
    return frame.loc[:, keep]
