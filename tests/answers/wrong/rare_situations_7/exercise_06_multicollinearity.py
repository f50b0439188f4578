"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__guess_orientation(X):
    """Wrong when there are more columns than rows."""
    return np.corrcoef(X, rowvar=X.shape[0] < X.shape[1])


def correlation_matrix__floored_product(X):
    """Wrong when two columns are both tiny."""
    Xc = X - X.mean(axis=0)
    sizes = np.linalg.norm(Xc, axis=0)
    return Xc.T @ Xc / np.maximum(np.outer(sizes, sizes), 1e-12)


def drop_correlated__any_of_names(frame, threshold):
    """Wrong when the only kept column that is too similar has the name 0."""
    R = frame.corr().abs()
    kept = []
    for name in frame.columns:
        if not any(other for other in kept if R.loc[name, other] > threshold):
            kept.append(name)
    return frame[kept]


def drop_correlated__join_kept_columns(frame, threshold):
    """Wrong when the index has repeated labels."""
    R = frame.corr().abs()
    kept = []
    for name in frame.columns:
        if not any(R.loc[name, other] > threshold for other in kept):
            kept.append(name)
    result = frame[kept[:1]]
    for name in kept[1:]:
        result = result.join(frame[name])
    return result
