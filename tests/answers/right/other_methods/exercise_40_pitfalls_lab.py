"""Model-written right answers that differ in their method."""

import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def _design(X):
    return np.c_[np.ones(len(X)), X]


def diverges__singular_value(X, learning_rate):
    return np.linalg.norm(_design(X), 2) > math.sqrt(len(X) / learning_rate)


def diverges__cholesky(X, learning_rate):
    A = _design(X)
    try:
        np.linalg.cholesky(np.eye(A.shape[1]) - learning_rate / len(X) * A.T @ A)
    except np.linalg.LinAlgError:
        return True
    return False


def diverges__step_factors(X, learning_rate):
    A = _design(X)
    factors = np.linalg.eigvals(np.eye(A.shape[1]) - learning_rate * 2 / len(X) * A.T @ A)
    return any(factor < -1 for factor in factors.real)


def best_constant__low_median_running_mean(y, metric):
    if metric == "mae":
        return statistics.median_low(y.tolist())
    mean = 0.0
    for count, value in enumerate(y.tolist(), start=1):
        mean += (value - mean) / count
    return mean


def best_constant__search_and_least_squares(y, metric):
    if metric == "mae":
        return min(np.sort(y)[::-1], key=lambda c: np.abs(y - c).sum())
    return np.linalg.lstsq(np.ones((len(y), 1)), y, rcond=None)[0][0]


def best_constant__pandas(y, metric):
    return pd.Series(y).agg("median" if metric == "mae" else "mean")


def distance_contrast__sorted_list(X, query):
    distances = sorted(math.dist(row, query) for row in X.tolist())
    return distances[-1] / distances[0] - 1


def distance_contrast__expanded_square(X, query):
    squares = (X**2).sum(axis=1) - 2 * X @ query + query @ query
    return np.sqrt(squares.max() / squares.min()) - 1


def distance_contrast__logs(X, query):
    return np.expm1(np.ptp(np.log(np.linalg.norm(X - query, axis=1))))


def scaled_knn__loops_last_ties(X, y, X_new, k):
    variances = [statistics.pvariance(column) or 1 for column in X.T.tolist()]
    rows, result = X.tolist(), []
    for point in X_new.tolist():
        d = [sum((a - b) ** 2 / v for a, b, v in zip(row, point, variances)) for row in rows]
        near = sorted(reversed(range(len(rows))), key=d.__getitem__)[:k]
        result.append(max(statistics.multimode(y[near].tolist())))
    return result


def scaled_knn__pipeline(X, y, X_new, k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k)).fit(X, y).predict(X_new)


def scaled_knn__raw_moments(X, y, X_new, k):
    mean = X.mean(axis=0)
    scale = np.where(np.ptp(X, axis=0) == 0, 1.0, (X**2.0).mean(axis=0) - mean**2) ** -0.5
    Z, Z_new = (X - mean) * scale, (X_new - mean) * scale
    near = np.argsort((Z**2).sum(axis=1) - 2 * Z_new @ Z.T, axis=1)[:, :k]
    return pd.Series([Counter(y[rows].tolist()).most_common(1)[0][0] for rows in near])


def fit_hard_margin__unit_length(X, y):
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    return (np.r_[model.intercept_, model.coef_[0]] / np.linalg.norm(model.coef_)).tolist()


def fit_hard_margin__centred_dual_midpoint(X, y):
    Xc = X - X.mean(axis=0)
    model = SVC(kernel="precomputed", C=1e7).fit(Xc @ Xc.T, y)
    normal = model.dual_coef_[0] @ Xc[model.support_]
    along = X @ normal
    return np.r_[-(along[y == 1].min() + along[y == -1].max()) / 2, normal]


def fit_hard_margin__nearest_points_of_hulls(X, y):
    hulls = [X[y == 1].astype(float), -X[y == -1].astype(float)]
    shares = [np.full(len(H), 1 / len(H)) for H in hulls]
    while True:
        normal = shares[0] @ hulls[0] + shares[1] @ hulls[1]
        low, high = (hulls[0] @ normal).min(), -(hulls[1] @ normal).min()
        if low - high >= 0.998 * (normal @ normal):
            return np.r_[-(low + high) / 2, normal]
        for H, share in zip(hulls, shares):
            along = H @ normal
            i, j = along.argmin(), np.where(share > 0, along, -np.inf).argmax()
            if along[j] > along[i]:
                gap = H[i] - H[j]
                step = min(share[j], (along[j] - along[i]) / (gap @ gap))
                share[i] += step
                share[j] -= step
                normal = normal + step * gap
