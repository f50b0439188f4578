"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def _dist(A, B):
    return np.linalg.norm(A[:, None, :].astype(float) - B[None, :, :], axis=2)


def diverges__largest_diagonal(X, learning_rate):
    """Takes the largest diagonal entry for the eigenvalue."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.diag(H).max() > 2)


def diverges__frobenius(X, learning_rate):
    """Takes the Frobenius norm for the eigenvalue."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.norm(H) > 2)


def diverges__n_minus_one(X, learning_rate):
    """Divides by n - 1."""
    A = _design(X)
    H = 2 / max(len(X) - 1, 1) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def best_constant__unsorted_middle(y, metric):
    """Takes the middle entry without sorting."""
    return float(y[len(y) // 2] if metric == "mae" else np.mean(y))


def best_constant__root_mean_square(y, metric):
    """Takes the root mean square for mse."""
    return float(np.median(y) if metric == "mae" else np.sqrt(np.mean(y**2)))


def best_constant__distinct_median(y, metric):
    """Takes the median of the distinct values."""
    return float(np.median(np.unique(y)) if metric == "mae" else np.mean(y))


def distance_contrast__over_largest(X, query):
    """Divides by the largest distance."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / d.max())


def distance_contrast__difference_of_norms(X, query):
    """Subtracts the norms instead of the points."""
    d = np.abs(np.linalg.norm(X, axis=1) - np.linalg.norm(query))
    return float((d.max() - d.min()) / d.min())


def distance_contrast__epsilon(X, query):
    """Adds an epsilon to the denominator."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / (d.min() + 1e-12))


def scaled_knn__by_range(X, y, X_new, k):
    """Divides by the range."""
    mean = X.mean(axis=0)
    scale = np.where(np.ptp(X, axis=0) == 0, 1, np.ptp(X, axis=0))
    D = _dist((X_new - mean) / scale, (X - mean) / scale)
    return np.array([_mode(y[np.argsort(d)[:k]]) for d in D])


def scaled_knn__own_mean(X, y, X_new, k):
    """Centres the new rows on their own mean."""
    mean = X.mean(axis=0)
    scale = np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    D = _dist((X_new - X_new.mean(axis=0)) / scale, (X - mean) / scale)
    return np.array([_mode(y[np.argsort(d)[:k]]) for d in D])


def scaled_knn__tiny_spread_constant(X, y, X_new, k):
    """Treats a column with a tiny spread as constant."""
    mean = X.mean(axis=0)
    scale = np.where(X.std(axis=0) < 1e-8, 1, X.std(axis=0))
    D = _dist((X_new - mean) / scale, (X - mean) / scale)
    return np.array([_mode(y[np.argsort(d)[:k]]) for d in D])


def fit_hard_margin__negated_intercept(X, y):
    """Negates the intercept."""
    model = SVC(kernel="linear", C=1e6, max_iter=1000000).fit(X, y)
    return np.r_[-model.intercept_, model.coef_[0]]


def fit_hard_margin__normalises_slopes_only(X, y):
    """Normalises the slopes but not the intercept."""
    model = SVC(kernel="linear", C=1e6, max_iter=1000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0] / np.linalg.norm(model.coef_)]


def fit_hard_margin__moderate_c(X, y):
    """Uses C = 1000, too soft for the narrowest gaps."""
    model = SVC(kernel="linear", C=1000, max_iter=1000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]
