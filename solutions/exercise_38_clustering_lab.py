"""Lab: finding segments: reference solution."""

import numpy as np
import pandas as pd
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment(frame: pd.DataFrame, n_clusters: int, method: str) -> np.ndarray:
    models = {
        "kmeans": KMeans(n_clusters, n_init=10, random_state=0),
        "ward": AgglomerativeClustering(n_clusters),
    }
    return models[method].fit_predict(StandardScaler().fit_transform(frame))


def choose_n_clusters(frame: pd.DataFrame, candidates: list[int]) -> int:
    X = StandardScaler().fit_transform(frame)
    return max(candidates, key=lambda n: silhouette_score(X, segment(frame, n, "ward")))
