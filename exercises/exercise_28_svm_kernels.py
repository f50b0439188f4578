"""Training an SVM, and kernels

The support vector machine (SVM) of exercise 27 gives a row x the score

    f(x) = w[0] + x · w[1:]

It wants a wide margin and little slack, and C is the price of slack. The objective,
the number that it minimises, is shaped like a single bowl. But it has a corner wherever
a row lies exactly on the edge of the margin.

Gradient descent still works; with corners it is called subgradient descent. A row with
y · f(x) ≥ 1 has no slack and adds nothing. Any other row has the slack 1 − y · f(x),
which is linear in the weights. With sums over those other rows, the slopes of the
objective are

    slope for w[0] = −C · Σ y[i]
    slope for w[j + 1] = w[j + 1] − C · Σ y[i] · X[i, j]

At a corner the slope jumps, so with a fixed learning rate the weights never come to
rest. Let the rate shrink: in step t, divide it by √t. Count t from 1, not from 0.

The dot product of two rows multiplies their matching entries and adds up the results.
The trained model uses the data only through such dot products. To bend its boundary we
could map each row to many new features and draw a hyperplane there. A kernel gives the
dot product of two mapped rows without ever building them. The polynomial kernel stands
for all products of features up to a degree. The RBF (radial basis function) kernel
stands for infinitely many features, and acts as a similarity that fades with distance.
A prediction is then a weighted sum of similarities to the support vectors.

A worked example
----------------
For rows a and b with a single feature, multiply out the quadratic kernel:

    (a · b + 1)² = a² · b² + 2 · a · b + 1

This is the dot product of (a², √2 · a, 1) and (b², √2 · b, 1). For a = 2 and b = 3
the features give 36 + 12 + 1 = 49, and the kernel gives 7² = 49 without them. With
more features, the products of two different ones appear too. The RBF kernel of the
same rows, with gamma = 0.5, is exp(−0.5 · 1²), about 0.607.

Details
-------
Matrices have one row for each point. Labels are −1 and +1. `w` has k + 1 entries,
the intercept first. A dot product is `a @ b`, and a power is `x ** degree`. ‖a‖² is
the sum of the squares of the entries of a.

Check your work with:  mlgrade check exercise_28
"""

import numpy as np


def fit_linear_svm(X: np.ndarray, y: np.ndarray, C: float) -> np.ndarray:
    """Return weights `w`, k + 1 of them, that minimise the soft-margin objective.

        ½‖w[1:]‖² + C · Σ max(0, 1 − y[i] · (w[0] + X[i]·w[1:]))

    The slacks are summed, not averaged, and the intercept is not penalised. `X` is
    n × k and already standardized, both labels occur, and 0 < C ≤ 1. The classes
    may overlap and differ in size.

    Any method will do: `w` is right if its objective is within 2% of the minimum.
    One way is subgradient descent with shrinking steps, keeping the best `w` seen;
    only the rows with y·f(x) < 1 contribute to the gradient of the sum. On the data
    of the checks, under 100 rows, a few thousand steps are enough, with the learning
    rate 1 / (C · n · √t) in step t.

    >>> X = np.array([[-1.0], [-1.0], [1.0], [1.0]])
    >>> w = np.array(fit_linear_svm(X, np.array([-1, -1, 1, 1]), 1.0))
    >>> np.sign(w[0] + X @ w[1:]).tolist()
    [-1.0, -1.0, 1.0, 1.0]
    """
    raise NotImplementedError


def polynomial_kernel(
    A: np.ndarray,
    B: np.ndarray,
    degree: int,
    coef0: float,
) -> np.ndarray:
    """Return the n × m kernel matrix of `A` (n × k) and `B` (m × k).

        K[i, j] = (A[i]·B[j] + coef0) ** degree

    `degree` is an integer ≥ 1, and `coef0` is any number. The dot product is not
    scaled: scikit-learn's version multiplies it by 1/k by default.

    >>> result = polynomial_kernel(np.array([[1, 2]]), np.array([[3, 0], [1, -1]]), 2, 1.0)
    >>> np.array(result, float).round(4).tolist()
    [[16.0, 0.0]]
    """
    raise NotImplementedError


def rbf_kernel(A: np.ndarray, B: np.ndarray, gamma: float) -> np.ndarray:
    """Return the n × m kernel matrix of `A` (n × k) and `B` (m × k).

        K[i, j] = exp(−gamma · ‖A[i] − B[j]‖²)

    The distance is Euclidean and squared, and gamma > 0.

    >>> result = rbf_kernel(np.array([[0, 0]]), np.array([[0, 0], [1, 1]]), 0.5)
    >>> np.array(result, float).round(4).tolist()
    [[1.0, 0.3679]]
    """
    raise NotImplementedError


def quadratic_features(X: np.ndarray) -> np.ndarray:
    """Return the features that the quadratic kernel stands for, one row per row.

    Map each row of `X` (n × k, for any k ≥ 1) to a row φ(x) of real numbers, so
    that for all rows a and b, also those of different calls,

        φ(a)·φ(b) = (a·b + 1)²

    Any such map is right, with any number of columns in any order. To find one,
    multiply out the square and split each term into a factor from a and the same
    factor from b.

    >>> features = np.array(quadratic_features(np.array([[1, 2], [3, 0]])))
    >>> np.array(features @ features.T, float).round(4).tolist()
    [[36.0, 16.0], [16.0, 100.0]]
    """
    raise NotImplementedError


def kernel_decision(
    support: np.ndarray,
    dual_coef: np.ndarray,
    intercept: float,
    X_new: np.ndarray,
    gamma: float,
) -> np.ndarray:
    """Return the decision value of an RBF SVM for each of the m rows of `X_new`.

        f(x) = Σ dual_coef[i] · exp(−gamma · ‖support[i] − x‖²) + intercept

    `support` is s × k, `X_new` is m × k, and gamma > 0. `dual_coef` is a vector of
    s signed numbers: the labels are already multiplied in. Return the values of f,
    not their signs.

    >>> support, dual_coef = np.array([[0], [1]]), np.array([-1.0, 2.0])
    >>> result = kernel_decision(support, dual_coef, 0.5, np.array([[0], [1]]), 1.0)
    >>> np.round(result, 4).tolist()
    [0.2358, 2.1321]
    """
    raise NotImplementedError
