"""Seedlings: reference solution."""

import numpy as np
from sklearn.naive_bayes import GaussianNB


def classify(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    return GaussianNB().fit(X, y).predict(X_new)
