"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def correlation_matrix__forgets_to_centre(X):
    """Forgets to centre."""
    C = X.astype(float)
    s = (C**2).sum(0)
    return C.T @ C / np.sqrt(np.outer(s, s))


def correlation_matrix__loses_signs(X):
    """Loses the signs."""
    C = X - X.mean(0)
    s = (C**2).sum(0)
    return np.abs(C.T @ C) / np.sqrt(np.outer(s, s))


def correlation_matrix__adds_epsilon_under_root(X):
    """Adds an epsilon under the root."""
    C = X - X.mean(0)
    s = (C**2).sum(0)
    return C.T @ C / np.sqrt(np.outer(s, s) + 1e-12)


def drop_correlated__ignores_negative_correlations(frame, threshold):
    """Ignores negative correlations."""
    R = frame.corr().to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__compares_only_with_last_kept_column(frame, threshold):
    """Compares only with the last kept column."""
    R = frame.corr().abs().to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep[-1:]):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__rounds_correlations_to_two_decimals(frame, threshold):
    """Rounds correlations to two decimals."""
    R = frame.corr().abs().round(2).to_numpy()
    keep = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]
