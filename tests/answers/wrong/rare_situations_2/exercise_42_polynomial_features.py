"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def _ols(X, y):
    Xc = X - X.mean(axis=0)
    size = np.linalg.norm(Xc, axis=0)
    v = np.linalg.lstsq(Xc / size, y - y.mean(), rcond=None)[0] / size
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def polynomial_features__own_dtype(x, degree):
    """Wrong when powers overflow 32-bit integers."""
    return np.column_stack([x**j for j in range(1, degree + 1)])


def polynomial_features__distinct_columns(x, degree):
    """Wrong when x holds only 0 and 1, so that its powers coincide."""
    columns = {tuple(x.astype(float) ** j): None for j in range(1, degree + 1)}
    return np.column_stack(list(columns))


def fit_polynomial__averaged_repeats(x, y, degree):
    """Wrong when values of x repeat unevenly."""
    values = np.unique(x)
    x, y = values, np.array([y[x == v].mean() for v in values])
    return _ols(np.column_stack([x.astype(float) ** j for j in range(1, degree + 1)]), y)


def fit_polynomial__trimmed(x, y, degree):
    """Wrong when the highest weight is zero or tiny."""
    w = _ols(np.column_stack([x.astype(float) ** j for j in range(1, degree + 1)]), y)
    return np.polynomial.polyutils.trimcoef(w, 1e-12)


def learning_curve__repeats_merged(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a size is listed twice."""
    train, valid = [], []
    for size in dict.fromkeys(sizes.tolist()):
        X, y = X_train[:size], y_train[:size]
        w = _ols(X, y)
        train.append(np.mean((y - _score(X, w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return np.array(train), np.array(valid)


def learning_curve__exact_fit_reused(X_train, y_train, X_valid, y_valid, sizes):
    """Wrong when a fit is exact and later rows do not follow it."""
    train, valid = [], []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        if not train or train[-1] > 1e-20:
            w = _ols(X, y)
        train.append(np.mean((y - _score(X, w)) ** 2))
        valid.append(np.mean((y_valid - _score(X_valid, w)) ** 2))
    return np.array(train), np.array(valid)
