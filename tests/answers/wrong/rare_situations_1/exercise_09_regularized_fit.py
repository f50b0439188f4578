"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _shrink(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def _coordinate_descent(X, y, lam, sweeps, tolerance):
    centred = X - X.mean(axis=0)
    gram, target = centred.T @ centred, centred.T @ (y - y.mean())
    w = np.zeros(X.shape[1])
    for _ in range(sweeps):
        old = w.copy()
        for j in np.flatnonzero(np.diag(gram)):
            w[j] = _shrink(target[j] - gram[j] @ w + gram[j, j] * w[j], lam / 2) / gram[j, j]
        if np.max(np.abs(w - old)) < tolerance:
            break
    return np.concatenate([[y.mean() - X.mean(axis=0) @ w], w])


def fit_ridge__penalty_in_gram_dtype(X, y, lam):
    """Adds lam entry by entry to the Gram matrix; an integer X truncates a fractional lam."""
    A = np.insert(X, 0, 1, axis=1)
    gram = A.T @ A
    for j in range(1, len(gram)):
        gram[j, j] += lam
    return np.linalg.solve(gram, A.T @ y)


def fit_ridge__small_directions_cut(X, y, lam):
    """Cuts singular values under 1e-5 of the largest; wrong for very unequal column scales."""
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    factors = np.where(s > 1e-5 * s.max(), s / (s**2 + lam), 0)
    w = Vt.T @ (factors * (U.T @ (y - y.mean())))
    return np.concatenate([[y.mean() - X.mean(axis=0) @ w], w])


def soft_threshold__sign_by_division(z, t):
    """Computes the sign as z / |z|, which is NaN at z = 0."""
    return z / np.abs(z) * np.maximum(np.abs(z) - t, 0)


def soft_threshold__boundary_left_unchanged(z, t):
    """Uses three strict comparisons, so a value with |z| = t stays as it was."""
    z = np.asarray(z, dtype=float)
    return np.select([z > t, z < -t, np.abs(z) < t], [z - t, z + t, 0.0], default=z)


def fit_lasso__capped_sweeps(X, y, lam):
    """Stops after 300 sweeps; too few for strongly correlated columns and a small lam."""
    return _coordinate_descent(X, y, lam, 300, 1e-14)


def fit_lasso__absolute_tolerance(X, y, lam):
    """Stops when weights move under 1e-5; too early for correlated features in the millions."""
    return _coordinate_descent(X, y, lam, 20000, 1e-5)
