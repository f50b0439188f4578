"""Choosing the best split

A tree grows by trying every split it is allowed and keeping the best. What is
allowed depends on the data. A categorical attribute can get one branch per
value, and then the only choice is which attribute to take.

A numeric feature is cut at a threshold. All thresholds between the same two
neighbouring values split the rows alike, so it is enough to try the midpoints.
And if a categorical attribute must be cut in two, its values are put into two
groups. Even ten values allow only 511 such splits, few enough to try them all.

The weighted Gini of a two-way split is, with Gini as in exercise 17,

    (n_left · Gini(left labels) + n_right · Gini(right labels)) / n

A worked example
----------------
The values x = (1, 2, 2, 5, 8) have the labels (3, 3, 3, 7, 7).

    threshold   left labels   right labels   weighted Gini
       1.5      3             3, 3, 7, 7     (1·0 + 4·0.5) / 5 = 0.4
       3.5      3, 3, 3       7, 7           (3·0 + 2·0) / 5 = 0
       6.5      3, 3, 3, 7    7              (4·0.375 + 1·0) / 5 = 0.3

So 3.5 is best. `itertools.combinations(values, size)` lists the groups of one size.
To use your earlier work, copy it here, or import it: `from exercise_17_gini import gini`.

Details
-------
`y` holds n labels, of any number of classes, even one. Categories and labels are any
integers or strings. Where several answers are equally good, any is right, even if
none improves on not splitting. Scores that differ only by rounding count as equal.

Check your work with:  mlgrade check exercise_18
"""

import numpy as np


def best_attribute(X: np.ndarray, y: np.ndarray, measure: str) -> int:
    """Return the index, from 0, of the column of X with the highest score.

    X is an n × k matrix of categories, n ≥ 1 and k ≥ 1. A column splits the
    rows into one part per value. `measure` is always one of:

        "gain"         the information gain of exercise 15
        "gain_ratio"   the gain ratio of exercise 16
        "gini"         the Gini reduction of exercise 17

    Every column competes. A constant one scores 0 under all three measures.

    >>> X = np.array([["a", "p"], ["a", "q"], ["b", "p"], ["b", "q"]])
    >>> int(best_attribute(X, np.array([3, 7, 3, 7]), "gain"))
    1
    """
    raise NotImplementedError


def best_split_point(x: np.ndarray, y: np.ndarray) -> float:
    """Return the threshold t on x whose split has the lowest weighted Gini.

    Rows with x <= t go left. The candidates are the midpoints (a + b) / 2 of
    adjacent distinct values a < b of x, and the answer must be one of them.

    `x` holds n integers or floats, unsorted and perhaps repeated, with two or
    more distinct values. These are never so close that a midpoint rounds to one
    of them. The midpoint of two integers need not be an integer.

    >>> result = best_split_point(np.array([5, 1, 2, 8, 2]), np.array([7, 3, 3, 7, 3]))
    >>> round(float(result), 4)
    3.5
    """
    raise NotImplementedError


def best_subset(attribute: np.ndarray, y: np.ndarray) -> list:
    """Return the values on one side of the split with the lowest weighted Gini.

    Rows whose value is in the subset go to one side, all others to the other.
    Neither side may be empty, and both may hold several values. `attribute` is
    a vector of n categories with two to ten distinct values.

    Return the values of either side, each once and in any order, as a list, a
    set or an array.

    >>> side = best_subset(np.array(["a", "b", "c", "d"]), np.array([3, 7, 3, 7]))
    >>> sorted(side) in (["a", "c"], ["b", "d"])
    True
    """
    raise NotImplementedError
