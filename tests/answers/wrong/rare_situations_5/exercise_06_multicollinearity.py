"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__floored_norms(X):
    """Wrong when the columns have a very small spread."""
    centred = X - X.mean(axis=0)
    norms = np.linalg.norm(centred, axis=0)
    return centred.T @ centred / np.maximum(np.outer(norms, norms), 1e-12)


def correlation_matrix__guesses_layout(X):
    """Wrong when there are more columns than rows."""
    return np.corrcoef(X.T if X.shape[0] >= X.shape[1] else X)


def drop_correlated__any_of_names(frame, threshold):
    """Wrong when the only column that it clashes with is named 0."""
    R = frame.corr().abs()
    kept = []
    for name in frame.columns:
        if not any(other for other in kept if R.loc[name, other] > threshold):
            kept.append(name)
    return frame[kept]


def drop_correlated__rounded_table(frame, threshold):
    """Wrong when a correlation is within 0.00005 of the threshold."""
    R = frame.corr().abs().round(4)
    kept = []
    for name in frame.columns:
        if not any(R.loc[name, other] > threshold for other in kept):
            kept.append(name)
    return frame[kept]
