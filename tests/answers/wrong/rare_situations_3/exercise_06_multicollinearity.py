"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__snaps_to_one(X):
    """Wrong when two columns are perfectly negatively correlated."""
    C = X - X.mean(axis=0)
    size = np.sqrt((C**2).sum(axis=0))
    R = C.T @ C / np.outer(size, size)
    R[np.abs(R) > 1 - 1e-12] = 1.0
    return R


def correlation_matrix__drops_zero_rows(X):
    """Wrong when a row is all zeros."""
    X = X[X.any(axis=1)]
    C = X - X.mean(axis=0)
    size = np.sqrt((C**2).sum(axis=0))
    R = C.T @ C / np.outer(size, size)
    return R


def drop_correlated__zero_means_default(frame, threshold):
    """Wrong when the threshold is 0."""
    threshold = threshold or 0.9
    R = np.abs(np.corrcoef(frame.to_numpy(float), rowvar=False))
    kept = []
    for j in range(len(R)):
        if not any(R[j, i] > threshold for i in kept):
            kept.append(j)
    return frame.iloc[:, kept]


def drop_correlated__any_of_names(frame, threshold):
    """Wrong when the only kept column that correlates is named 0."""
    R = np.abs(np.corrcoef(frame.to_numpy(float), rowvar=False))
    kept = []
    for j in range(len(R)):
        if not any(frame.columns[i] for i in kept if R[j, i] > threshold):
            kept.append(j)
    return frame.iloc[:, kept]
