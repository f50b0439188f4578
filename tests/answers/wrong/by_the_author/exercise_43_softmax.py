"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def _shares(powers, axis=1):
    return powers / powers.sum(axis=axis, keepdims=True)


def _softmax(Z):
    return _shares(np.exp(Z - Z.max(axis=1, keepdims=True)))


def _errors(X, y, W):
    return _softmax(W[0] + X @ W[1:]) - np.eye(W.shape[1])[y]


def _mean_product(X, E):
    return np.c_[np.ones(len(X)), X].T @ E / len(X)


def softmax__plain(Z):
    """Overflows."""
    return _shares(np.exp(Z))


def softmax__overall_maximum(Z):
    """Gives 0 / 0 in a row far below the others."""
    return _shares(np.exp(Z - Z.max()))


def softmax__overall_sum(Z):
    """Divides by the sum of the matrix."""
    return _shares(np.exp(Z - Z.max(axis=1, keepdims=True)), None)


def softmax__clipped(Z):
    """Clips the scores, so large ones become equal."""
    return _shares(np.exp(np.clip(Z, -700, 700)))


def softmax__mean_subtracted(Z):
    """Overflows where the scores of a row lie far apart."""
    return _shares(np.exp(Z - Z.mean(axis=1, keepdims=True)))


def cross_entropy__summed(y, P):
    """Does not divide by n."""
    return -np.log(P[np.arange(len(y)), y]).sum()


def cross_entropy__mean_of_matrix(y, P):
    """Divides by n times m."""
    return -np.log(np.where(np.eye(P.shape[1])[y], P, 1)).mean()


def cross_entropy__zero_times_infinity(y, P):
    """Gives nan where another class has the probability 0."""
    return -(np.eye(P.shape[1])[y] * np.log(P)).sum() / len(y)


def cross_entropy__clipped(y, P):
    """Clips at 1e-15."""
    return -np.log(P.clip(1e-15, 1 - 1e-15)[np.arange(len(y)), y]).mean()


def cross_entropy__labels_renumbered(y, P):
    """Numbers the classes that occur, and so reads the wrong column if one does not."""
    return -np.log(P[np.arange(len(y)), np.unique(y, return_inverse=True)[1]]).mean()


def cross_entropy__whole_columns(y, P):
    """Indexes with a slice, which gives an n by n matrix."""
    return -np.log(P[:, y]).mean()


def softmax_gradient__truth_first(X, y, W):
    """Has the opposite sign."""
    return _mean_product(X, -_errors(X, y, W))


def softmax_gradient__no_row_zero(X, y, W):
    """Has no row for the intercepts."""
    return X.T @ _errors(X, y, W) / len(y)


def softmax_gradient__scores_without_intercepts(X, y, W):
    """Leaves W[0] out of the scores."""
    return _mean_product(X, _softmax(X @ W[1:]) - np.eye(W.shape[1])[y])


def softmax_gradient__classes_from_labels(X, y, W):
    """Takes the number of classes from the largest label."""
    return _mean_product(X, _softmax(W[0] + X @ W[1:]) - np.eye(y.max() + 1)[y])


def softmax_gradient__overflows(X, y, W):
    """Does not shift the scores."""
    return _mean_product(X, _shares(np.exp(W[0] + X @ W[1:])) - np.eye(W.shape[1])[y])
