"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def _hessian(X):
    design = np.column_stack([np.ones(len(X)), X])
    return 2 * design.T @ design / len(X)


def _svm(X, y, C):
    model = SVC(kernel="linear", C=C, tol=1e-6, max_iter=1000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def diverges__short_simulation(X, learning_rate):
    """Watches 200 steps for a blow-up; misses slow growth just above the critical rate."""
    hessian = _hessian(X)
    w = np.random.default_rng(0).normal(size=len(hessian))
    for _ in range(200):
        w = w - learning_rate * hessian @ w
        if np.linalg.norm(w) > 1e6:
            return True
    return False


def diverges__flat_direction_counts(X, learning_rate):
    """Demands strict contraction, so collinear columns are said to diverge at any rate."""
    factors = np.abs(1 - learning_rate * np.linalg.eigvalsh(_hessian(X)))
    return bool(factors.max() >= 1 - 1e-12)


def best_constant__median_of_distinct_values(y, metric):
    """Takes the median of the distinct values; wrong for MAE when values repeat."""
    return np.median(np.unique(y)) if metric == "mae" else np.mean(y)


def best_constant__cast_to_target_dtype(y, metric):
    """Returns the constant in y's dtype, which truncates the mean of integer targets."""
    return y.dtype.type(np.median(y) if metric == "mae" else np.mean(y))


def distance_contrast__epsilon_in_nearest(X, query):
    """Adds 1e-9 to the denominator; shows when the nearest row is very close."""
    distances = np.linalg.norm(X.astype(float) - query, axis=1)
    return (distances.max() - distances.min()) / (distances.min() + 1e-9)


def distance_contrast__elif_in_running_extremes(X, query):
    """Updates the extremes with if/elif, so it misses the farthest row when that is first."""
    nearest, farthest = np.inf, 0.0
    for distance in np.linalg.norm(X.astype(float) - query, axis=1):
        if distance < nearest:
            nearest = distance
        elif distance > farthest:
            farthest = distance
    return (farthest - nearest) / nearest


def scaled_knn__small_deviation_is_constant(X, y, X_new, k):
    """Calls a column constant when its variance is close to 0; tiny columns stay unscaled."""
    scale = np.where(np.isclose(X.var(axis=0), 0), 1.0, X.std(axis=0))
    mean = X.mean(axis=0)
    return KNeighborsClassifier(k).fit((X - mean) / scale, y).predict((X_new - mean) / scale)


def scaled_knn__clipped_scores(X, y, X_new, k):
    """Clips standardized values to three deviations; shows for outlying rows."""
    scaler = StandardScaler().fit(X)
    model = KNeighborsClassifier(k).fit(np.clip(scaler.transform(X), -3, 3), y)
    return model.predict(np.clip(scaler.transform(X_new), -3, 3))


def fit_hard_margin__fixed_large_c(X, y):
    """Takes C = 1e5 for infinity; the margin is soft when the gap is below about 0.004."""
    return _svm(X, y, 1e5)


def fit_hard_margin__stops_at_first_separation(X, y):
    """Raises C from 100 only until all rows are classified; too soft for a narrow gap."""
    for C in 10.0 ** np.arange(2, 11):
        w = _svm(X, y, C)
        if np.all(y * (w[0] + X @ w[1:]) > 0):
            break
    return w
