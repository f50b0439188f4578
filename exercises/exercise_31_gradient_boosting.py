"""Gradient boosting

A forest grows its trees side by side. Boosting grows them one after another, and
each new tree learns what the model so far still gets wrong. Start from the best
constant, fit a small tree to the residuals, add a fraction of its output, and
repeat. That fraction is the learning rate: small steps need more trees, but
chase less noise.

The residuals point down the gradient of the squared error, so this is gradient
descent on the predictions themselves. The idea carries over to other losses. For
two classes the model adds up log odds, the downhill direction of the log loss is
y − p, and each leaf divides by p · (1 − p), summed over its rows, to size its step. This
is the curvature of the loss: how fast its slope changes.

A worked example
----------------
Two rows have the targets 0 and 8, so both predictions start at 4. A tree can fit two
residuals exactly, but at the rate 0.5 we add only half of what it says:

    tree   residuals   predictions afterwards
     1      −4, 4              2, 6
     2      −2, 2              1, 7

Now let the labels be 0 and 1. Both scores start at ln(0.5 / 0.5) = 0, so p is 0.5 and
y − p is (−0.5, 0.5). Each row gets a leaf of its own. For the second row:

    step = 0.5 / (0.5 · 0.5) = 2
    p = sigmoid(0 + 0.5 · 2) ≈ 0.731

`tree = DecisionTreeRegressor(max_depth=1).fit(X, residuals)` trains a tree. Then
`tree.predict(X)` gives each row's number, and `tree.apply(X)` the id of its leaf.

Details
-------
`X` is n × k, `X_new` is m × k, and `learning_rate` is positive. Every tree, in
classification too, is a `DecisionTreeRegressor` fitted on all rows, with the default
settings apart from `max_depth`; any `random_state` is right. You may import
`sklearn.tree`, but no other part of scikit-learn.

Check your work with:  mlgrade check exercise_31
"""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def boosting_step(
    X: np.ndarray,
    y: np.ndarray,
    prediction: np.ndarray,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    """Return the n training predictions after one more tree.

        new prediction = prediction + learning_rate · tree(X)

    The tree is fitted to the residuals y − prediction. `prediction` has n entries,
    may hold integers, and must stay unchanged.

    >>> X, y = np.array([[0], [1], [2]]), np.array([1, 2, 9])
    >>> result = boosting_step(X, y, np.array([4, 4, 4]), 0.5, 1)
    >>> np.round(result, 4).tolist()
    [2.75, 2.75, 6.5]
    """
    raise NotImplementedError


def boost_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    """Return the boosted prediction for each of the m rows of `X_new`.

        F(x) = mean(y) + learning_rate · Σ tree_t(x)

    Each of the `n_trees` trees is fitted to the training residuals y − F(X) that
    the mean and the trees before it leave. With `n_trees` = 0 every prediction is
    the mean.

    >>> X, y = np.array([[0], [1]]), np.array([0, 8])
    >>> result = boost_regress(X, y, np.array([[-1], [3]]), 2, 0.5, 1)
    >>> np.round(result, 4).tolist()
    [1.0, 7.0]
    """
    raise NotImplementedError


def boost_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    """Return P(class 1) for each row of `X_new`, as a vector of m entries.

    The labels are 0 and 1, and both occur. Every row's score F starts at the log
    odds ln(q / (1 − q)), where q is the fraction of ones in `y`. Then, `n_trees`
    times (perhaps 0 times):

    1. Compute p = sigmoid(F) = 1 / (1 + exp(−F)) for the training rows.
    2. Fit a regression tree to y − p.
    3. Give each leaf the Newton step Σ (y − p) / Σ p · (1 − p), both sums running
       over the training rows in that leaf. The denominator is never 0.
    4. To the score of each row, training or new, add `learning_rate` times the
       step of its leaf. A tree's `apply` method tells which leaf a row reaches.

    The answer is the sigmoid of the final scores of the new rows.

    >>> X, y = np.array([[0], [1]]), np.array([0, 1])
    >>> result = boost_classify(X, y, np.array([[-1], [3]]), 1, 0.5, 1)
    >>> np.round(result, 4).tolist()
    [0.2689, 0.7311]
    """
    raise NotImplementedError
