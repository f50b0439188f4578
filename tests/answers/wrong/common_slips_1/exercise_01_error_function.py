"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def predict__no_intercept(X, w):
    """Leaves out the intercept."""
    return X @ w[1:]


def predict__intercept_last(X, w):
    """Takes the last weight as the intercept."""
    return w[-1] + X @ w[:-1]


def predict__intercept_per_feature(X, w):
    """Adds the intercept once per feature."""
    return (w[0] + X * w[1:]).sum(1)


def predict__integer_result(X, w):
    """Stores the predictions in the dtype of X."""
    return _score(X, w).astype(X.dtype)


def predict__squeezed(X, w):
    """Squeezes a single prediction into a scalar."""
    return np.squeeze(_score(X, w))


def sum_squared_error__square_of_sum(X, y, w):
    """Squares the sum of the residuals."""
    r = y - _score(X, w)
    return r.sum() ** 2


def sum_squared_error__mean(X, y, w):
    """Averages instead of summing."""
    r = y - _score(X, w)
    return np.mean(r**2)


def sum_squared_error__broadcast(X, y, w):
    """Subtracts the predictions from a column of targets."""
    r = y[:, None] - _score(X, w)
    return np.sum(r**2)


def sum_squared_error__rounded(X, y, w):
    """Rounds to four decimals."""
    r = y - _score(X, w)
    return round(np.sum(r**2), 4)


def error_function__half(X, y, w):
    """Divides by 2n."""
    r = y - _score(X, w)
    return r @ r / (2 * len(y))


def error_function__sum(X, y, w):
    """Does not divide by n."""
    r = y - _score(X, w)
    return r @ r


def error_function__size_of_matrix(X, y, w):
    """Divides by the number of cells."""
    r = y - _score(X, w)
    return r @ r / X.size


def error_function__variance(X, y, w):
    """Takes the variance of the residuals."""
    r = y - _score(X, w)
    return np.var(r)


def error_function__integer_predictions(X, y, w):
    """Stores the predictions in the dtype of y."""
    r = y - _score(X, w).astype(y.dtype)
    return r @ r / len(y)


def error_function__rounded(X, y, w):
    """Rounds to six decimals."""
    r = y - _score(X, w)
    return round(r @ r / len(y), 6)
