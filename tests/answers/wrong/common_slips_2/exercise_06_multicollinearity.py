"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def correlation_matrix__global_mean(X):
    """Centres with the mean of the whole matrix."""
    C = X - X.mean()
    s = (C**2).sum(axis=0)
    return C.T @ C / np.sqrt(np.outer(s, s))


def correlation_matrix__no_root(X):
    """Forgets the square root."""
    C = X - X.mean(axis=0)
    s = (C**2).sum(axis=0)
    return C.T @ C / np.outer(s, s)


def correlation_matrix__epsilon(X):
    """Adds an epsilon under the root."""
    C = X - X.mean(axis=0)
    s = (C**2).sum(axis=0)
    return C.T @ C / np.sqrt(np.outer(s, s) + 1e-12)


def drop_correlated__signed(frame, threshold):
    """Ignores negative correlations."""
    R = frame.corr().to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__last_kept_only(frame, threshold):
    """Compares only with the last kept column."""
    R = frame.corr().abs().to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep[-1:]):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__rounded_correlations(frame, threshold):
    """Rounds the correlations to two decimals."""
    R = frame.corr().abs().round(2).to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]
