"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def _eigh(X):
    centred = X - X.mean(axis=0)
    return np.linalg.eigh(centred.T @ centred / len(X))


def _top(X, m):
    return _eigh(X)[1].T[::-1][:m]


def _shares(values):
    return values / values.sum()


def principal_components__smallest(X, m):
    """Keeps the order of eigh."""
    return _eigh(X)[1].T[:m]


def principal_components__rows_of_vectors(X, m):
    """Takes rows of the matrix of eigenvectors."""
    return _eigh(X)[1][::-1][:m]


def principal_components__not_centred(X, m):
    """Does not centre."""
    return np.linalg.svd(X, full_matrices=False)[2][:m]


def principal_components__standardized(X, m):
    """Scales the columns."""
    return _top(X / np.where(np.ptp(X, axis=0), X.std(axis=0), 1), m)


def principal_components__as_columns(X, m):
    """Returns k by m."""
    return _top(X, m).T


def principal_components__absolute(X, m):
    """Makes every entry positive."""
    return abs(_top(X, m))


def principal_components__cov_of_one_column(X, m):
    """Crashes on a single column, where cov returns a number."""
    return np.linalg.eigh(np.cov(X.T))[1].T[::-1][:m]


def explained_variance_ratio__rising(X):
    """Has the smallest first."""
    return _shares(_eigh(X)[0])


def explained_variance_ratio__singular_values(X):
    """Does not square."""
    return _shares(np.linalg.svd(X - X.mean(axis=0), compute_uv=False))


def explained_variance_ratio__columns(X):
    """Uses the variances of the columns."""
    return _shares(np.sort(X.var(axis=0))[::-1])


def explained_variance_ratio__not_centred(X):
    """Does not centre."""
    return _shares(np.linalg.eigvalsh(X.T @ X)[::-1])


def explained_variance_ratio__epsilon(X):
    """Guards the sum, which shows on tiny data."""
    values = _eigh(X)[0][::-1]
    return values / (values.sum() + 1e-12)


def explained_variance_ratio__drops_zeros(X):
    """Leaves out components without variance."""
    shares = _shares(_eigh(X)[0][::-1])
    return shares[shares > 1e-12]


def reconstruct__stays_centred(X, m):
    """Does not add the means."""
    return (X - X.mean(axis=0)) @ _top(X, m).T @ _top(X, m)


def reconstruct__raw_rows(X, m):
    """Projects without centring."""
    return X @ _top(X, m).T @ _top(X, m)


def reconstruct__positions(X, m):
    """Stops halfway."""
    return (X - X.mean(axis=0)) @ _top(X, m).T


def reconstruct__dtype_of_input(X, m):
    """Cuts off fractions where X holds integers."""
    return ((X - X.mean(axis=0)) @ _top(X, m).T @ _top(X, m) + X.mean(axis=0)).astype(X.dtype)


def reconstruct__smallest(X, m):
    """Keeps the components of least variance."""
    V = _eigh(X)[1][:, :m]
    return (X - X.mean(axis=0)) @ V @ V.T + X.mean(axis=0)
