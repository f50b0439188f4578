"""Feature scaling: reference solution."""

import numpy as np


def normalize(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    train = X_train.astype(float)
    spread = np.ptp(train, axis=0)
    return (X - train.min(axis=0)) / np.where(spread == 0, 1, spread)


def standardize(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    constant = np.ptp(X_train, axis=0) == 0
    return (X - X_train.mean(axis=0)) / np.where(constant, 1, X_train.std(axis=0))
