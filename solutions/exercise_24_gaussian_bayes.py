"""Gaussian naive Bayes: reference solution."""

import numpy as np


def fit_gaussian(
    X: np.ndarray,
    y: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    groups = [X[y == label] for label in np.unique(y)]
    return (
        np.array([len(group) / len(y) for group in groups]),
        np.array([group.mean(axis=0) for group in groups]),
        np.array([group.var(axis=0) for group in groups]),
    )


def gaussian_proba(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X_new: np.ndarray
) -> np.ndarray:
    gaps = X_new[:, None].astype(float) - means
    # The factor √(2π) is the same for every class, so it cancels.
    log_scores = np.log(priors) - np.sum(gaps**2 / variances + np.log(variances), axis=2) / 2
    scores = np.exp(log_scores - log_scores.max(axis=1, keepdims=True))
    return scores / scores.sum(axis=1, keepdims=True)
