"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _logistic(X, y, lam, bug):
    A = _design(X)
    w = np.zeros(A.shape[1])
    scale = {"half_penalty": 1, "penalty_outside_mean": 2 * len(y)}.get(bug, 2)
    penalty = np.full(len(w), scale * float(lam))
    if bug != "intercept_penalised":
        penalty[0] = 0
    for _ in range({"few_steps": 200, "fixed_rate": 3000}.get(bug, 40)):
        p = _sigmoid(A @ w)
        g = A.T @ (p - y) + penalty * w
        if bug in ("few_steps", "fixed_rate"):
            rate = 1 / (len(w) / 4 + 2 * lam / len(y)) if bug == "few_steps" else 1
            w -= rate * g / len(y)
        else:
            w -= np.linalg.pinv(A.T * (p * (1 - p)) @ A + np.diag(penalty)) @ g
    return w


def log_loss__sign(y_true, p):
    """Forgets the minus sign."""
    return np.mean(y_true * np.log(p) + (1 - y_true) * np.log(1 - p))


def log_loss__sum(y_true, p):
    """Sums instead of averaging."""
    return -np.sum(y_true * np.log(p) + (1 - y_true) * np.log(1 - p))


def log_loss__positives_only(y_true, p):
    """Charges only the rows of class 1."""
    return -np.mean(y_true * np.log(p))


def log_loss__clipped(y_true, p):
    """Clips the probabilities."""
    p = np.clip(p, 1e-7, 1 - 1e-7)
    return -np.mean(y_true * np.log(p) + (1 - y_true) * np.log(1 - p))


def log_loss__epsilon(y_true, p):
    """Adds an epsilon inside the logarithms."""
    return -np.mean(y_true * np.log(p + 1e-15) + (1 - y_true) * np.log(1 - p + 1e-15))


def log_loss_gradient__sign(X, y, w):
    """Uses y - p."""
    z = _score(X, w)
    return _design(X).T @ (y - _sigmoid(z)) / len(y)


def log_loss_gradient__summed(X, y, w):
    """Does not divide by n."""
    z = _score(X, w)
    return _design(X).T @ (_sigmoid(z) - y)


def log_loss_gradient__no_sigmoid(X, y, w):
    """Uses the score as the probability."""
    z = _score(X, w)
    return _design(X).T @ (z - y) / len(y)


def log_loss_gradient__integer_result(X, y, w):
    """Stores the gradient in the dtype of w."""
    z = _score(X, w)
    return (_design(X).T @ (_sigmoid(z) - y) / len(y)).astype(w.dtype)


def fit_logistic__half_penalty(X, y, lam):
    """Drops the factor 2 of the penalty gradient."""
    return _logistic(X, y, lam, "half_penalty")


def fit_logistic__penalty_outside_mean(X, y, lam):
    """Does not divide the penalty by n."""
    return _logistic(X, y, lam, "penalty_outside_mean")


def fit_logistic__intercept_penalised(X, y, lam):
    """Penalises the intercept."""
    return _logistic(X, y, lam, "intercept_penalised")


def fit_logistic__few_steps(X, y, lam):
    """Takes too few steps for a small lam."""
    return _logistic(X, y, lam, "few_steps")


def fit_logistic__fixed_rate(X, y, lam):
    """Uses a fixed rate that diverges for a large lam."""
    return _logistic(X, y, lam, "fixed_rate")
