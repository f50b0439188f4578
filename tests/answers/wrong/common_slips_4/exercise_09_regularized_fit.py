"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_ridge__multiplies_lam_by_n(X, y, lam):
    """Multiplies lam by n."""
    C = X - X.mean(0)
    s = np.linalg.solve(C.T @ C + len(y) * lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(0) @ s, s]


def fit_ridge__uses_target_mean_as_intercept(X, y, lam):
    """Uses the target mean as intercept."""
    C = X - X.mean(0)
    s = np.linalg.solve(C.T @ C + lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return np.r_[y.mean(), s]


def fit_ridge__builds_penalty_in_dtype_of_x(X, y, lam):
    """Builds the penalty in the dtype of X."""
    C = X - X.mean(0)
    s = np.linalg.solve(
        C.T @ C + np.diag(np.full(X.shape[1], lam, dtype=X.dtype)), C.T @ (y - y.mean())
    )
    return np.r_[y.mean() - X.mean(0) @ s, s]


def soft_threshold__loses_sign(z, t):
    """Loses the sign."""
    return np.maximum(np.abs(z) - t, 0)


def soft_threshold__thresholds_without_shrinking(z, t):
    """Thresholds without shrinking."""
    return z * (np.abs(z) > t)


def soft_threshold__keeps_integer_dtype(z, t):
    """Keeps an integer dtype."""
    return (np.sign(z) * np.maximum(np.abs(z) - t, 0)).astype(np.asarray(z).dtype)


def fit_lasso__thresholds_at_whole_lam(X, y, lam):
    """Thresholds at the whole lam."""
    C, t = X - X.mean(0), y - y.mean()
    s = np.zeros(X.shape[1])
    for _ in range(200):
        for j, c in enumerate(C.T):
            z = c @ (t - C @ s + c * s[j])
            s[j] = np.sign(z) * max(abs(z) - lam, 0) / (c @ c)
    return np.r_[y.mean() - X.mean(0) @ s, s]


def fit_lasso__leaves_own_weight_in_residual(X, y, lam):
    """Leaves the own weight in the residual."""
    C, t = X - X.mean(0), y - y.mean()
    s = np.zeros(X.shape[1])
    for _ in range(200):
        for j, c in enumerate(C.T):
            z = c @ (t - C @ s)
            s[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
    return np.r_[y.mean() - X.mean(0) @ s, s]


def fit_lasso__takes_only_ten_sweeps(X, y, lam):
    """Takes only ten sweeps."""
    C, t = X - X.mean(0), y - y.mean()
    s = np.zeros(X.shape[1])
    for _ in range(10):
        for j, c in enumerate(C.T):
            z = c @ (t - C @ s + c * s[j])
            s[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
    return np.r_[y.mean() - X.mean(0) @ s, s]
