"""Choosing a model

A model's score on its own training rows is too good: 1-nearest-neighbour gets
them all right just by remembering them. An honest score comes from rows that the
model has never seen, so we hold some back as a test set, shuffling first in case
the data is sorted.

Settings such as the k of k-NN need unseen rows too, but choosing them on the
test set would use it up. Cross-validation cuts the training data into folds and
lets each fold in turn act as the test set, while the others train the
model. The mean of those scores is steadier than any one split. A grid search
does this for every combination of settings, and keeps the best.

A worked example
----------------
Five rows do not divide evenly into three folds, so the first two folds get one more.
Suppose that two values of k then have these accuracies:

    fold   test rows   training rows   k = 1   k = 3
     0       0, 1        2, 3, 4         1       1
     1       2, 3        0, 1, 4        0.5      1
     2       4           0, 1, 2, 3      1       0

    score of 1 = (1 + 0.5 + 1) / 3 ≈ 0.833
    score of 3 = (1 + 1 + 0) / 3 ≈ 0.667

So k = 1 wins. `rng.permutation(n)` gives the row numbers in a random order,
`math.ceil` rounds up, and `itertools.product(*lists)` lists all the ways to take one
value from each list.

Details
-------
`X` has n rows, and `y` holds n targets. Class labels are any integers or strings. No
split here is stratified: none tries to keep the shares of the classes.

Check your work with:  mlgrade check exercise_35
"""

import numpy as np


def train_test_split(
    X: np.ndarray,
    y: np.ndarray,
    test_size: float,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return `(X_train, X_test, y_train, y_test)`, a random split of the rows.

    The test part has ceil(n · test_size) rows, and the training part has the rest.
    You may rely on this: 0 < test_size < 1, neither part is ever empty, and
    floating-point error in the product never affects the count.

    Each row lands in exactly one part, together with its target, and all rows are
    equally likely to be tested. Shuffle in any way, but take all randomness from
    `rng`, so that the same seed gives the same split. Do not shuffle in place.
    Within a part, the rows may come in any order.

    >>> X, y = np.arange(10).reshape(5, 2), np.arange(5)
    >>> parts = train_test_split(X, y, 0.25, np.random.default_rng(0))
    >>> [len(part) for part in parts]
    [3, 2, 3, 2]
    """
    raise NotImplementedError


def k_folds(n: int, n_folds: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """Return a list of one `(train, test)` pair of index arrays per fold, in order.

    Cut 0..n − 1, unshuffled, into `n_folds` consecutive blocks, 2 ≤ n_folds ≤ n.
    Their sizes differ by at most 1, and the larger blocks come first. In pair i,
    `test` is block i and `train` is all the other indices. Both hold integers in
    ascending order.

    >>> [([*map(int, train)], [*map(int, test)]) for train, test in k_folds(5, 3)]
    [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3]), ([0, 1, 2, 3], [4])]
    """
    raise NotImplementedError


def parameter_grid(grid: dict[str, list]) -> list[dict]:
    """Return every combination of settings once, as a list of dicts in any order.

    `grid` maps one or more names to non-empty lists of distinct values, such as
    numbers, strings or `None`. A combination maps every name to one of its values,
    unchanged.

    >>> settings = parameter_grid({"k": [1, 3], "p": [2]})
    >>> settings = sorted(settings, key=lambda setting: setting["k"])
    >>> settings == [{"k": 1, "p": 2}, {"k": 3, "p": 2}]
    True
    """
    raise NotImplementedError


def choose_k(X: np.ndarray, y: np.ndarray, candidates: list[int], n_folds: int) -> int:
    """Return the k among `candidates` whose k-NN classifier cross-validates best.

    In each fold of `k_folds(n, n_folds)`, give every test row the most frequent
    label of its k nearest training rows, by Euclidean distance on `X` as it is,
    unscaled. The score of k is the plain mean of the folds' accuracies: each fold
    counts alike, whatever its size.

    Return the candidate, not its position; of equally good ones, any is right.
    There is at least one, and each lies between 1 and the size of the smallest
    training part. Ties among neighbours or votes never decide the answer.

    >>> X = np.array([[0], [10], [1], [11], [2], [3]])
    >>> result = choose_k(X, np.array(["a", "b", "a", "b", "a", "a"]), [3, 1], 3)
    >>> int(result)
    1
    """
    raise NotImplementedError
