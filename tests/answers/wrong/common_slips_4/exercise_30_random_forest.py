"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def bootstrap_indices__draws_without_replacement(n, rng):
    """Draws without replacement."""
    return rng.permutation(n)


def bootstrap_indices__ignores_generator(n, rng):
    """Ignores the generator."""
    return np.random.default_rng().integers(0, n, size=n)


def bootstrap_indices__never_draws_last_row(n, rng):
    """Never draws the last row."""
    return rng.integers(0, max(n - 1, 1), size=n)


def majority_vote__votes_along_rows(predictions):
    """Votes along rows."""
    return np.array([_mode(c) for c in predictions])


def majority_vote__takes_median_label(predictions):
    """Takes the median label."""
    return np.array([np.sort(c)[len(c) // 2] for c in predictions.T])


def majority_vote__truncates_strings_to_first_winner(predictions):
    """Truncates strings to the first winner."""
    return np.apply_along_axis(_mode, 0, predictions)


def average_predictions__averages_wrong_axis(predictions):
    """Averages the wrong axis."""
    return predictions.mean(axis=1)


def average_predictions__takes_median(predictions):
    """Takes the median."""
    return np.median(predictions, axis=0)


def average_predictions__keeps_integer_dtype(predictions):
    """Keeps an integer dtype."""
    return predictions.mean(axis=0).astype(predictions.dtype)


def forest_classify__ignores_depth(X, y, X_new, rows, features, max_depth):
    """Ignores the depth."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_classify__drops_repeated_rows(X, y, X_new, rows, features, max_depth):
    """Drops repeated rows."""
    votes = []
    for r, f in zip(rows, features):
        r = np.unique(r)
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_classify__sorts_columns_only_for_training(X, y, X_new, rows, features, max_depth):
    """Sorts the columns only for training."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(
            X[r][:, np.sort(f)], y[r]
        )
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(c) for c in np.array(votes).T])


def forest_regress__trains_on_all_rows(X, y, X_new, rows, features, max_depth):
    """Trains on all rows."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[:, f], y)
        votes.append(tree.predict(X_new[:, f]))
    return np.mean(votes, axis=0)


def forest_regress__takes_median_of_trees(X, y, X_new, rows, features, max_depth):
    """Takes the median of the trees."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.median(votes, axis=0)


def forest_regress__replaces_unlimited_depth_by_five(X, y, X_new, rows, features, max_depth):
    """Replaces unlimited depth by five."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth or 5, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.mean(votes, axis=0)
