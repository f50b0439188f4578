"""Lab: overfitting: reference solution."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve(
    X: np.ndarray,
    y: np.ndarray,
    X_val: np.ndarray,
    y_val: np.ndarray,
    depths: list[int | None],
) -> tuple[list[float], list[float]]:
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        validation.append(tree.score(X_val, y_val))
    return train, validation


def bias_variance(predictions: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    squared_bias = (predictions.mean(axis=0) - truth) ** 2
    return float(squared_bias.mean()), float(predictions.var(axis=0).mean())


def lasso_selection(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    model = Lasso(alpha=lam / (2 * len(y)), tol=1e-10, max_iter=100_000)
    return np.flatnonzero(model.fit(X, y).coef_)


def balanced_predict(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    return LogisticRegression(class_weight="balanced").fit(X, y).predict(X_new)
