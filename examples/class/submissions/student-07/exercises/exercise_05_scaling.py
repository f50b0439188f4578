"""A simulated answer."""

import numpy as np


def normalize(X_train, X):
    return (X - X_train.min(axis=0)) / np.where(
        np.ptp(X_train, axis=0) == 0, 1, np.ptp(X_train, axis=0)
    )


def standardize(X_train, X):
    spread = np.where(np.ptp(X_train, axis=0) == 0, 1, X_train.std(axis=0, ddof=1))
    return (X - X_train.mean(axis=0)) / spread
