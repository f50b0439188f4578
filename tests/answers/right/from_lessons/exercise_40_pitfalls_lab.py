"""Model-written right answers."""

import math
import statistics

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _sqdist(a, b):
    return sum((float(u) - float(v)) ** 2 for u, v in zip(a, b))


def _majority(labels):
    labels = list(labels)
    return max(labels, key=labels.count)


def _nearest(X, point, k):
    return sorted((math.dist(row, point), i) for i, row in enumerate(X))[:k]


def _standardized(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j].tolist()
        mean = _mean(column)
        deviation = math.sqrt(_mean((v - mean) ** 2 for v in column))
        if max(column) == min(column):
            deviation = 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - mean) / deviation
    return result


def diverges__loops(X, learning_rate):
    columns = [[1] * len(X)] + list(zip(*X))
    H = [[2 / len(X) * _dot(a, b) for b in columns] for a in columns]
    return learning_rate * max(np.linalg.eigvalsh(H)) > 2


def diverges__spectral_norm(X, learning_rate):
    return learning_rate * np.linalg.norm(_design(X), 2) ** 2 > len(X)


def best_constant__upper_median(y, metric):
    return sorted(y.tolist())[len(y) // 2] if metric == "mae" else _mean(y)


def best_constant__statistics(y, metric):
    return {"mae": statistics.median_low, "mse": statistics.fmean}[metric](y.tolist())


def distance_contrast__loops(X, query):
    distances = [math.sqrt(_sqdist(row, query)) for row in X]
    return (max(distances) - min(distances)) / min(distances)


def distance_contrast__ratio(X, query):
    squares = np.square(X - query, dtype=float).sum(axis=1)
    return np.sqrt(squares.max() / squares.min()) - 1


def scaled_knn__loops(X, y, X_new, k):
    train = _standardized(X, X)
    return [
        _majority(y[i] for _, i in _nearest(train, point, k)) for point in _standardized(X, X_new)
    ]


def scaled_knn__pipeline(X, y, X_new, k):
    return (
        make_pipeline(StandardScaler(), KNeighborsClassifier(k, algorithm="kd_tree"))
        .fit(X, y)
        .predict(X_new)
    )


def fit_hard_margin__unit_length(X, y):
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    w = [model.intercept_[0]] + list(model.coef_[0])
    length = math.sqrt(_dot(w[1:], w[1:]))
    return [v / length for v in w]


def fit_hard_margin__from_the_dual(X, y):
    Xc = X - X.mean(axis=0)
    model = SVC(kernel="precomputed", C=1e6).fit(Xc @ Xc.T, y)
    w = model.dual_coef_[0] @ Xc[model.support_]
    scores = X @ w
    return np.r_[-(scores[y == 1].min() + scores[y == -1].max()) / 2, w]
