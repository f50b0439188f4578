"""Multicollinearity: the oracle and the mistakes that would give a solution away."""

import numpy as np
import pandas as pd

from mlgrade import OneOf, sealed_mistake


def _alike(frame: pd.DataFrame, threshold: float) -> np.ndarray:
    return np.abs(frame.corr().to_numpy()) > threshold


def _sweep(frame: pd.DataFrame, alike: np.ndarray) -> pd.DataFrame:
    """Let each column that still stands strike out the later ones that are like it."""
    standing = np.ones(len(alike), bool)
    for column, later in enumerate(np.triu(alike, 1)):
        if standing[column]:
            standing &= ~later
    return frame.loc[:, standing]


def drop_correlated(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    return _sweep(frame, _alike(frame, threshold))


@sealed_mistake("drop_correlated")
def signed_correlation(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """You compare the signed correlation with the threshold. A column that falls exactly as
    another rises is just as redundant, so it is the absolute value that counts."""
    return _sweep(frame, frame.corr().to_numpy() > threshold)


@sealed_mistake("drop_correlated")
def compared_with_dropped(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """You compare a column with all earlier ones, even those already dropped. It can then go
    although nothing that stays resembles it, and its information is lost."""
    return frame.loc[:, ~np.triu(_alike(frame, threshold), 1).any(axis=0)]


@sealed_mistake("drop_correlated")
def keeps_the_later(frame: pd.DataFrame, threshold: float) -> OneOf:
    """Of two correlated columns you keep the later one. Go from left to right, so that the
    earlier one stays."""
    backwards = frame.iloc[:, ::-1]
    kept = [rule(backwards, threshold) for rule in (drop_correlated, compared_with_dropped)]
    return OneOf([*(columns.iloc[:, ::-1] for columns in kept), kept[0]])


@sealed_mistake("drop_correlated")
def drops_both(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """You drop both columns of a correlated pair, and lose what they had in common. The earlier
    one stays."""
    return frame.loc[:, _alike(frame, threshold).sum(axis=0) == 1]


@sealed_mistake("drop_correlated")
def compared_with_one(frame: pd.DataFrame, threshold: float) -> OneOf:
    """You compare each column with just one other. It is redundant if it resembles any of the
    columns kept so far."""
    alike = _alike(frame, threshold)
    unlike_last_kept = [0]
    for column in range(1, len(alike)):
        if not alike[column, unlike_last_kept[-1]]:
            unlike_last_kept.append(column)
    unlike_first, unlike_neighbour = ~alike[0, 1:], ~alike.diagonal(1)
    by_position = [frame.loc[:, np.r_[True, keep]] for keep in (unlike_first, unlike_neighbour)]
    return OneOf([frame.iloc[:, unlike_last_kept], *by_position])


@sealed_mistake("drop_correlated", minor=True)
def drops_at_threshold(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """You also drop a column whose correlation equals the threshold. It goes only if the
    correlation is strictly greater."""
    return drop_correlated(frame, threshold - 1e-12)


@sealed_mistake("drop_correlated")
def squared_correlation(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """You compare the squared correlation with the threshold. It is smaller than the absolute
    value, so redundant columns stay."""
    return drop_correlated(frame, np.sqrt(threshold))


@sealed_mistake("drop_correlated", minor=True)
def rounded_correlation(frame: pd.DataFrame, threshold: float) -> OneOf:
    """You round the correlations before comparing them. One just above the threshold then no
    longer exceeds it."""
    strength = np.abs(frame.corr().to_numpy())
    return OneOf(_sweep(frame, strength.round(digits) > threshold) for digits in (2, 3, 4))
