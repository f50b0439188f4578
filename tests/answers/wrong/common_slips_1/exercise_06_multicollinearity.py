"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def correlation_matrix__uncentred(X):
    """Does not subtract the means."""
    A = X.astype(float)
    s = np.linalg.norm(A, axis=0)
    return A.T @ A / np.outer(s, s)


def correlation_matrix__absolute(X):
    """Drops the signs."""
    A = X - X.mean(0)
    s = np.linalg.norm(A, axis=0)
    return np.abs(A.T @ A) / np.outer(s, s)


def correlation_matrix__mixed_ddof(X):
    """Divides sample covariances by population deviations."""
    return np.atleast_2d(np.cov(X.T)) / np.outer(X.std(0), X.std(0))


def correlation_matrix__epsilon(X):
    """Adds an epsilon to the denominator."""
    A = X - X.mean(0)
    s = np.linalg.norm(A, axis=0)
    return A.T @ A / (np.outer(s, s) + 1e-12)


def drop_correlated__signed(frame, threshold):
    """Ignores negative correlations."""
    R, keep = frame.corr().to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__dropped_still_count(frame, threshold):
    """Compares with dropped columns too."""
    R, keep = frame.corr().abs().to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in range(j)):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__last_kept_only(frame, threshold):
    """Compares only with the last kept column."""
    R, keep = frame.corr().abs().to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep[-1:]):
            keep.append(j)
    return frame.iloc[:, keep]


def drop_correlated__resets_index(frame, threshold):
    """Resets the index."""
    R, keep = frame.corr().abs().to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep].reset_index(drop=True)


def drop_correlated__in_place(frame, threshold):
    """Drops the columns from the argument."""
    R, keep = frame.corr().abs().to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    frame.drop(columns=frame.columns.delete(keep), inplace=True)
    return frame


def drop_correlated__rounded(frame, threshold):
    """Rounds the correlations to two decimals."""
    R, keep = frame.corr().abs().round(2).to_numpy(), []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in keep):
            keep.append(j)
    return frame.iloc[:, keep]
