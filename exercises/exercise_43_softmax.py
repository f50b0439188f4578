"""Softmax regression

Logistic regression chooses between two classes. With m classes, give each class
a linear model of its own, so that a row gets m scores. Softmax turns them into
probabilities in two steps: the exponential makes each score positive, and
dividing by the total makes them add up to 1.

A worked example
----------------
One row has three scores:

    scores z        1        2        3
    exp(z)          2.718    7.389    20.086     total 30.193
    probability     0.090    0.245    0.665      total 1

Adding one number to all scores of a row changes nothing, since it multiplies the
top and the bottom of each fraction alike. This is useful: exp(1000) is too large
for a float, but once you subtract the row's largest score, no exponential is
above 1.

The loss of a row is −ln of the probability given to its true class. Its mean over
the rows is the cross-entropy. If the true class above is the last, the loss is
−ln 0.665 = 0.408.

To train, we need the slope of that loss. Written out, it is

    ln(Σ exp(z[c])) − z[true class]

The derivative of the first part by z[c] is the probability of class c. That of
the second is 1 for the true class, and 0 for the others. So each class has an
error, probability minus truth: here (0.090, 0.245, −0.335). As in exercise 11,
the slope for a weight is this error times the weight's feature.

Details
-------
There are n rows and m ≥ 2 classes. `y` holds n integers from 0 to m − 1,
and some classes may not occur in it. Logarithms are natural.

Check your work with:  mlgrade check exercise_43
"""

import numpy as np


def softmax(Z: np.ndarray) -> np.ndarray:
    """Return the n × m probabilities for the n × m scores `Z`, row by row.

        P[i, c] = exp(Z[i, c]) / (exp(Z[i, 0]) + … + exp(Z[i, m − 1]))

    The result must be right for scores as extreme as ±1000.

    >>> np.round(softmax(np.array([[1, 2, 3], [1000, 1000, -1000]])), 4).tolist()
    [[0.09, 0.2447, 0.6652], [0.5, 0.5, 0.0]]
    """
    raise NotImplementedError


def cross_entropy(y: np.ndarray, P: np.ndarray) -> float:
    """Return the mean loss of the n × m probabilities `P`.

        −(1/n) · Σ ln P[i, y[i]]

    The probability of a row's true class may be tiny, but is never 0: do not clip
    it. Those of the other classes may be exactly 0.

    >>> P = np.array([[0.5, 0.5, 0.0], [0.1, 0.1, 0.8]])
    >>> round(float(cross_entropy(np.array([0, 2]), P)), 4)
    0.4581
    """
    raise NotImplementedError


def softmax_gradient(X: np.ndarray, y: np.ndarray, W: np.ndarray) -> np.ndarray:
    """Return the gradient of the cross-entropy at `W`, with the shape of `W`.

    `X` is n × k. `W` is (k + 1) × m: a column of weights for each class, with the
    intercepts in row 0. The scores may be as extreme as in `softmax`.

        Z[i, c] = W[0, c] + Σⱼ X[i, j] · W[j + 1, c],    P = softmax(Z)
        E[i, c] = P[i, c] − 1 if c is y[i], and P[i, c] otherwise

        gradient[0, c]     = (1/n) · Σᵢ E[i, c]
        gradient[j + 1, c] = (1/n) · Σᵢ E[i, c] · X[i, j]

    >>> W = np.array([[1.0, 2.0, 3.0], [0.0, 0.0, 0.0]])
    >>> np.round(softmax_gradient(np.array([[2.0]]), np.array([2]), W), 4).tolist()
    [[0.09, 0.2447, -0.3348], [0.1801, 0.4895, -0.6695]]
    """
    raise NotImplementedError
