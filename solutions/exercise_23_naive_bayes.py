"""Naive Bayes: reference solution."""

import numpy as np


def class_priors(y: np.ndarray) -> np.ndarray:
    return np.unique(y, return_counts=True)[1] / len(y)


def laplace_likelihoods(
    attribute: np.ndarray, y: np.ndarray, n_values: int, alpha: float
) -> np.ndarray:
    classes, rows = np.unique(y, return_inverse=True)
    counts = update_counts(np.full((len(classes), n_values), alpha), attribute, rows)
    return counts / counts.sum(axis=1, keepdims=True)


def naive_bayes_proba(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, n_values: np.ndarray, alpha: float
) -> np.ndarray:
    log_scores = np.log(class_priors(y)) + sum(
        np.log(laplace_likelihoods(X[:, j], y, size, alpha)).T[X_new[:, j]]
        for j, size in enumerate(n_values)
    )
    scores = np.exp(log_scores - log_scores.max(axis=1, keepdims=True))
    return scores / scores.sum(axis=1, keepdims=True)


def update_counts(
    counts: np.ndarray,
    attribute: np.ndarray,
    y: np.ndarray,
) -> np.ndarray:
    updated = counts.copy()
    np.add.at(updated, (y, attribute), 1)
    return updated
