"""Model-written right answers, written from the stub alone."""

import math
import statistics

import numpy as np
import pandas as pd
from sklearn.metrics import euclidean_distances
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def diverges__singular_value(X, learning_rate):
    A = np.column_stack([np.ones(len(X)), X])
    return learning_rate * np.linalg.norm(A, 2) ** 2 > len(X)


def best_constant__high_median(y, metric):
    values = y.tolist()
    return statistics.median_high(values) if metric == "mae" else statistics.mean(values)


def best_constant__search(y, metric):
    if metric == "mse":
        return pd.Series(y).mean()
    return min(sorted(y), key=lambda c: sum(abs(value - c) for value in y))


def distance_contrast__plain_loop(X, query):
    distances = [math.dist(row, query) for row in X]
    return max(distances) / min(distances) - 1


def distance_contrast__expanded_square(X, query):
    d = euclidean_distances(query[None], X)[0]
    return (d.max() - d.min()) / d.min()


def scaled_knn__pipeline(X, y, X_new, k):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k, n_jobs=-1))
    return model.fit(X, y).predict(X_new)


def scaled_knn__last_tie(X, y, X_new, k):
    mean = X.mean(axis=0)
    deviation = [statistics.pstdev(column) or 1 for column in X.T.tolist()]
    rows = ((X - mean) / deviation).tolist()
    result = []
    for point in ((X_new - mean) / deviation).tolist():
        order = sorted((math.dist(row, point), -i) for i, row in enumerate(rows))
        result.append(max(statistics.multimode(y[-i] for _, i in order[:k])))
    return result


def fit_hard_margin__unit_normal(X, y):
    model = SVC(kernel="linear", C=1e10).fit(X, y)
    length = np.linalg.norm(model.coef_)
    return [value / length for value in [*model.intercept_, *model.coef_[0]]]


def fit_hard_margin__nearest_hull_points(X, y):
    positive, negative = X[y == 1].astype(float), X[y == -1].astype(float)
    hulls = positive, -negative
    shares = [np.full(len(hull), 1 / len(hull)) for hull in hulls]
    w = positive.mean(axis=0) - negative.mean(axis=0)
    while (positive @ w).min() - (negative @ w).max() < 0.998 * (w @ w):
        for hull, share in zip(hulls, shares):
            scores = hull @ w
            i, j = scores.argmin(), np.where(share > 0, scores, -np.inf).argmax()
            if scores[j] > scores[i]:
                direction = hull[i] - hull[j]
                step = min(share[j], (scores[j] - scores[i]) / (direction @ direction))
                share[i] += step
                share[j] -= step
                w = w + step * direction
    return np.append(-((positive @ w).min() + (negative @ w).max()) / 2, w)
