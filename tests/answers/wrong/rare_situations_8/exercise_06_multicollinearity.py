"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def correlation_matrix__guesses_layout(X):
    """Wrong when there are no more rows than columns."""
    return np.corrcoef(X, rowvar=X.shape[0] <= X.shape[1])


def correlation_matrix__skips_blank_rows(X):
    """Wrong when a row is 0 in every column."""
    filled = X[X.any(axis=1)]
    return np.corrcoef(filled, rowvar=False)


def drop_correlated__upper_triangle(frame, threshold):
    """Wrong when a column is correlated only with one that was dropped."""
    R = frame.corr().abs().to_numpy()
    return frame.loc[:, ~np.triu(R > threshold, 1).any(axis=0)]


def drop_correlated__any_of_names(frame, threshold):
    """Wrong when the only kept column that makes another redundant is named 0."""
    R = frame.corr().abs()
    kept = []
    for name in frame.columns:
        partners = [other for other in kept if R.loc[name, other] > threshold]
        if not any(partners):
            kept.append(name)
    return frame[kept]
