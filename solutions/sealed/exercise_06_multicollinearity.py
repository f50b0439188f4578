"""Multicollinearity: the oracle and the mistakes that would give a solution away."""

import numpy as np
import pandas as pd

from mlgrade import OneOf


def _alike(frame: pd.DataFrame, threshold: float, method: str = "pearson") -> np.ndarray:
    return np.abs(frame.corr(method).to_numpy()) > threshold


def _sweep(frame: pd.DataFrame, alike: np.ndarray) -> pd.DataFrame:
    """Let each column that still stands strike out the later ones that are like it."""
    standing = np.ones(len(alike), bool)
    for column, later in enumerate(np.triu(alike, 1)):
        if standing[column]:
            standing &= ~later
    return frame.loc[:, standing]


def drop_correlated(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return _sweep(frame, _alike(frame, threshold))


def signed_correlation(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return _sweep(frame, frame.corr().to_numpy() > threshold)


def compared_with_dropped(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return frame.loc[:, ~np.triu(_alike(frame, threshold), 1).any(axis=0)]


def keeps_the_later(frame: pd.DataFrame, threshold: float) -> OneOf:
    backwards = frame.iloc[:, ::-1]
    kept = [rule(backwards, threshold) for rule in (drop_correlated, compared_with_dropped)]
    return OneOf([*(columns.iloc[:, ::-1] for columns in kept), kept[0]])


def drops_both(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return frame.loc[:, _alike(frame, threshold).sum(axis=0) == 1]


def compared_with_one(frame: pd.DataFrame, threshold: float) -> OneOf:
    alike = _alike(frame, threshold)
    unlike_last_kept = [0]
    for column in range(1, len(alike)):
        if not alike[column, unlike_last_kept[-1]]:
            unlike_last_kept.append(column)
    unlike_first, unlike_neighbour = ~alike[0, 1:], ~alike.diagonal(1)
    by_position = [frame.loc[:, np.r_[True, keep]] for keep in (unlike_first, unlike_neighbour)]
    return OneOf([frame.iloc[:, unlike_last_kept], *by_position])


def must_resemble_all(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    alike, kept = _alike(frame, threshold), [0]
    for column in range(1, len(alike)):
        if not alike[column, kept].all():
            kept.append(column)
    return frame.iloc[:, kept]


def drops_at_threshold(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return drop_correlated(frame, threshold - 1e-12)


def squared_correlation(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return drop_correlated(frame, np.sqrt(threshold))


def compares_covariance(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return _sweep(frame, np.abs(frame.cov().to_numpy()) > threshold)


def compares_ranks(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return _sweep(frame, _alike(frame, threshold, "spearman"))


def rounded_correlation(frame: pd.DataFrame, threshold: float) -> OneOf:
    strength = np.abs(frame.corr().to_numpy())
    return OneOf(_sweep(frame, strength.round(digits) > threshold) for digits in (2, 1, 3, 4))
