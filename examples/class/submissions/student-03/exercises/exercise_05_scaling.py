"""A simulated answer."""

import numpy as np


def normalize(X_train, X):
    return (X - X_train.min(axis=0)) / np.ptp(X_train, axis=0)


def standardize(X_train, X):
    spread = X_train.std(axis=0)
    return (X - X_train.mean(axis=0)) / spread
