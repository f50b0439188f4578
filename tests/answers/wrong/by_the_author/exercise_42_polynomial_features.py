"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def _fit(X, y):
    return np.linalg.lstsq(np.c_[np.ones(len(y)), X], y, rcond=None)[0]


def _error(X, y, w):
    return np.mean((y - w[0] - X @ w[1:]) ** 2)


def _curve(X, y, X_valid, y_valid, sizes):
    fits = [(size, _fit(X[:size], y[:size])) for size in sizes]
    return [_error(X[:s], y[:s], w) for s, w in fits], [
        _error(X_valid, y_valid, w) for _, w in fits
    ]


def polynomial_features__from_zero(x, degree):
    """Uses range(degree)."""
    return x[:, None] ** np.arange(degree)


def polynomial_features__falling(x, degree):
    """Keeps the order of vander."""
    return np.vander(x, degree + 1)[:, :-1]


def polynomial_features__rows(x, degree):
    """Has a row for each power."""
    return np.array([x**p for p in range(1, degree + 1)])


def polynomial_features__squares_again(x, degree):
    """Squares the last column, which is right up to degree 2."""
    return np.column_stack([x**2**p for p in range(degree)])


def polynomial_features__squeezed(x, degree):
    """Loses an axis for a single row or power."""
    return np.squeeze(x[:, None] ** np.arange(1, degree + 1))


def fit_polynomial__polyfit_order(x, y, degree):
    """Has the highest power first."""
    return np.polyfit(x, y, degree)


def fit_polynomial__no_ones(x, y, degree):
    """Fits no intercept."""
    return np.linalg.lstsq(x[:, None] ** np.arange(1, degree + 1), y, rcond=None)[0]


def fit_polynomial__scaled_domain(x, y, degree):
    """Returns the weights for x mapped to the range from -1 to 1."""
    return np.polynomial.Polynomial.fit(x, y, degree).coef


def fit_polynomial__small_penalty(x, y, degree):
    """Adds 1e-8 to the diagonal."""
    A = np.vander(x, degree + 1, increasing=True)
    return np.linalg.solve(A.T @ A + 1e-8 * np.eye(degree + 1), A.T @ y)


def fit_polynomial__first_of_each_value(x, y, degree):
    """Drops the points whose x has occurred before."""
    x, first = np.unique(x, return_index=True)
    return np.polyfit(x, y[first], degree)[::-1]


def learning_curve__whole_training_set(X_train, y_train, X_valid, y_valid, sizes):
    """Measures the training error on rows that the fit did not see."""
    train = _curve(X_train, y_train, X_train, y_train, sizes)[1]
    return train, _curve(X_train, y_train, X_valid, y_valid, sizes)[1]


def learning_curve__cuts_validation(X_train, y_train, X_valid, y_valid, sizes):
    """Slices the validation rows too."""
    return np.hstack([_curve(X_train, y_train, X_valid[:s], y_valid[:s], [s]) for s in sizes])


def learning_curve__sorts_sizes(X_train, y_train, X_valid, y_valid, sizes):
    """Sorts the sizes."""
    return _curve(X_train, y_train, X_valid, y_valid, sorted(sizes))


def learning_curve__each_size_once(X_train, y_train, X_valid, y_valid, sizes):
    """Keeps its results in a dict, so a repeated size is lost."""
    return _curve(X_train, y_train, X_valid, y_valid, list(dict.fromkeys(sizes)))


def learning_curve__last_rows(X_train, y_train, X_valid, y_valid, sizes):
    """Fits the last rows."""
    return _curve(X_train[::-1], y_train[::-1], X_valid, y_valid, sizes)


def learning_curve__roots(X_train, y_train, X_valid, y_valid, sizes):
    """Returns the RMSE."""
    return np.sqrt(_curve(X_train, y_train, X_valid, y_valid, sizes))
