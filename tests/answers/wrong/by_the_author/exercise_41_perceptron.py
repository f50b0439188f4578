"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def _fit(X, y, epochs, wrong=lambda score, label: label * score <= 0, dtype=float):
    w = np.zeros(X.shape[1] + 1, dtype)
    for _ in range(epochs):
        for row, label in zip(np.c_[np.ones(len(y)), X], y):
            if wrong(w @ row, label):
                w[:] = w + label * row
    return w


def perceptron_step__strict(w, x, label):
    """Does not move at a score of 0."""
    return w + label * np.r_[1, x] * (label * (w[0] + w[1:] @ x) < 0)


def perceptron_step__always(w, x, label):
    """Moves on every row."""
    return w + label * np.r_[1, x]


def perceptron_step__subtracts(w, x, label):
    """Steps the wrong way."""
    return w - label * np.r_[1, x] * (label * (w[0] + w[1:] @ x) <= 0)


def perceptron_step__keeps_intercept(w, x, label):
    """Moves only the weights of the features."""
    return w + label * np.r_[0, x] * (label * (w[0] + w[1:] @ x) <= 0)


def perceptron_step__score_without_intercept(w, x, label):
    """Leaves the intercept out of the score."""
    return w + label * np.r_[1, x] * (label * (w[1:] @ x) <= 0)


def perceptron_step__tolerance(w, x, label):
    """Takes a tiny right score for a mistake."""
    return w + label * np.r_[1, x] * (label * (w[0] + w[1:] @ x) <= 1e-9)


def perceptron_step__integer_copy(w, x, label):
    """Cuts off fractions where w holds integers."""
    new = w.copy()
    if label * (w[0] + w[1:] @ x) <= 0:
        new[:] = w + label * np.r_[1, x]
    return new


def perceptron_step__label_minus_prediction(w, x, label):
    """Steps by the difference of two labels, which is 2."""
    return w + 2 * label * np.r_[1, x] * (label * (w[0] + w[1:] @ x) <= 0)


def fit_perceptron__strict(X, y, epochs):
    """Never leaves zero."""
    return _fit(X, y, epochs, lambda score, label: label * score < 0)


def fit_perceptron__zero_is_positive(X, y, epochs):
    """Predicts +1 at a score of 0."""
    return _fit(X, y, epochs, lambda score, label: (1 if score >= 0 else -1) != label)


def fit_perceptron__returns_in_loop(X, y, epochs):
    """Returns after the first epoch."""
    for _ in range(epochs):
        return _fit(X, y, 1)


def fit_perceptron__counts_from_one(X, y, epochs):
    """Loops over range(1, epochs)."""
    return _fit(X, y, epochs - 1)


def fit_perceptron__all_rows_at_once(X, y, epochs):
    """Takes one step an epoch."""
    A, w = np.c_[np.ones(len(y)), X], np.zeros(X.shape[1] + 1)
    for _ in range(epochs):
        w = w + A.T @ (y * (y * (A @ w) <= 0))
    return w


def fit_perceptron__capped(X, y, epochs):
    """Makes at most 1,000 passes."""
    return _fit(X, y, min(epochs, 1000))


def fit_perceptron__stops_when_weights_repeat(X, y, epochs):
    """Stops if an epoch ends where an earlier one did, although the weights go round."""
    seen = []
    for count in range(min(epochs, 40) + 1):
        if (w := _fit(X, y, count).tolist()) in seen:
            return w
        seen.append(w)
    return w
