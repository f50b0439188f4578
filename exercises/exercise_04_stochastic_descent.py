"""Stochastic gradient descent

Plain gradient descent reads every row before it takes a single step. But the
gradient is an average over rows, and a small random sample estimates an average
quite well. Stochastic (random) descent therefore steps after each minibatch, a group
of a few rows. Its steps are noisy, but it takes many for the price of one exact step.

One pass through all the rows is called an epoch. The rows are usually shuffled
before each epoch, so that a batch resembles the whole data set. A batch size of
1 gives the noisiest steps; a batch of all rows is plain gradient descent again.

A worked example
----------------
One feature x = (1, 2, 3) has the targets (2, 4, 6). The order (2, 0, 1) in batches
of 2 gives the rows (2, 0), and then the row (1). Start at w = (0, 0), at the rate 0.1.

The first batch has x = (3, 1) and the residuals (6, 2). Take the step of exercise 03
on these two rows alone:

    w[0] = 0 + 0.1 · (2/2) · (6 + 2) = 0.8
    w[1] = 0 + 0.1 · (2/2) · (6 · 3 + 2 · 1) = 2

The second batch has x = 2. With the new weights, its residual is 4 − 4.8 = −0.8:

    w[0] = 0.8 − 0.1 · (2/1) · 0.8 = 0.64
    w[1] = 2 − 0.1 · (2/1) · 0.8 · 2 = 1.68

In NumPy, `X[rows]` picks the rows whose numbers are in the vector `rows`.

Details
-------
Nothing is random here: `order` holds the shuffled row numbers. Do not shuffle or
sort it. `batch_size` is an integer ≥ 1, and may exceed the number of rows.

Check your work with:  mlgrade check exercise_04
"""

import numpy as np


def minibatches(order: np.ndarray, batch_size: int) -> list[np.ndarray]:
    """Return a list of the consecutive slices of `order`, first to last.

    Each slice is a vector of `batch_size` entries of `order`. If fewer are left
    at the end, keep them as a shorter last batch. No batch is empty, and `order`
    is never empty.

    >>> batches = minibatches(np.array([3, 0, 4, 1, 2]), 2)
    >>> [np.array(batch).tolist() for batch in batches]
    [[3, 0], [4, 1], [2]]
    """
    raise NotImplementedError


def sgd_epoch(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
    order: np.ndarray,
    batch_size: int,
) -> np.ndarray:
    """Return the weights, of shape (k + 1,), after one epoch that starts at `w`.

    `X` is n × k, without a column of ones, and `y` has n entries. `w` has k + 1,
    the intercept first. `order` holds each of the row numbers 0..n-1 once, and
    the learning rate is positive.

    Go through the minibatches of `order` and take one step on each batch's own
    mean squared residual Q. With sums over the m rows i of the batch:

        r[i] = y[i] − (w[0] + Σⱼ w[j + 1] · X[i, j])
        new w[0]     = w[0]     + learning_rate · (2/m) · Σ r[i]
        new w[j + 1] = w[j + 1] + learning_rate · (2/m) · Σ r[i] · X[i, j]

    A short last batch counts too, with its own m. Each batch starts from the
    weights that the one before left. An integer `w` still takes fractional steps.

    >>> X, y = np.array([[1], [2], [3]]), np.array([2, 4, 6])
    >>> w = sgd_epoch(X, y, np.array([0, 0]), 0.1, np.array([2, 0, 1]), 2)
    >>> np.round(w, 4).tolist()
    [0.64, 1.68]
    """
    raise NotImplementedError
