"""Model-written answers that are wrong only in a rare situation."""

from collections import Counter

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def _tree(X, y, max_depth):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y)


def bootstrap_indices__redraw_until_out_of_bag(n, rng):
    """Wrong when n is so small that a draw often holds every row."""
    rows = rng.integers(n, size=n)
    while n > 1 and len(set(rows)) == n:  # keep at least one row out of the bag
        rows = rng.integers(n, size=n)
    return rows


def bootstrap_indices__small_index_type(n, rng):
    """Wrong when n is above 32,768."""
    return rng.integers(n, size=n, dtype=np.int16)


def majority_vote__squeeze_first(predictions):
    """Wrong when there is a single tree or a single row."""
    return np.array([_majority(column) for column in np.squeeze(predictions).T])


def majority_vote__binary_by_rounding(predictions):
    """Wrong when the labels are two neighbouring integers other than 0 and 1."""
    if predictions.dtype.kind == "i" and np.ptp(predictions) == 1:
        return (predictions.mean(axis=0) > 0.5).astype(int)
    return np.array([_majority(column) for column in predictions.T])


def average_predictions__zero_is_no_vote(predictions):
    """Wrong when a tree predicts exactly 0."""
    return predictions.sum(axis=0) / np.maximum(np.count_nonzero(predictions, axis=0), 1)


def average_predictions__unanimous_shortcut(predictions):
    """Wrong when the trees differ little relative to large predictions."""
    if np.allclose(predictions, predictions[0]):
        return predictions[0].astype(float)
    return predictions.mean(axis=0)


def forest_classify__skip_one_class_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when some samples hold a single class."""
    votes = []
    for sample, columns in zip(rows, features):
        if len(set(y[sample])) == 1:
            continue
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(tree.predict(X_new[:, columns]))
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_classify__unlimited_is_twenty(X, y, X_new, rows, features, max_depth):
    """Wrong when an unlimited tree needs more than 20 levels."""
    votes = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth or 20, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(tree.predict(X_new[:, columns]))
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_regress__all_columns_shortcut(X, y, X_new, rows, features, max_depth):
    """Wrong when a tree uses every column in another order."""
    results = []
    for sample, columns in zip(rows, features):
        tree = _tree(X[sample][:, columns], y[sample], max_depth)
        part = X_new if len(columns) == X.shape[1] else X_new[:, columns]
        results.append(tree.predict(part))
    return np.mean(results, axis=0)


def forest_regress__trees_keyed_by_sample(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees have the same rows and different columns."""
    results = []
    for sample, columns in {tuple(r): (r, c) for r, c in zip(rows, features)}.values():
        tree = _tree(X[sample][:, columns], y[sample], max_depth)
        results.append(tree.predict(X_new[:, columns]))
    return np.mean(results, axis=0)
