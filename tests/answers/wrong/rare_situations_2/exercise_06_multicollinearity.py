"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__longer_axis(X):
    """Wrong when there are more columns than rows."""
    return np.corrcoef(X, rowvar=X.shape[0] < X.shape[1])


def correlation_matrix__snap_to_one(X):
    """Wrong when two columns are almost perfectly correlated."""
    R = np.corrcoef(X, rowvar=False)
    return np.where(np.abs(R) > 0.9999, np.sign(R), R)


def drop_correlated__truthy_names(frame, threshold):
    """Wrong when the column that causes a drop has the name 0."""
    R = frame.corr().abs().to_numpy()
    kept = []
    for j in range(len(R)):
        if not any(frame.columns[i] for i in kept if R[i, j] > threshold):
            kept.append(j)
    return frame.iloc[:, kept]


def drop_correlated__default_threshold(frame, threshold):
    """Wrong when the threshold is 0."""
    threshold = threshold or 0.9
    R = frame.corr().abs().to_numpy()
    kept = []
    for j in range(len(R)):
        if not any(R[i, j] > threshold for i in kept):
            kept.append(j)
    return frame.iloc[:, kept]
