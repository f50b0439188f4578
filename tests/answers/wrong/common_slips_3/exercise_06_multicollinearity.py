"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def correlation_matrix__grand_mean(X):
    """Centres on the mean of the whole matrix."""
    C = X - X.mean()
    s = np.sum(C**2, axis=0)
    return C.T @ C / np.sqrt(np.outer(s, s))


def correlation_matrix__no_outer(X):
    """Multiplies the sums elementwise instead of pairwise."""
    C = X - X.mean(axis=0)
    s = np.sum(C**2, axis=0)
    return C.T @ C / np.sqrt(s * s)


def correlation_matrix__epsilon(X):
    """Adds an epsilon to the denominator."""
    C = X - X.mean(axis=0)
    s = np.sum(C**2, axis=0)
    return C.T @ C / (np.sqrt(np.outer(s, s)) + 1e-12)


def drop_correlated__last_kept_only(frame, threshold):
    """Compares with the last kept column only."""
    R = frame.corr().abs().to_numpy()
    kept = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in kept[-1:]):
            kept.append(j)
    return frame.iloc[:, kept]


def drop_correlated__squared_correlation(frame, threshold):
    """Squares the correlation to lose its sign."""
    R = frame.corr().pow(2).to_numpy()
    kept = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in kept):
            kept.append(j)
    return frame.iloc[:, kept]


def drop_correlated__two_decimals(frame, threshold):
    """Rounds the correlations before comparing."""
    R = frame.corr().abs().round(2).to_numpy()
    kept = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in kept):
            kept.append(j)
    return frame.iloc[:, kept]
