"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _expanded(A, B):
    A, B = A.astype(float), B.astype(float)
    return np.sqrt(np.maximum((A**2).sum(1)[:, None] + (B**2).sum(1) - 2 * A @ B.T, 0))


def _neighbors(X, y, X_new, k, bug=None):
    D = _distances(X_new, X, 1 if bug == "manhattan" else 2)
    if bug == "expanded_square":
        D = _expanded(X_new, X)
    if bug == "skips_equal_rows":
        D[D == 0] = np.inf
    for d in D:
        near = np.argsort(d)[:k]
        yield d[near], y[near]


def _standard(X, train):
    return (X - train.mean(0)) / np.where(np.ptp(train, axis=0) == 0, 1, train.std(0))


def diverges__no_ones(X, learning_rate):
    """Omits the column of ones."""
    A = X.astype(float)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def diverges__no_two(X, learning_rate):
    """Omits the factor 2."""
    A = _design(X)
    H = 1 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def diverges__no_mean(X, learning_rate):
    """Does not divide by n."""
    A = _design(X)
    H = 2 * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def diverges__diagonal(X, learning_rate):
    """Takes the largest diagonal entry."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.diag(H).max() > 2)


def diverges__trace(X, learning_rate):
    """Sums the eigenvalues."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).sum() > 2)


def best_constant__swapped(y, metric):
    """Swaps the mean and the median."""
    return float(np.median(y) if metric != "mae" else y.mean())


def best_constant__always_mean(y, metric):
    """Always returns the mean."""
    return float(y.mean())


def best_constant__unsorted(y, metric):
    """Takes the middle entry without sorting."""
    return float(y[len(y) // 2] if metric == "mae" else y.mean())


def best_constant__distinct_values(y, metric):
    """Takes the median of the distinct values."""
    return float(np.median(np.unique(y)) if metric == "mae" else y.mean())


def best_constant__integer_mean(y, metric):
    """Keeps the dtype of y for the mean."""
    return float(np.median(y) if metric == "mae" else y.mean().astype(y.dtype))


def best_constant__sorts_in_place(y, metric):
    """Sorts the caller's array."""
    y.sort()
    return float(np.median(y) if metric == "mae" else y.mean())


def distance_contrast__squared(X, query):
    """Uses squared distances."""
    d = _distances(query[None], X)[0] ** 2
    return (d.max() - d.min()) / d.min()


def distance_contrast__by_largest(X, query):
    """Divides by the largest distance."""
    d = _distances(query[None], X)[0]
    return (d.max() - d.min()) / d.max()


def distance_contrast__ratio(X, query):
    """Returns the plain ratio."""
    d = _distances(query[None], X)[0]
    return d.max() / d.min()


def distance_contrast__epsilon(X, query):
    """Adds an epsilon to the denominator."""
    d = _distances(query[None], X)[0]
    return (d.max() - d.min()) / (d.min() + 1e-12)


def scaled_knn__unscaled(X, y, X_new, k):
    """Does not standardize."""
    A, B = X, X_new
    return np.array([_majority(t) for _, t in _neighbors(A, y, B, k)])


def scaled_knn__refits(X, y, X_new, k):
    """Scales the new rows by their own statistics."""
    A, B = _standard(X, X), _standard(X_new, X_new)
    return np.array([_majority(t) for _, t in _neighbors(A, y, B, k)])


def scaled_knn__pooled(X, y, X_new, k):
    """Takes the statistics from both sets."""
    A, B = _standard(X, np.vstack([X, X_new])), _standard(X_new, np.vstack([X, X_new]))
    return np.array([_majority(t) for _, t in _neighbors(A, y, B, k)])


def scaled_knn__constant_column(X, y, X_new, k):
    """Divides a constant column by zero."""
    A, B = ((M - X.mean(0)) / X.std(0) for M in (X, X_new))
    return np.array([_majority(t) for _, t in _neighbors(A, y, B, k)])


def scaled_knn__nearly_constant(X, y, X_new, k):
    """Treats a tiny spread as constant."""
    s = np.where(X.std(0) < 1e-8, 1, X.std(0))
    A, B = ((M - X.mean(0)) / s for M in (X, X_new))
    return np.array([_majority(t) for _, t in _neighbors(A, y, B, k)])


def fit_hard_margin__default_c(X, y):
    """Keeps the default C."""
    model = SVC(kernel="linear", C=1.0, max_iter=1000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__intercept_last(X, y):
    """Puts the intercept last."""
    model = SVC(kernel="linear", C=1e10, max_iter=1000000).fit(X, y)
    return np.r_[model.coef_[0], model.intercept_]


def fit_hard_margin__logistic(X, y):
    """Takes the boundary of a logistic regression."""
    model = LogisticRegression(C=1e6).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__moderate_c(X, y):
    """Uses a C too small for a narrow gap."""
    model = SVC(kernel="linear", C=1000, max_iter=1000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__standardized(X, y):
    """Finds the widest margin of the standardized data."""
    model = SVC(kernel="linear", C=1e10, max_iter=1000000).fit(_standard(X, X), y)
    w = model.coef_[0] / np.where(X.std(0) > 0, X.std(0), 1)
    return np.r_[model.intercept_ - X.mean(0) @ w, w]
