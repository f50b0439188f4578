"""Lab: common pitfalls

Each task here is about a way in which a correct algorithm can still give a bad result.

Gradient descent overshoots if its step is too long for the steepest direction of
the loss, and one unscaled feature can make that direction very steep. The metric
you choose changes what the best forecast is: squared errors let an outlier (one
extreme value) pull it away, while absolute errors do not. In many dimensions all points
are about equally far apart, so "nearest" loses its meaning. Even in a few, the feature
with the largest numbers picks the neighbours unless you scale. And an SVM with a
default C gives up a few rows for a wider margin, even if it could separate all.

A worked example
----------------
Let the loss of a single weight be 4 · w². Its slope is 8 · w, so a step multiplies w by
1 − 8 · learning_rate. From w = 1:

    rate   factor   the next steps
    0.1      0.2    0.2, 0.04, 0.008
    0.2     −0.6    −0.6, 0.36, −0.216
    0.3     −1.4    −1.4, 1.96, −2.744

It blows up (grows without limit) once the factor is below −1, that is, when
8 · learning_rate > 2.

With several weights, each direction has such a number in place of the 8. These are the
eigenvalues of the matrix H below, and `np.linalg.eigvalsh(H)` gives them.

For the forecasts, try the targets 1, 2 and 9. The forecast 2 has the absolute errors
1, 0 and 7, and the forecast 4 has 3, 2 and 5. So 2 wins on their sum (8 against 10),
and 4 wins on the sum of their squares (38 against 50).

`SVC(kernel="linear", C=...)` in `sklearn.svm` fits a linear SVM. Afterwards
`intercept_[0]` is its intercept, and `coef_[0]` holds its other weights.

Details
-------
`X` is n × k, and `y` has n entries. Distances are Euclidean. `w` has k + 1 entries,
the intercept first. You may import scikit-learn.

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
    >>> bool(diverges(X, 0.2)), bool(diverges(X, 0.3))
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
    >>> result = best_constant(y, "mae"), best_constant(y, "mse")
    >>> np.array(result, float).round(4).tolist()
    [2.0, 4.0]
    """
    raise NotImplementedError


def distance_contrast(X: np.ndarray, query: np.ndarray) -> float:
    """Return how much farther the farthest row is from `query` than the nearest.

        contrast = (largest distance − smallest distance) / smallest distance

    `query` is a vector of k entries and never equals a row of `X`. The distances
    are neither squared nor scaled. Try random points in 2 and in 1,000 dimensions,
    and watch the contrast fade.

    >>> result = distance_contrast(np.array([[3, 4], [0, 2], [3, 0]]), np.array([0, 0]))
    >>> round(float(result), 4)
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
    >>> np.array(scaled_knn(X, y, np.array([[0, 170]]), 1)).tolist()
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
    >>> bool(w[1] > 0), round(float(-w[0] / w[1]), 1)
    (True, 2.0)
    """
    raise NotImplementedError
