"""Multicollinearity: reference solution."""

import numpy as np
import pandas as pd


def correlation_matrix(X: np.ndarray) -> np.ndarray:
    return np.corrcoef(X, rowvar=False)


def drop_correlated(frame: pd.DataFrame, threshold: float) -> pd.DataFrame:
    strength = np.abs(correlation_matrix(frame.to_numpy()))
    kept: list[int] = []
    for column, correlations in enumerate(strength):
        if not np.any(correlations[kept] > threshold):
            kept.append(column)
    return frame.iloc[:, kept]
