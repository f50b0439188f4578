"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.svm import SVC


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def diverges__no_two(X, learning_rate):
    """Drops the 2 from H."""
    A = np.column_stack([np.ones(len(X)), X])
    H = 1 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def diverges__diagonal(X, learning_rate):
    """Takes the largest diagonal entry."""
    A = np.column_stack([np.ones(len(X)), X])
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.diag(H).max() > 2)


def diverges__no_ones(X, learning_rate):
    """Leaves out the ones, which matters for small features."""
    A = X
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def best_constant__swapped(y, metric):
    """Swaps mean and median."""
    return float(np.median(y) if metric == "mse" else np.mean(y))


def best_constant__unsorted_middle(y, metric):
    """Takes the middle entry without sorting."""
    return float(y[len(y) // 2] if metric == "mae" else np.mean(y))


def best_constant__distinct_median(y, metric):
    """Takes the median of the distinct values."""
    return float(np.median(np.unique(y)) if metric == "mae" else np.mean(y))


def distance_contrast__over_largest(X, query):
    """Divides by the largest distance."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / d.max())


def distance_contrast__squared(X, query):
    """Uses squared distances."""
    d = np.linalg.norm(X - query, axis=1) ** 2
    return float((d.max() - d.min()) / d.min())


def distance_contrast__epsilon(X, query):
    """Adds an epsilon to the denominator."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / (d.min() + 1e-10))


def scaled_knn__own_mean(X, y, X_new, k):
    """Centres the new rows with their own mean."""
    mean, s = X.mean(axis=0), X.std(axis=0)
    s[np.ptp(X, axis=0) == 0] = 1
    A, B = (X - mean) / s, (X_new - X_new.mean(axis=0)) / s
    return np.array([_mode(y[np.argsort(np.linalg.norm(A - q, axis=1))[:k]]) for q in B])


def scaled_knn__range(X, y, X_new, k):
    """Divides by the range."""
    mean, s = X.mean(axis=0), np.ptp(X, axis=0).astype(float)
    s[np.ptp(X, axis=0) == 0] = 1
    A, B = (X - mean) / s, (X_new - mean) / s
    return np.array([_mode(y[np.argsort(np.linalg.norm(A - q, axis=1))[:k]]) for q in B])


def scaled_knn__tiny_is_constant(X, y, X_new, k):
    """Treats a tiny spread as constant."""
    mean, s = X.mean(axis=0), X.std(axis=0)
    s[s < 1e-8] = 1
    A, B = (X - mean) / s, (X_new - mean) / s
    return np.array([_mode(y[np.argsort(np.linalg.norm(A - q, axis=1))[:k]]) for q in B])


def fit_hard_margin__default_c(X, y):
    """Keeps the default C."""
    model = SVC(kernel="linear").fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__intercept_last(X, y):
    """Puts the intercept last."""
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    return np.r_[model.coef_[0], model.intercept_]


def fit_hard_margin__c_thousand(X, y):
    """Uses a C too small for narrow gaps."""
    model = SVC(kernel="linear", C=1e3).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]
