"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def correlation_matrix__wide_left_untransposed(X):
    """Takes the shorter side for the features; wrong with more columns than rows."""
    return np.atleast_2d(np.corrcoef(X, rowvar=X.shape[0] < X.shape[1]))


def correlation_matrix__floored_denominator(X):
    """Floors the product of deviations at 1e-12; wrong for columns of about 1e-7."""
    centred = X - X.mean(axis=0)
    scale = np.outer(X.std(axis=0), X.std(axis=0))
    return centred.T @ centred / len(X) / np.maximum(scale, 1e-12)


def drop_correlated__rounded_correlations(frame, threshold):
    """Rounds correlations to two decimals; wrong when one lies just beside the threshold."""
    strength = frame.corr().abs().round(2)
    kept = []
    for name in frame.columns:
        if not any(strength.loc[name, other] > threshold for other in kept):
            kept.append(name)
    return frame[kept]


def drop_correlated__any_of_names(frame, threshold):
    """Calls any() on the clashing names, so a clash with a column named 0 goes unseen."""
    strength = frame.corr().abs()
    kept = []
    for name in frame.columns:
        clashes = [other for other in kept if strength.loc[name, other] > threshold]
        if not any(clashes):
            kept.append(name)
    return frame[kept]
