"""Thresholds and class weights: reference solution."""

import numpy as np


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0


def apply_threshold(p: np.ndarray, threshold: float) -> np.ndarray:
    return (p > threshold).astype(int)


def tpr_fpr(y_true: np.ndarray, p: np.ndarray, threshold: float) -> tuple[float, float]:
    predicted = apply_threshold(p, threshold)
    positives, negatives = predicted[y_true == 1], predicted[y_true == 0]
    return _ratio(positives.sum(), len(positives)), _ratio(negatives.sum(), len(negatives))


def balanced_weights(y: np.ndarray) -> np.ndarray:
    _, counts = np.unique(y, return_counts=True)
    return len(y) / (len(counts) * counts)


def best_threshold(y_true: np.ndarray, p: np.ndarray, candidates: np.ndarray) -> float:
    def f1(threshold: float) -> float:
        predicted = apply_threshold(p, threshold)
        return _ratio(2 * (predicted @ y_true), predicted.sum() + y_true.sum())

    return float(max(candidates, key=f1))
