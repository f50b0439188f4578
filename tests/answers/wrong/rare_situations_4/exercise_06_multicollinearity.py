"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__snap_to_one(X):
    """Wrong when a correlation is within 1e-5 of 1 in size but not equal to it."""
    R = np.corrcoef(X.T)
    return np.where(np.isclose(np.abs(R), 1), np.sign(R), R)


def correlation_matrix__norm_floor(X):
    """Wrong when two columns both have a tiny spread."""
    C = X - X.mean(axis=0)
    norms = np.linalg.norm(C, axis=0)
    R = C.T @ C / np.maximum(np.outer(norms, norms), 1e-15)
    np.fill_diagonal(R, 1)
    return R


def drop_correlated__any_name(frame, threshold):
    """Wrong when the only kept partner is the column named 0."""
    R = frame.corr().abs()
    kept = []
    for name in frame.columns:
        if not any(other for other in kept if R.loc[name, other] > threshold):
            kept.append(name)
    return frame[kept]


def drop_correlated__distinct_rows(frame, threshold):
    """Wrong when repeated rows carry a correlation across the threshold."""
    R = frame.drop_duplicates().corr().abs()
    kept = []
    for name in frame.columns:
        if not any(R.loc[name, other] > threshold for other in kept):
            kept.append(name)
    return frame[kept]
