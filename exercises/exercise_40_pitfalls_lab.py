"""Lab: common pitfalls

Each task here is about a way in which a correct algorithm can still let you down.

Gradient descent overshoots if its step is too long for the steepest direction of
the loss, and one unscaled feature can make that direction very steep. The metric
you choose changes what the best forecast is: squared errors let an outlier drag
it away, while absolute errors do not. In many dimensions all points are about
equally far apart, so "nearest" loses its meaning. Even in a few, the feature with
the largest numbers picks the neighbours unless you scale. And an SVM with a
default C gives up a few rows for a wider margin, even if it could separate all.

`X` is n × k and `y` has n entries. Any input may hold integers. Distances are
Euclidean. `w` has k + 1 entries, and `w[0]` is the intercept.

Leave the arguments unchanged, and do not round your answers: unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

Where an array is asked for, a list, a tuple or a pandas object will do.
You may import the standard library, NumPy, pandas, scikit-learn and your own
other files.
Check your work with:  mlgrade check exercise_40
"""

import numpy as np


def diverges(X: np.ndarray, learning_rate: float) -> bool:
    """Return whether the gradient descent of exercise 03 blows up on `X`.

    Let A be `X` with a column of ones in front. That descent minimises the mean
    squared residual, and each step multiplies the error in `w` by the matrix
    I − learning_rate · H, where

        H = (2/n) · AᵀA

    So it blows up, for all but specially chosen targets and starts, exactly when

        learning_rate · (the largest eigenvalue of H) > 2

    `learning_rate` is positive, and the product is never within rounding error
    of 2.

    >>> X = np.array([[-2], [2]])
    >>> diverges(X, 0.2), diverges(X, 0.3)
    (False, True)
    """
    raise NotImplementedError


def best_constant(y: np.ndarray, metric: str) -> float:
    """Return a number c that minimises the error of always forecasting c.

    `y` holds n ≥ 1 numbers in any order, and `metric` is always one of these:

        "mae"    (1/n) · Σ |y[i] − c|
        "mse"    (1/n) · Σ (y[i] − c)²

    Each has a familiar statistic as its answer. If several values of c are equally
    good, any is right.

    >>> y = np.array([1, 9, 2])
    >>> best_constant(y, "mae"), best_constant(y, "mse")
    (2.0, 4.0)
    """
    raise NotImplementedError


def distance_contrast(X: np.ndarray, query: np.ndarray) -> float:
    """Return how much farther the farthest row is from `query` than the nearest.

        contrast = (largest distance − smallest distance) / smallest distance

    `query` is a vector of k entries and never equals a row of `X`. The distances
    are neither squared nor scaled. Try random points in 2 and in 1,000 dimensions,
    and watch the contrast fade.

    >>> distance_contrast(np.array([[3, 4], [0, 2], [3, 0]]), np.array([0, 0]))
    1.5
    """
    raise NotImplementedError


def scaled_knn(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    """Return a class label for each row of `X_new`, by k-NN on standardized features.

    Standardize both `X` and `X_new` with the column means and population deviations
    of `X` alone; a constant column is shifted, then divided by 1. Each new row gets
    the most frequent label of its `k` nearest training rows, with one vote each.

    Here `k` counts neighbours, 1 ≤ k ≤ n. Labels are arbitrary integers or strings.
    Of tied neighbours or tied labels, any is right.

    >>> X, y = np.array([[0, 100], [1, 200]]), np.array(["a", "b"])
    >>> scaled_knn(X, y, np.array([[0, 170]]), 1)
    ['a']
    """
    raise NotImplementedError


def fit_hard_margin(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return `w` of the separating hyperplane with the widest margin.

    The labels are −1 and +1, both occur, and some hyperplane separates them. With
    f(x) = w[0] + x·w[1:], on `X` as it is, maximise the distance to the nearest row:

        margin = the smallest y[i] · f(X[i]) / ‖w[1:]‖

    `w` is right if its margin is within 1% of the widest possible, so f must be
    positive on class +1. Any positive multiple of `w` is the same hyperplane and is
    right too; the usual scale gives the nearest rows y·f = 1. A soft-margin SVM
    approaches this hyperplane as C grows, and a narrow gap needs a very large C.
    Here the margin is at least 0.01 and no feature is huge, so a million is enough.

    >>> w = fit_hard_margin(np.array([[0], [1], [3]]), np.array([-1, -1, 1]))
    >>> w[1] > 0, round(-w[0] / w[1], 1)
    (True, 2.0)
    """
    raise NotImplementedError
