"""The nearest centroid: reference solution."""

import numpy as np


class NearestCentroid:
    def fit(self, X: np.ndarray, y: np.ndarray) -> "NearestCentroid":
        self.classes_ = np.unique(y)
        self.centroids_ = np.array([X[y == label].mean(axis=0) for label in self.classes_])
        return self

    def predict(self, X_new: np.ndarray) -> np.ndarray:
        distances = np.linalg.norm(X_new[:, None] - self.centroids_, axis=2)
        return self.classes_[distances.argmin(axis=1)]
