"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.svm import SVC


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def diverges__omits_column_of_ones(X, learning_rate):
    """Omits the column of ones."""
    A = np.column_stack([X])
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H).max() > 2)


def diverges__uses_largest_diagonal_entry(X, learning_rate):
    """Uses the largest diagonal entry."""
    A = np.column_stack([np.ones(len(X)), X])
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.diag(H).max() > 2)


def diverges__assumes_eig_sorts_its_values(X, learning_rate):
    """Assumes eig sorts its values."""
    A = np.column_stack([np.ones(len(X)), X])
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvals(H).real[0] > 2)


def best_constant__swaps_statistics(y, metric):
    """Swaps the statistics."""
    return float(np.median(y) if metric == "mse" else np.mean(y))


def best_constant__takes_middle_without_sorting(y, metric):
    """Takes the middle without sorting."""
    return float(y[len(y) // 2] if metric == "mae" else np.mean(y))


def best_constant__keeps_dtype_of_y(y, metric):
    """Keeps the dtype of y."""
    return float(np.median(y) if metric == "mae" else np.mean(y, dtype=y.dtype))


def distance_contrast__squares_distances(X, query):
    """Squares the distances."""
    d = np.linalg.norm(X - query, axis=1) ** 2
    return float((d.max() - d.min()) / d.min())


def distance_contrast__divides_by_largest_distance(X, query):
    """Divides by the largest distance."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / d.max())


def distance_contrast__adds_epsilon_to_denominator(X, query):
    """Adds an epsilon to the denominator."""
    d = np.linalg.norm(X - query, axis=1)
    return float((d.max() - d.min()) / (d.min() + 1e-12))


def scaled_knn__centres_new_rows_on_their_own_mean(X, y, X_new, k):
    """Centres new rows on their own mean."""
    s = np.where(np.ptp(X, axis=0) == 0, 1, X.std(0))
    A, B = (X - X.mean(0)) / s, (X_new - X_new.mean(0)) / s
    return np.array([_mode(y[np.linalg.norm(A - q, axis=1).argsort()[:k]]) for q in B])


def scaled_knn__divides_by_range(X, y, X_new, k):
    """Divides by the range."""
    s = np.where(np.ptp(X, axis=0) == 0, 1, np.ptp(X, axis=0))
    A, B = (X - X.mean(0)) / s, (X_new - X.mean(0)) / s
    return np.array([_mode(y[np.linalg.norm(A - q, axis=1).argsort()[:k]]) for q in B])


def scaled_knn__treats_tiny_spread_as_constant(X, y, X_new, k):
    """Treats a tiny spread as constant."""
    s = np.where(np.ptp(X, axis=0) < 1e-8, 1, X.std(0))
    A, B = (X - X.mean(0)) / s, (X_new - X.mean(0)) / s
    return np.array([_mode(y[np.linalg.norm(A - q, axis=1).argsort()[:k]]) for q in B])


def fit_hard_margin__keeps_default_c(X, y):
    """Keeps the default C."""
    model = SVC(kernel="linear", max_iter=2000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__flips_intercept(X, y):
    """Flips the intercept."""
    model = SVC(kernel="linear", C=1e6, max_iter=2000000).fit(X, y)
    return np.r_[-model.intercept_, model.coef_[0]]


def fit_hard_margin__uses_c_too_small_for_narrow_gaps(X, y):
    """Uses a C too small for narrow gaps."""
    model = SVC(kernel="linear", C=1000, max_iter=2000000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]
