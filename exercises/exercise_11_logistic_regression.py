"""Logistic regression

Logistic regression gives each row a probability of being in class 1:

    p[i] = sigmoid(w[0] + Σⱼ w[j + 1] · X[i, j]),  sigmoid(z) = 1 / (1 + exp(−z))

Good weights make the observed labels likely. The log loss charges each row minus
the logarithm of the probability given to its true label: almost nothing for a
confident right answer, and a great deal for a confident wrong one.

No formula gives the best weights, but the loss is convex: it is shaped like a single
bowl. So walking downhill finds them.

The gradient has a familiar form: each row's error, p − y, times its features. If a
plane separates the classes, larger weights always lower the loss, and there is no
minimum. A Ridge penalty stops that, and gives exactly one minimum.

The gradient is so simple because the slope of the sigmoid is p · (1 − p). For a row
of class 1 the loss −ln p has the slope −1/p, and the chain rule multiplies the two
to p − 1. For class 0 the same steps give p. Both are p − y.

A worked example
----------------
One feature x = (1, 2, 6) has the labels (0, 1, 1). At w = (0, 0) every p is 0.5, so
each row costs −ln 0.5, about 0.693. The errors p − y are (0.5, −0.5, −0.5).

    entry 0 = (0.5 − 0.5 − 0.5) / 3 ≈ −0.167
    entry 1 = (0.5 · 1 − 0.5 · 2 − 0.5 · 6) / 3 ≈ −1.167

A step against this gradient raises w[1], so that a large x means class 1.

Details
-------
`X` is n × k, with no column of ones. `w` has k + 1 weights, the intercept first.
Labels are 0 and 1, and only `fit_logistic` is sure to see both. ln is `np.log`.

Check your work with:  mlgrade check exercise_11
"""

import numpy as np


def log_loss(y_true: np.ndarray, p: np.ndarray) -> float:
    """Return the mean log loss.

        −(1/n) · Σ (y_true[i] · ln p[i] + (1 − y_true[i]) · ln(1 − p[i]))

    Both vectors have length n. `p[i]` is the probability of class 1, and lies in
    [1e-12, 1 − 1e-12]. Do not clip it, as libraries do, and add no epsilon.

    >>> result = log_loss(np.array([1, 0]), np.array([0.8, 0.4]))
    >>> round(float(result), 4)
    0.367
    """
    raise NotImplementedError


def log_loss_gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the gradient of the mean log loss at `w`, of shape (k + 1,).

        entry 0     = (1/n) · Σ (p[i] − y[i])
        entry j + 1 = (1/n) · Σ (p[i] − y[i]) · X[i, j]

    There is no penalty here and no factor 2. `X` may be unscaled, so scores can
    be in the hundreds, and `p[i]` can round to exactly 1.

    >>> X = np.array([[1], [2], [6]])
    >>> result = log_loss_gradient(X, np.array([0, 1, 1]), np.array([0, 0]))
    >>> np.round(result, 4).tolist()
    [-0.1667, -1.1667]
    """
    raise NotImplementedError


def fit_logistic(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Return a `w`, of shape (k + 1,), that minimises the penalised log loss.

        (summed log loss + lam · (w[1]² + … + w[k]²)) / n

    The penalty is inside the 1/n and leaves out the intercept, so it adds
    2 · lam · w[j] / n to entry j ≥ 1 of the gradient. The columns of `X` are
    already standardized, `lam` > 0, and both classes occur. The classes may be
    separable or of very different sizes.

    Any `w` whose loss is within 0.1% of the minimum is right, by any method,
    such as gradient descent or Newton's. In the checks lam / n lies between about
    0.002 and 1.2. A large one needs short descent steps, and a small one needs
    many: 5,000 steps from zeros at a rate of 0.1 are enough for all.
    The minimum matches that of scikit-learn's `LogisticRegression(C=1 / (2 * lam))`,
    which you may not import here. The example shows the exact minimiser.

    >>> w = fit_logistic(np.array([[-1.0], [1.0]]), np.array([0, 1]), 1.0)
    >>> np.allclose(w, [0, 0.4], atol=0.05)
    True
    """
    raise NotImplementedError
