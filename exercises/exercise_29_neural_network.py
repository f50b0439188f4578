"""A neural network

Logistic regression can only draw a straight boundary. A network puts a layer of
hidden units in front of it. Each hidden unit takes a weighted sum of the inputs, and
adds an intercept, here called a bias. Then it bends the result with tanh (`np.tanh`),
an S-shaped curve from −1 to 1. The output unit is a logistic regression on those bent
values. So the network learns its own features, and can separate classes that no line can.

Training needs the slope of the log loss (exercise 11) for every parameter: every
weight and every bias. Backpropagation finds them all with the chain rule, working from
the output back to the input. The error at the output is p − y. The error at a hidden
unit is that error, times the unit's weight in the output, times the slope of tanh. The
gradient of a weight is then its input times the error at the unit it feeds (leads to).

A worked example
----------------
One row x = 2 has the label 1. There is one hidden unit, with W1 = 0.5 and w2 = 1,
and both biases, b1 and b2, are 0. Go forward:

    H = tanh(2 · 0.5) ≈ 0.762
    p = sigmoid(0.762 · 1) ≈ 0.682

Now go back. The slope of tanh is 1 − H², here 0.42.

    error at the output = 0.682 − 1 = −0.318
    error at the hidden unit = −0.318 · 1 · 0.42 ≈ −0.134

    parameter   its input   error it feeds   gradient
       w2         0.762         −0.318        −0.242
       b2         1             −0.318        −0.318
       W1         2             −0.134        −0.267
       b1         1             −0.134        −0.134

With n rows, each gradient is the mean of theirs. `W1[c, j]` is the weight from
feature c to hidden unit j. So entry [i, j] of the matrix product X·W1 is the weighted sum
of row i at unit j. In NumPy, `@` is this product, and `*` multiplies entry by entry.
NumPy has no sigmoid: write your own, as in exercise 10.

Details
-------
`X` is n × k, and `y` holds n labels, 0 or 1. With h ≥ 1 hidden units, `W1` is k × h,
`b1` and `w2` have h entries, and `b2` is a number. There is no column of ones and no
penalty. The sigmoid's input never overflows, but that of `np.tanh` may be in the
thousands.

Check your work with:  mlgrade check exercise_29
"""

import numpy as np


def forward(
    X: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
) -> np.ndarray:
    """Return the probability of class 1 for each row, as a vector of n entries.

        H = tanh(X·W1 + b1)        (n × h)
        p = sigmoid(H·w2 + b2),    where sigmoid(z) = 1 / (1 + exp(−z))

    >>> X, W1 = np.array([[0.0], [1.0]]), np.array([[1.0, -1.0]])
    >>> result = forward(X, W1, np.zeros(2), np.array([2.0, 1.0]), 0.0)
    >>> np.round(result, 4).tolist()
    [0.5, 0.6817]
    """
    raise NotImplementedError


def backprop(
    X: np.ndarray,
    y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """Return the gradients of the mean log loss for `(W1, b1, w2, b2)`, in order.

        L = −(1/n) · Σ (y[i] · ln p[i] + (1 − y[i]) · ln(1 − p[i]))

    Here p and H are as in `forward`, and p is not clipped. The errors at the output
    unit and at hidden unit j, for row i, are

        d[i] = (p[i] − y[i]) / n
        D[i, j] = d[i] · w2[j] · (1 − H[i, j]²)

    The gradient of a weight is the sum, over the rows, of its input times the error
    at the unit it feeds; a bias is a weight whose input is 1. Each gradient has the
    shape of its parameter, so the last is a number.

    >>> X, y, W1 = np.array([[2.0]]), np.array([1]), np.zeros((1, 2))
    >>> gradients = backprop(X, y, W1, np.zeros(2), np.array([1.0, -3.0]), 0.0)
    >>> [(np.array(part) + 0.0).tolist() for part in gradients]  # + 0.0 hides a -0.0
    [[[-1.0, 3.0]], [-0.5, 1.5], [0.0, 0.0], -0.5]
    """
    raise NotImplementedError


def train_network(
    X: np.ndarray,
    y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: float,
    learning_rate: float,
    steps: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """Return `(W1, b1, w2, b2)` after exactly `steps` steps of gradient descent.

        parameter ← parameter − learning_rate · its gradient

    Each step computes all four gradients on all rows, at the current parameters, and
    only then moves the four. `learning_rate` is positive. `steps` may be 0, which
    gives the starting values. Beware that `-=` changes the caller's array.

    >>> X, y, W1 = np.array([[2.0]]), np.array([1]), np.zeros((1, 2))
    >>> trained = train_network(X, y, W1, np.zeros(2), np.array([1.0, -3.0]), 0.0, 0.1, 1)
    >>> [np.array(part).round(4).tolist() for part in trained]
    [[[0.1, -0.3]], [0.05, -0.15], [1.0, -3.0], 0.05]
    """
    raise NotImplementedError
