"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _lasso(X, y, lam, bug):
    Xc, yc = X - X.mean(0), y - y.mean()
    if bug == "standardized":
        Xc = Xc / np.where(X.std(0) > 0, X.std(0), 1)
    w = np.zeros(X.shape[1])
    G, c = Xc.T @ Xc, Xc.T @ yc
    t = {"full_lam": lam, "penalty_outside_mean": lam * len(y) / 2}.get(bug, lam / 2)
    for _ in range(20 if bug == "few_sweeps" else 3000):
        old = w.copy()
        for j in range(len(w)):
            if G[j, j] > 0:
                z = c[j] - G[j] @ w + G[j, j] * w[j]
                w[j] = np.sign(z) * max(abs(z) - t, 0) / G[j, j]
        if not np.abs(w - old).max() > 1e-10 * np.abs(w).max():
            break
    if bug == "standardized":
        w = w / np.where(X.std(0) > 0, X.std(0), 1)
    return np.r_[y.mean() - (0 if bug == "mean_intercept" else X.mean(0) @ w), w]


def fit_ridge__intercept_penalised(X, y, lam):
    """Penalises the intercept."""
    A = _design(X)
    return np.linalg.solve(A.T @ A + lam * np.eye(A.shape[1]), A.T @ y)


def fit_ridge__penalty_outside(X, y, lam):
    """Multiplies lam by n."""
    A = X - X.mean(0)
    w = np.linalg.solve(A.T @ A + lam * len(y) * np.eye(X.shape[1]), A.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(0) @ w, w]


def fit_ridge__mean_intercept(X, y, lam):
    """Returns the intercept of the centred data."""
    A = X - X.mean(0)
    w = np.linalg.solve(A.T @ A + lam * np.eye(X.shape[1]), A.T @ (y - y.mean()))
    return np.r_[y.mean(), w]


def fit_ridge__integer_centring(X, y, lam):
    """Stores the centred data in the dtype of X."""
    A = (X - X.mean(0)).astype(X.dtype)
    w = np.linalg.solve(A.T @ A + lam * np.eye(X.shape[1]), A.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(0) @ w, w]


def fit_ridge__centres_in_place(X, y, lam):
    """Centres a float y in place."""
    A = X - X.mean(0)
    w = np.linalg.solve(A.T @ A + lam * np.eye(X.shape[1]), A.T @ (y - y.mean()))
    mean = y.mean()
    y = np.asarray(y, dtype=float)
    y -= mean
    return np.r_[mean - X.mean(0) @ w, w]


def soft_threshold__hard(z, t):
    """Leaves large values unshrunk."""
    return np.where(np.abs(z) > t, z, 0.0)


def soft_threshold__no_sign(z, t):
    """Loses the sign."""
    return np.maximum(np.abs(z) - t, 0)


def soft_threshold__past_zero(z, t):
    """Moves small values past zero."""
    return z - np.sign(z) * t


def soft_threshold__integer_result(z, t):
    """Keeps the dtype of z."""
    return (np.sign(z) * np.maximum(np.abs(z) - t, 0)).astype(np.asarray(z).dtype)


def soft_threshold__sign_by_division(z, t):
    """Divides by the magnitude, giving NaN at zero."""
    return z / np.abs(z) * np.maximum(np.abs(z) - t, 0)


def fit_lasso__full_lam(X, y, lam):
    """Thresholds at lam instead of half of it."""
    return _lasso(X, y, lam, "full_lam")


def fit_lasso__penalty_outside_mean(X, y, lam):
    """Multiplies lam by n."""
    return _lasso(X, y, lam, "penalty_outside_mean")


def fit_lasso__mean_intercept(X, y, lam):
    """Returns the intercept of the centred data."""
    return _lasso(X, y, lam, "mean_intercept")


def fit_lasso__standardized(X, y, lam):
    """Penalises the weights of standardized columns."""
    return _lasso(X, y, lam, "standardized")


def fit_lasso__few_sweeps(X, y, lam):
    """Stops after twenty sweeps."""
    return _lasso(X, y, lam, "few_sweeps")
