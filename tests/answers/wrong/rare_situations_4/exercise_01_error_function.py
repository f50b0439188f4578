"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def predict__layout_guess(X, w):
    """Wrong when X is square and larger than one cell."""
    if X.shape[0] == len(w) - 1:
        X = X.T
    return _score(X, w)


def predict__active_weights(X, w):
    """Wrong when a tiny weight belongs to a huge feature."""
    active = ~np.isclose(w[1:], 0)
    return w[0] + X[:, active] @ w[1:][active]


def sum_squared_error__matching_rows(X, y, w):
    """Wrong when the residuals are tiny next to the targets."""
    r = y - _score(X, w)
    r = r[~np.isclose(r + y, y)]
    return r @ r


def sum_squared_error__common_dtype(X, y, w):
    """Wrong when X and y hold integers and w does not."""
    predicted = np.empty(len(y), np.result_type(X, y))
    predicted[:] = _score(X, w)
    r = y - predicted
    return r @ r


def error_function__block_means(X, y, w):
    """Wrong with more than 1024 rows, when the last block is short."""
    r = (y - _score(X, w)) ** 2
    return np.mean([r[i : i + 1024].mean() for i in range(0, len(r), 1024)])


def error_function__bias_column(X, y, w):
    """Wrong when the first feature is 1 in every row."""
    if np.all(X[:, 0] == 1):
        w = np.r_[0, w[1:]]
    r = (y - _score(X, w)) ** 2
    return r.mean()
