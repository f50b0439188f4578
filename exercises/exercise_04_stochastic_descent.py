"""Stochastic gradient descent

Plain gradient descent reads every row before it takes a single step. But the
gradient is an average over rows, and a small random sample estimates an average
quite well. Stochastic descent therefore steps after each minibatch of a few
rows. Its steps are noisy, but it takes many for the price of one exact step.

One pass through all the rows is called an epoch. The rows are usually shuffled
before each epoch, so that a batch resembles the whole data set. A batch size of
1 gives the noisiest steps; a batch of all rows is plain gradient descent again.

Nothing is random in this exercise: the shuffled row numbers are given to you as
`order`, a vector of integers. Do not shuffle or sort it. `batch_size` is an
integer ≥ 1, and may exceed the number of rows.

Arrays are NumPy arrays, and their numbers may have an integer or a float dtype.
Leave the arguments unchanged and do not round the results. Unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

Where an array is asked for, a list, a tuple or a pandas object will do.
You may import the standard library, NumPy, pandas and your own other files.
Check your work with:  mlgrade check exercise_04
"""

import numpy as np


def minibatches(order: np.ndarray, batch_size: int) -> list[np.ndarray]:
    """Return a list of the consecutive slices of `order`, first to last.

    Each slice is a vector of `batch_size` entries of `order`. If fewer are left
    at the end, keep them as a shorter last batch. No batch is empty, and `order`
    is never empty.

    >>> minibatches(np.array([3, 0, 4, 1, 2]), 2)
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
    >>> sgd_epoch(X, y, np.array([0, 0]), 0.1, np.array([2, 0, 1]), 2)
    [0.64, 1.68]
    """
    raise NotImplementedError
