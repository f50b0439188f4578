"""Growing a decision tree

ID3 grows a tree from the top. It picks the attribute that best separates the
classes, gives each of its values a branch, and does the same again with the
rows of each branch, until there is nothing left to separate or to ask.

The method is greedy: it never looks ahead and never takes a choice back. So a
gain of zero is no reason to stop. Say that the class is "yes" when exactly one of two
switches is on (this is called XOR). Neither switch helps alone, but together they
decide every row.

A *category tree* is either a bare label (a leaf) or a dict with just these keys:

    {"attribute": column, "branches": {value: tree, ...}, "default": label}

`column` is an index, from 0, into the columns of the original X, at every depth.
`default` is the majority class of the training rows that reach the node.

A worked example
----------------
Four days, and whether we went out:

    column 0   column 1   label
    sun        calm       yes
    sun        wind       yes
    rain       calm       yes
    rain       wind       no

Both columns gain the same, so either will do. Take column 0. The two sun rows share
a label, so that branch is the leaf "yes". The rain rows differ, so we grow a tree on
these two rows alone, and there only column 1 varies:

    {"attribute": 0, "default": "yes", "branches": {
        "sun": "yes",
        "rain": {"attribute": 1, "default": "no",
                 "branches": {"calm": "yes", "wind": "no"}}}}

So the function calls itself, once for each branch. With `rows = X[:, j] == value`,
that branch gets `X[rows]` and `y[rows]`: fewer rows, but all the columns.
`isinstance(tree, dict)` tells a node from a leaf.

Details
-------
`X` is an n × k matrix of categories, and `y` holds n labels. Both are any integers
or strings, and keep their kind in the tree: 3 does not become "3". Where attributes
or majority classes tie, also up to rounding, any is right. Each node may choose
differently.

Check your work with:  mlgrade check exercise_19
"""

from typing import Any

import numpy as np


def fit_id3(X: np.ndarray, y: np.ndarray, measure: str) -> Any:
    """Return the category tree that ID3 grows on the rows.

    At each node, looking only at the rows that reach it:

    1. The candidates are the columns that vary among these rows. So no column
       is used twice on a path, though separate branches may use the same one.
    2. If the rows share one label, or there is no candidate, the node is a leaf:
       their majority label. The whole tree may be one leaf.
    3. Otherwise split on the candidate with the highest score, even if that is
       0, with one branch for each value present among these rows, and no other.

    `measure` is "gain", "gain_ratio" or "gini" (the reduction), as in exercise 18.

    >>> X = np.array([["a", "p"], ["a", "q"], ["b", "p"]])
    >>> tree = fit_id3(X, np.array([3, 7, 3]), "gain")
    >>> tree == {"attribute": 1, "branches": {"p": 3, "q": 7}, "default": 3}
    True
    """
    raise NotImplementedError


def tree_predict(tree: Any, X: np.ndarray) -> np.ndarray:
    """Return the label that a category tree gives each row of X, as a vector.

    From the root, follow the branch for the row's value in the node's column
    until you reach a leaf. If a node has no branch for the value, the answer is
    the `default` of that node, not of the root. The tree may be a single leaf.
    String labels may differ in length.

    >>> tree = {"attribute": 0, "branches": {"a": 3, "b": 7}, "default": 7}
    >>> result = tree_predict(tree, np.array([["b"], ["a"], ["new"]]))
    >>> np.array(result).tolist()
    [7, 3, 7]
    """
    raise NotImplementedError
