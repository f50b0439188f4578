"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_line__returns_slope_first(x, y):
    """Returns the slope first."""
    a, b = x - x.mean(), y - y.mean()
    slope = (a @ b) / (a @ a)
    return slope, y.mean() - slope * x.mean()


def fit_line__mixes_sample_covariance_with_population_variance(x, y):
    """Mixes sample covariance with population variance."""
    a, b = x - x.mean(), y - y.mean()
    slope = np.cov(a, b)[0, 1] / np.var(a)
    return y.mean() - slope * x.mean(), slope


def fit_line__adds_epsilon_to_denominator(x, y):
    """Adds an epsilon to the denominator."""
    a, b = x - x.mean(), y - y.mean()
    slope = (a @ b) / (a @ a + 1e-12)
    return y.mean() - slope * x.mean(), slope


def fit_linear__puts_intercept_last(X, y):
    """Puts the intercept last."""
    A = np.column_stack([X, np.ones(len(X))])
    return np.linalg.solve(A.T @ A, A.T @ y)


def fit_linear__fits_each_slope_on_its_own(X, y):
    """Fits each slope on its own."""
    A = np.column_stack([np.ones(len(X)), X])
    C = A[:, 1:] - X.mean(0)
    s = C.T @ y / (C**2).sum(0)
    return np.r_[y.mean() - X.mean(0) @ s, s]


def fit_linear__adds_small_ridge_for_stability(X, y):
    """Adds a small ridge for stability."""
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(A.T @ A + 1e-8 * np.eye(A.shape[1]), A.T @ y)
