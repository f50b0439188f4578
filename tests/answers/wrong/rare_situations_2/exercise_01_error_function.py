"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def predict__ones_guess(X, w):
    """Wrong when the first feature is all ones."""
    if np.all(X[:, 0] == 1):
        return X @ w[1:]
    return _score(X, w)


def predict__square_flip(X, w):
    """Wrong when X is square, as it is then transposed."""
    if X.shape[0] == len(w) - 1:
        X = X.T
    return _score(X, w)


def sum_squared_error__snap_close(X, y, w):
    """Wrong when the residuals are small beside large targets."""
    if np.allclose(y, _score(X, w)):
        return 0.0
    r = y - _score(X, w)
    return float(r @ r)


def sum_squared_error__target_dtype(X, y, w):
    """Wrong when the targets are integers and the predictions are not."""
    r = y - _score(X, w).astype(y.dtype)
    return float(r @ r)


def error_function__chunk_means(X, y, w):
    """Wrong when there are over 1024 rows, so that chunks differ in size."""
    r = y - _score(X, w)
    return float(np.mean([np.mean(r[i : i + 1024] ** 2) for i in range(0, len(r), 1024)]))


def error_function__squeezed(X, y, w):
    """Wrong when there is one row with several features."""
    X = np.squeeze(X)
    if X.ndim == 1:
        X = X[:, None]
    r = y - _score(X, w)
    return float(np.mean(r**2))
