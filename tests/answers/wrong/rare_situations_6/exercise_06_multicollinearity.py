"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__shorter_axis_is_columns(X):
    """Wrong when there are no more rows than columns."""
    return np.corrcoef(X, rowvar=X.shape[0] <= X.shape[1])


def correlation_matrix__floored_norms(X):
    """Wrong when the columns have a tiny spread."""
    centred = X - X.mean(axis=0)
    norms = np.linalg.norm(centred, axis=0)
    return centred.T @ centred / np.maximum(np.outer(norms, norms), 1e-12)


def drop_correlated__truthy_names(frame, threshold):
    """Wrong when the kept column that a later one resembles is named 0."""
    strength = frame.corr().abs()
    kept = []
    for name in frame.columns:
        if not any(other for other in kept if strength.loc[name, other] > threshold):
            kept.append(name)
    return frame[kept]


def drop_correlated__default_threshold(frame, threshold):
    """Wrong when the threshold is 0."""
    strength = frame.corr().abs()
    threshold = threshold or 0.9
    kept = []
    for name in frame.columns:
        if not any(strength.loc[name, other] > threshold for other in kept):
            kept.append(name)
    return frame[kept]
