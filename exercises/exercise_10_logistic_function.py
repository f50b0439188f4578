"""The logistic function

A linear model gives a score that can be any real number, but a probability must
lie between 0 and 1. The sigmoid, or logistic function, bridges the two. It maps
a score of 0 to one half, large scores to nearly 1, and very negative scores to
nearly 0. It is symmetric: sigmoid(−z) = 1 − sigmoid(z).

Its inverse is the logit, the logarithm of the odds p / (1 − p). So logistic
regression, which takes the sigmoid of a linear score as the probability of class
1, is a linear model of the log odds: raising a feature by one multiplies the
odds by e to the power of its weight.

To get the sigmoid, say that the log odds equal the score z, and solve for p:

    p / (1 − p) = exp(z)
    p = exp(z) / (1 + exp(z)) = 1 / (1 + exp(−z))

A worked example
----------------
With w = (−2, 2), the row x = 2 has the score −2 + 2 · 2 = 2.

    p = 1 / (1 + exp(−2)) ≈ 1 / 1.135 ≈ 0.881

So class 0 gets 0.119. Going back, the odds are 0.881 / 0.119, about 7.4, and their
natural logarithm is 2 again.

Details
-------
`np.exp` and `np.log` work on numbers and on arrays. Floats overflow near exp(710),
so the way you write the sigmoid matters. The form with exp(−z) is safe for positive
z, and the form with exp(z) for negative z.

Check your work with:  mlgrade check exercise_10
"""

import numpy as np


def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
    """Return the logistic function of `z`, elementwise.

        sigmoid(z) = 1 / (1 + exp(−z))

    A number gives a number, and an array of any shape an array of that shape.
    `z` is finite, but may be as extreme as ±1000. The result must be finite and
    right there too: 1.0 and 0.0. A NumPy overflow warning is no failure, but an
    exception or a NaN is.

    >>> np.round(sigmoid(np.array([-1000, 0, 2, 1000])), 4).tolist()
    [0.0, 0.5, 0.8808, 1.0]
    """
    raise NotImplementedError


def logit(p: float | np.ndarray) -> float | np.ndarray:
    """Return the log odds of `p`, elementwise.

        logit(p) = ln(p / (1 − p))

    A number gives a number, and an array of any shape an array of that shape.
    Always 0 < p < 1, though `p` may be very close to either end. Do not clip it.

    >>> result = logit(np.array([0.2, 0.5, 0.9]))
    >>> np.allclose(result, [-1.3863, 0, 2.1972], atol=1e-4)
    True
    """
    raise NotImplementedError


def predict_proba(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the n × 2 matrix of class probabilities, class 0 first.

        p[i] = sigmoid(w[0] + Σⱼ w[j + 1] · X[i, j]);  row i is (1 − p[i], p[i])

    `X` is n × k, with n, k ≥ 1 and no column of ones. `w` has k + 1 entries, the
    intercept first. The scores may be as extreme as in `sigmoid`.

    >>> result = predict_proba(np.array([[1], [2]]), np.array([-2, 2]))
    >>> np.array(result, float).round(4).tolist()
    [[0.5, 0.5], [0.1192, 0.8808]]
    """
    raise NotImplementedError
