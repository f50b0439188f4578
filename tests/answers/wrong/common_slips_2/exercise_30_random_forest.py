"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def bootstrap_indices__permutation(n, rng):
    """Draws without replacement."""
    return rng.permutation(n)


def bootstrap_indices__never_last(n, rng):
    """Never draws the last row."""
    return rng.integers(0, max(n - 1, 1), size=n)


def bootstrap_indices__rounded_uniform(n, rng):
    """Rounds uniform numbers, halving the chances of both ends."""
    return np.rint(rng.uniform(0, n - 1, n)).astype(int)


def majority_vote__per_tree(predictions):
    """Votes along the wrong axis."""
    return np.array([_mode(c) for c in predictions])


def majority_vote__median(predictions):
    """Takes the middle label."""
    return np.array([np.sort(c)[len(c) // 2] for c in predictions.T])


def majority_vote__bincount(predictions):
    """Counts integer labels with bincount, which fails on negatives."""
    return np.array(
        [np.bincount(c).argmax() if c.dtype.kind == "i" else _mode(c) for c in predictions.T]
    )


def average_predictions__wrong_divisor(predictions):
    """Divides by the number of rows predicted."""
    return predictions.sum(axis=0) / predictions.shape[1]


def average_predictions__median(predictions):
    """Takes the median."""
    return np.median(predictions, axis=0)


def average_predictions__accumulates_in_first(predictions):
    """Accumulates into the caller's first row."""
    total = predictions[0]
    for row in predictions[1:]:
        total += row
    return total / len(predictions)


def forest_classify__no_depth(X, y, X_new, rows, features, max_depth):
    """Ignores max_depth."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_classify__drops_repeats(X, y, X_new, rows, features, max_depth):
    """Drops repeated rows."""
    votes = []
    for r, f in zip(rows, features):
        r = np.unique(r)
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_classify__sorted_columns(X, y, X_new, rows, features, max_depth):
    """Sorts the columns for prediction only."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, np.sort(f)]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_regress__all_rows(X, y, X_new, rows, features, max_depth):
    """Trains on all rows."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[:, f], y)
        votes.append(tree.predict(X_new[:, f]))
    return np.mean(votes, axis=0)


def forest_regress__median(X, y, X_new, rows, features, max_depth):
    """Takes the median of the trees."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.median(votes, axis=0)


def forest_regress__none_is_five(X, y, X_new, rows, features, max_depth):
    """Replaces unlimited depth with 5."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth or 5, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.mean(votes, axis=0)
