"""Naive Bayes

To classify a row by Bayes' theorem we need its likelihood under each class, but
most combinations of values never occur in the training data. Naive Bayes
assumes that within a class the attributes are independent. The likelihood is
then a product with one factor per attribute, and each factor comes from counting.

One count of zero would make the whole product zero, so Laplace smoothing adds
alpha imaginary rows to every count. And a product of thousands of small factors
is too small for a float and becomes 0, so we add logarithms instead. Because the model
is only counts, it can learn from new rows without seeing the old ones again.

A worked example
----------------
One attribute has 3 possible values. Class a has one row, with the value 1. Class b
has two rows, both with 0. With alpha = 1, each count grows by 1 and each total by 3:

    class   prior   counts     likelihoods
      a      1/3    0, 1, 0    1/4, 2/4, 1/4
      b      2/3    2, 0, 0    3/5, 1/5, 1/5

A new row has the value 0:

    score of a = (1/3) · (1/4) ≈ 0.083
    score of b = (2/3) · (3/5) = 0.4
    P(b) = 0.4 / (0.083 + 0.4) ≈ 0.828

With very many attributes the log scores may be −2000 and −2002, and exp gives 0 for
both. Subtract the larger first. That leaves exp(0) and exp(−2), in the same ratio.

Details
-------
An attribute with v values holds integers from 0 to v − 1, some perhaps absent. `y`
holds n ≥ 1 labels, any integers or strings (except in `update_counts`), of one class
or more. Results follow the sorted classes, as `np.unique` gives them. `alpha` > 0
need not be an integer.

Check your work with:  mlgrade check exercise_23
"""

import numpy as np


def class_priors(y: np.ndarray) -> np.ndarray:
    """Return a vector with the fraction of the rows in each class, not smoothed.

        prior[c] = rows of class c / n

    >>> result = class_priors(np.array(["yes", "no", "yes", "yes"]))
    >>> np.round(result, 4).tolist()
    [0.25, 0.75]
    """
    raise NotImplementedError


def laplace_likelihoods(
    attribute: np.ndarray, y: np.ndarray, n_values: int, alpha: float
) -> np.ndarray:
    """Return the classes × `n_values` table of smoothed P(value given class).

        table[c, v] = (count[c, v] + alpha) / (rows of class c + alpha · n_values)

    `attribute` is a vector of n categories, and count[c, v] is the number of
    rows of class c with value v. Values that never occur get a column too. Each
    row of the table sums to 1.

    >>> result = laplace_likelihoods(np.array([0, 0, 1]), np.array(["b", "b", "a"]), 3, 1.0)
    >>> np.array(result, float).round(4).tolist()
    [[0.25, 0.5, 0.25], [0.6, 0.2, 0.2]]
    """
    raise NotImplementedError


def naive_bayes_proba(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, n_values: np.ndarray, alpha: float
) -> np.ndarray:
    """Return the m × classes posterior probabilities of the rows of X_new.

        score[c] = prior[c] · Π over the columns j of table_j[c, row[j]]
        proba[c] = score[c] / Σ score

    X (n × k) and X_new (m × k, m ≥ 1) are integer matrices. `n_values` is a
    vector of k integers, the number of values of each column. table_j is the
    `laplace_likelihoods` of column j of X. The prior is not smoothed, and the
    likelihood is multiplied by it, not divided.

    The result must be right even with 2,000 columns: add logarithms, and
    subtract each row's largest log score before you exponentiate.

    >>> X, y = np.array([[0], [0], [1]]), np.array(["b", "b", "a"])
    >>> result = naive_bayes_proba(X, y, np.array([[0], [2]]), np.array([3]), 1.0)
    >>> np.array(result, float).round(4).tolist()
    [[0.1724, 0.8276], [0.3846, 0.6154]]
    """
    raise NotImplementedError


def update_counts(
    counts: np.ndarray,
    attribute: np.ndarray,
    y: np.ndarray,
) -> np.ndarray:
    """Return a new classes × values table: `counts` with the new rows added.

    New row i adds 1 to the cell [y[i], attribute[i]]. Here `y` holds row numbers
    of the table, not labels. Both integer vectors have the same length, at least
    1, and stay within the table. A cell may be hit many times, and a class or a
    value not at all. Nothing is smoothed, and `counts` itself stays unchanged.

    >>> counts = np.array([[1, 0, 2], [0, 3, 0]])
    >>> result = update_counts(counts, np.array([2, 2, 0]), np.array([1, 1, 0]))
    >>> np.array(result, int).tolist()
    [[2, 0, 2], [0, 3, 2]]
    """
    raise NotImplementedError
