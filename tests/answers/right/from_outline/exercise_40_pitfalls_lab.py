"""Model-written right answers, written from the curriculum alone."""

import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.metrics import DistanceMetric
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def diverges__largest_singular_value(X, learning_rate):
    design = np.c_[np.ones(len(X)), X]
    return learning_rate > len(X) / np.linalg.norm(design, 2) ** 2


def diverges__a_billion_steps_by_squaring(X, learning_rate):
    design = np.c_[X, np.ones(len(X))]
    step = np.eye(design.shape[1]) - learning_rate * 2 / len(X) * design.T @ design
    for _ in range(30):
        step = step @ step
        if np.abs(step).max() > 1e6:
            return True
    return False


def diverges__spectral_radius(X, learning_rate):
    design = np.array([[1.0, *row] for row in X])
    hessian = 2 * sum(np.outer(row, row) for row in design) / len(design)
    radius = max(abs(1 - learning_rate * value) for value in np.linalg.eigvals(hessian))
    print("spectral radius:", radius)
    return bool(radius > 1 + 1e-10)


def best_constant__upper_median(y, metric):
    values = [float(value) for value in y]
    return statistics.median_high(values) if metric == "mae" else statistics.fmean(values)


def best_constant__try_every_value(y, metric):
    if metric == "mse":
        return np.linalg.lstsq(np.ones((len(y), 1)), y, rcond=None)[0][0]
    values = np.sort(y)
    return values[np.abs(values[:, None].astype(float) - values).sum(axis=1).argmin()]


def best_constant__pandas_agg(y, metric):
    return pd.Series(y).agg({"mae": "median", "mse": "mean"}[metric])


def distance_contrast__sorted_list(X, query):
    distances = sorted(math.dist(row, query) for row in X)
    return (distances[-1] - distances[0]) / distances[0]


def distance_contrast__ratio_of_squares(X, query):
    squares = pd.DataFrame(X, dtype=float).sub(list(query)).pow(2).sum(axis=1)
    return (squares.max() / squares.min()) ** 0.5 - 1


def distance_contrast__sklearn_metric(X, query):
    distances = DistanceMetric.get_metric("euclidean").pairwise(X, [query])
    return np.ptp(distances) / distances.min()


def scaled_knn__pipeline_ball_tree(X, y, X_new, k):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k, algorithm="ball_tree"))
    return model.fit(X, y).predict(X_new)


def scaled_knn__plain_lists_last_rows(X, y, X_new, k):
    rows = np.asarray(X, dtype=float).tolist()
    deviations = [statistics.pstdev(column) or 1 for column in zip(*rows)]
    predictions = []
    for point in X_new:
        # The shift by the mean cancels in every difference.
        ranked = sorted(
            (sum(((u - v) / s) ** 2 for u, v, s in zip(row, point, deviations)), -i)
            for i, row in enumerate(rows)
        )
        predictions.append(Counter(y[-negated] for _, negated in ranked[:k]).most_common(1)[0][0])
    return predictions


def scaled_knn__pandas_last_mode(X, y, X_new, k):
    train, new = pd.DataFrame(X, dtype=float), pd.DataFrame(X_new, dtype=float)
    mean, deviation = train.mean(), train.std(ddof=0).where(train.nunique() > 1, 1)
    train, new, target = (train - mean) / deviation, (new - mean) / deviation, pd.Series(y)
    predictions = []
    for _, row in new.iterrows():
        nearest = (train - row).pow(2).sum(axis=1).nsmallest(k).index
        predictions.append(target.loc[nearest].mode().iloc[-1])
    return pd.Series(predictions)


def fit_hard_margin__svc_raising_c(X, y):
    center = np.mean(X, axis=0)
    spread = np.std(X - center)
    Z = (X - center) / spread
    for C in 10.0 ** np.arange(2, 16, 2):
        model = SVC(kernel="linear", C=C, tol=1e-5).fit(Z, y)
        if np.abs(model.dual_coef_).max() < 0.999 * C:
            break
    v = model.coef_[0] / spread
    return [model.intercept_[0] - v @ center, *v]


def fit_hard_margin__closest_points_of_hulls(X, y):
    """Wolfe's method for the shortest vector from one class's hull to the other's."""
    X, y = np.asarray(X, dtype=float), np.asarray(y)
    plus, minus = X[y > 0], X[y <= 0]
    corners, shares = np.array([plus[0] - minus[0]]), np.ones(1)
    for _ in range(5000):
        z = shares @ corners
        corner = plus[(plus @ z).argmin()] - minus[(minus @ z).argmax()]
        if corner @ z >= (1 - 1e-6) * (z @ z):
            break
        corners, shares = np.vstack([corners, corner]), np.append(shares, 0)
        while True:
            rest = np.linalg.lstsq((corners[1:] - corners[0]).T, -corners[0], rcond=None)[0]
            target = np.r_[1 - rest.sum(), rest]
            negative = np.flatnonzero(target < 0)
            if len(negative) == 0:
                shares = target
                break
            room = shares[negative] / (shares[negative] - target[negative])
            shares = shares + room.min() * (target - shares)
            dropped = negative[room.argmin()]
            corners, shares = np.delete(corners, dropped, axis=0), np.delete(shares, dropped)
    low, high = (plus @ z).min(), (minus @ z).max()
    return np.r_[-(low + high), 2 * z] / (low - high)


def fit_hard_margin__interior_point_series(X, y):
    center = np.mean(X, axis=0)
    spread = np.std(X - center)
    A = np.where(np.asarray(y) > 0, 1, -1)[:, None] * np.c_[np.ones(len(y)), (X - center) / spread]
    P = np.diag([0.0] + [1.0] * (A.shape[1] - 1))
    w, surplus, alpha = np.zeros(A.shape[1]), np.ones(len(y)), np.ones(len(y))
    for _ in range(500):
        primal, dual = A @ w - 1 - surplus, P @ w - A.T @ alpha
        if np.abs(primal).max() < 1e-7 and surplus @ alpha < 1e-6 * (w @ P @ w):
            break
        centering = 0.2 * np.mean(surplus * alpha) / surplus - alpha
        ratio = alpha / surplus
        dw = np.linalg.solve(P + (A.T * ratio) @ A, A.T @ (centering - ratio * primal) - dual)
        d_surplus = A @ dw + primal
        d_alpha = centering - ratio * d_surplus
        rate = 1 / max(1, 1.01 * np.max(-d_surplus / surplus), 1.01 * np.max(-d_alpha / alpha))
        w, surplus, alpha = w + rate * dw, surplus + rate * d_surplus, alpha + rate * d_alpha
    v = w[1:] / spread
    return pd.Series([w[0] - v @ center, *v], name="w")
