"""Lab: common pitfalls: reference solution."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def diverges(X: np.ndarray, learning_rate: float) -> bool:
    A = np.column_stack([np.ones(len(X)), X])
    return bool(learning_rate * np.linalg.eigvalsh(A.T @ A).max() > len(X))


def best_constant(y: np.ndarray, metric: str) -> float:
    return float(np.median(y) if metric == "mae" else np.mean(y))


def distance_contrast(X: np.ndarray, query: np.ndarray) -> float:
    distances = np.linalg.norm(X.astype(float) - query, axis=1)
    return float(np.ptp(distances) / distances.min())


def scaled_knn(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    return model.fit(X, y).predict(X_new)


def fit_hard_margin(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    # Shifting and scaling all features alike keeps the widest hyperplane, and lets
    # one C serve for data of any size.
    center, scale = X.mean(axis=0), X.std(axis=0).max()
    model = SVC(kernel="linear", C=1e10).fit((X - center) / scale, y)
    weights = model.coef_[0] / scale
    return np.concatenate([model.intercept_ - center @ weights, weights])
