"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def bootstrap_indices__needs_out_of_bag(n, rng):
    """Wrong when n is 2 or 3, where a sample often holds every row."""
    rows = rng.integers(0, n, n)
    while n > 1 and len(set(rows)) == n:
        rows = rng.integers(0, n, n)
    return rows


def bootstrap_indices__redraws_degenerate(n, rng):
    """Wrong when n is so small that one row may be drawn every time."""
    rows = rng.integers(0, n, n)
    while n > 1 and len(set(rows)) == 1:
        rows = rng.integers(0, n, n)
    return rows


def majority_vote__median_of_binary(predictions):
    """Wrong when the labels are -1, 0 and 1 and none has half the votes."""
    if predictions.dtype.kind == "i" and np.abs(predictions).max() <= 1:
        return np.sort(predictions, axis=0)[len(predictions) // 2]
    return np.array([_mode(column) for column in predictions.T])


def majority_vote__shrinking_strings(predictions):
    """Wrong when the first winner is shorter than a later one."""
    return np.apply_along_axis(_mode, 0, predictions)


def average_predictions__distinct_trees(predictions):
    """Wrong when two trees give identical predictions."""
    predictions = np.unique(predictions, axis=0)
    return predictions.mean(axis=0)


def average_predictions__unfitted_trees(predictions):
    """Wrong when a tree predicts 0 for every row."""
    if predictions.any():
        predictions = predictions[predictions.any(axis=1)]
    return predictions.mean(axis=0)


def forest_classify__skips_pure_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when a sample holds a single class."""
    votes = []
    for r, f in zip(rows, features):
        if len(set(y[r])) == 1 and any(len(set(y[s])) > 1 for s in rows):
            continue
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(column) for column in np.array(votes).T])


def forest_classify__all_columns_unordered(X, y, X_new, rows, features, max_depth):
    """Wrong when a tree uses all columns, in another order."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new if len(f) == X.shape[1] else X_new[:, f]))
    return np.array([_mode(column) for column in np.array(votes).T])


def forest_regress__cached_by_row_set(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees share columns and rows, with different repeats."""
    out, cache = [], {}
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        out.append(cache.setdefault((frozenset(r), tuple(f)), tree.predict(X_new[:, f])))
    return np.mean(out, axis=0)


def forest_regress__unlimited_is_ten(X, y, X_new, rows, features, max_depth):
    """Wrong when an unlimited tree is deeper than 10."""
    out = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth or 10, random_state=0).fit(
            X[r][:, f], y[r]
        )
        out.append(tree.predict(X_new[:, f]))
    return np.mean(out, axis=0)
