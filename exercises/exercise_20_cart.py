"""CART and pruning

CART (classification and regression trees) asks only questions of the form "is this
feature at most t?". At each node it tries every feature and threshold, and keeps the
split whose two sides have the lowest impurity: their targets are the least mixed. For
classes, impurity is the Gini index (exercise 17) or the entropy (exercise 15). For a
numeric target it is the variance, the mean squared distance from the mean.

Left alone, a tree grows until it has memorised its training rows, even their
noise. One fix is to stop early, by limiting the depth or the size of a leaf.
The other is to grow it fully and then prune it: cut off the branches that do not
help on other rows, which were held back from training.

A *binary tree* is either a bare prediction (a leaf) or a dict with just these keys:

    {"feature": column, "threshold": t, "left": tree, "right": tree}

A row goes left when row[column] <= t, else right; columns count from 0.

A worked example
----------------
One feature x = (1, 2, 5, 8) has the numeric targets (1, 2, 10, 12). Try each
midpoint, and weight the variances of the two sides by their sizes:

    threshold   left        right        weighted variance
       1.5      1           2, 10, 12    (1·0 + 3·18.67) / 4 = 14
       3.5      1, 2        10, 12       (2·0.25 + 2·1) / 4 = 0.625
       6.5      1, 2, 10    12           (3·16.22 + 1·0) / 4 = 12.17

The root takes 3.5. With `max_depth=1` its sides are leaves, the means 1.5 and 11.
Otherwise the function calls itself on each side, with one level less to go
(`None` stays `None`). With `rows = X[:, j] <= t`, the left side is `X[rows]` and
`y[rows]`, and `~rows` picks the other rows. The majority label is the most common one.

To prune, say that three held-back rows reach a node, with the labels (a, b, b), and
that the node gets one of them wrong. The single leaf b also gets one wrong. It is no
worse and it is simpler, so it replaces the node. `isinstance(tree, dict)` tells a
node from a leaf.

Details
-------
`X` is an n × k matrix of numbers, with at most 150 rows, so plain loops are fast
enough. Class labels are any integers or strings, and keep their kind in the tree.
Where splits or majority classes tie, also up to rounding, any is right. Each node
may choose differently, also in `prune`.

Check your work with:  mlgrade check exercise_20
"""

from typing import Any

import numpy as np


def fit_cart(
    X: np.ndarray,
    y: np.ndarray,
    criterion: str,
    max_depth: int | None,
    min_samples_leaf: int,
) -> Any:
    """Return the binary tree that CART grows on the rows.

    `criterion` names the impurity I, and what a leaf predicts for its rows. Here
    p[c] is the fraction of those rows that are in class c.

        "gini"            1 − Σ p[c]²             the majority label
        "entropy"         −Σ p[c] · log₂ p[c]     the majority label
        "squared_error"   mean((y − mean(y))²)    the mean, even of integers

    At a node, the thresholds of a feature are the midpoints of its adjacent
    distinct values among the rows that reach the node. (Values are never so
    close that a midpoint rounds to one of them.) A split is allowed if it leaves
    at least `min_samples_leaf` ≥ 1 rows on each side. Take the allowed split
    with the lowest

        (n_left · I(left) + n_right · I(right)) / (n_left + n_right)

    even if it gains nothing. A feature may be used again further down.

    A node is a leaf exactly when its targets are all equal, or its depth is
    `max_depth`, or no split is allowed. The root has depth 0, so `max_depth=0`
    gives a single leaf; `None` means no limit. Keep a split even when both of
    its leaves predict the same.

    >>> X = np.array([[1], [2], [5], [8]])
    >>> tree = fit_cart(X, np.array([1, 2, 10, 12]), "squared_error", 1, 1)
    >>> tree == {"feature": 0, "threshold": 3.5, "left": 1.5, "right": 11.0}
    True
    """
    raise NotImplementedError


def cart_predict(tree: Any, X: np.ndarray) -> np.ndarray:
    """Return the prediction of a binary tree for each row of X, as a vector.

    A value equal to the threshold goes left. The tree may be a single leaf.
    Leaves hold numbers, or strings that may differ in length.

    >>> tree = {"feature": 1, "threshold": 2.0, "left": "no", "right": "yes"}
    >>> result = cart_predict(tree, np.array([[9, 1], [9, 2], [0, 3]]))
    >>> np.array(result).tolist()
    ['no', 'no', 'yes']
    """
    raise NotImplementedError


def prune(tree: Any, X: np.ndarray, y: np.ndarray) -> Any:
    """Return a classification tree pruned, bottom-up, on the rows X and labels y.

    Send the rows down the tree. At a decision node, first prune both children.
    Then count the errors, on the rows that reach the node, of

        (a) the node with its pruned children, and
        (b) one leaf with the majority label of those rows (taken from `y`).

    If (b) makes no more errors than (a), equally many included, that leaf
    replaces the node. This holds for the root too.

    A leaf keeps its label, and a node that no row reaches stays as it is. Both still
    disappear if a node above them is replaced. `tree` may be a single leaf, and `y`
    may hold labels that are not in it. Do not change `tree` itself; the result may
    share unchanged parts with it.

    >>> inner = {"feature": 0, "threshold": 6.5, "left": "b", "right": "a"}
    >>> tree = {"feature": 0, "threshold": 2.5, "left": "a", "right": inner}
    >>> pruned = prune(tree, np.array([[1], [4], [8]]), np.array(["a", "b", "b"]))
    >>> pruned == {"feature": 0, "threshold": 2.5, "left": "a", "right": "b"}
    True
    """
    raise NotImplementedError
