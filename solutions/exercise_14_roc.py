"""The ROC curve: reference solution."""

import numpy as np


def roc_curve(y_true: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    thresholds = np.unique(scores)[::-1]

    def rate(label: int) -> np.ndarray:
        own = np.sort(scores[y_true == label])
        return np.r_[0, 1 - np.searchsorted(own, thresholds) / len(own)]

    return rate(0), rate(1)


def roc_auc(y_true: np.ndarray, scores: np.ndarray) -> float:
    fpr, tpr = roc_curve(y_true, scores)
    return float(np.trapezoid(tpr, fpr))
