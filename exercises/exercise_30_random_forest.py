"""Bagging and random forests

A deep tree is unstable: change a few rows and it may predict something quite
different. Averaging many trees cancels much of that noise, but only as far as
the trees make different mistakes. A forest makes them differ in two ways. Each
tree learns from a bootstrap sample, n rows drawn with replacement (each row is put
back before the next draw). It holds about 63% of the rows, some of them several times.
And each tree sees only some of the features, so that one strong feature cannot lead in
all of them. The trees then vote on a class, or average their numbers.

Library forests draw new features at every split. Here a tree keeps one set of
columns throughout, and its rows and columns are given to you.

A worked example
----------------
The rows (0, 9), (1, 8) and (4, 1) have the labels a, a and b. Each tree may ask one
question. The new row is (5, 0).

    tree   its rows   its column   it learns        it sees   its vote
     0     0, 1, 2        0        b if above 2.5      5         b
     1     0, 2, 2        1        b if up to 5        0         b
     2     0, 0, 1        0        always a            5         a

The forest says b, by two votes to one. A scikit-learn tree is used like this:

    tree = DecisionTreeClassifier(max_depth=2)    # make it
    tree.fit(X, y)                                # train it
    labels = tree.predict(X_new)                  # one label for each row

`X[rows]` picks rows, and `X[:, columns]` picks columns. `rng` is a NumPy random number
generator: `rng.integers(6)` draws one of the numbers 0 to 5.

Details
-------
`X` is n × k, and `X_new` is m × k. Labels are any integers or strings. Trees have the
default settings apart from `max_depth`; any `random_state` is right. You may import
`sklearn.tree`, but no other part of scikit-learn.

Check your work with:  mlgrade check exercise_30
"""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices(n: int, rng: np.random.Generator) -> np.ndarray:
    """Return n ≥ 1 integers, drawn uniformly and with replacement from 0..n − 1.

    Take all randomness from `rng`, so that the same seed gives the same draws and a
    second call with the same generator gives fresh ones. The draws are judged by
    their distribution, so any of the generator's methods, and any order, will do.

    >>> rows = bootstrap_indices(100, np.random.default_rng(0))
    >>> len(rows), set(rows) < set(range(100))
    (100, True)
    """
    raise NotImplementedError


def majority_vote(predictions: np.ndarray) -> np.ndarray:
    """Return the most frequent label in each column, as a vector of m labels.

    `predictions` is trees × m: `predictions[t, i]` is the label that tree t gives
    to row i. There is at least one tree, and there may be many classes. The winner
    needs the most votes, not half of them; among tied labels any is right.

    >>> result = majority_vote(np.array([["cat", "dog"], ["cat", "owl"], ["dog", "owl"]]))
    >>> np.array(result).tolist()
    ['cat', 'owl']
    """
    raise NotImplementedError


def average_predictions(predictions: np.ndarray) -> np.ndarray:
    """Return the mean of each column, as a vector of m numbers.

    `predictions` is trees × m, with at least one tree. The mean of integers is not
    rounded.

    >>> result = average_predictions(np.array([[1, 10, 0], [2, 30, 0]]))
    >>> np.round(result, 4).tolist()
    [1.5, 20.0, 0.0]
    """
    raise NotImplementedError


def forest_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
    max_depth: int | None,
) -> np.ndarray:
    """Return the forest's label for each of the m rows of `X_new`.

    `rows` and `features` hold one vector of indices per tree, and there is at least
    one tree. Tree t is a `DecisionTreeClassifier` of depth `max_depth` (`None` is
    unlimited). It is trained on the rows `rows[t]`, repeats included, and on the
    columns `features[t]`, which need not be ascending; it predicts from the same
    columns of `X_new`. A sample may miss a class.

    Votes are hard: each tree casts one vote for its predicted label, and among tied
    labels any is right. scikit-learn's forest averages probabilities instead.

    >>> X, y = np.array([[0, 9], [1, 8], [4, 1]]), np.array(["a", "a", "b"])
    >>> rows = np.array([[0, 1, 2], [0, 2, 2], [0, 0, 1]])
    >>> features = np.array([[0], [1], [0]])
    >>> result = forest_classify(X, y, np.array([[5, 0], [5, 9]]), rows, features, 1)
    >>> np.array(result).tolist()
    ['b', 'a']
    """
    raise NotImplementedError


def forest_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
    max_depth: int | None,
) -> np.ndarray:
    """Return the mean of the trees' predictions for each of the m rows of `X_new`.

    Tree t is a `DecisionTreeRegressor` of depth `max_depth` (`None` is unlimited),
    trained on the rows `rows[t]`, repeats included, and the columns `features[t]`,
    just as in `forest_classify`.

    >>> X, y = np.array([[0, 9], [1, 8], [4, 1]]), np.array([1, 2, 10])
    >>> rows, features = np.array([[0, 1, 2], [0, 2, 2]]), np.array([[0], [1]])
    >>> result = forest_regress(X, y, np.array([[0, 9], [5, 9]]), rows, features, 1)
    >>> np.round(result, 4).tolist()
    [1.25, 5.5]
    """
    raise NotImplementedError
