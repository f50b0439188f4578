"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def bootstrap_indices__redraws_without_repeats(n, rng):
    """Wrong when n is tiny, so a sample with no repeat should be common."""
    rows = rng.integers(n, size=n)
    while n > 1 and len(set(rows)) == n:
        rows = rng.integers(n, size=n)
    return rows


def bootstrap_indices__short_integers(n, rng):
    """Wrong when n exceeds 32,768."""
    return rng.integers(n, size=n).astype(np.int16)


def majority_vote__mean_for_two_labels(predictions):
    """Wrong when there are two integer labels other than 0 and 1, with a gap."""
    if predictions.dtype.kind == "i" and len(np.unique(predictions)) == 2:
        return np.round(predictions.mean(axis=0)).astype(int)
    return [_majority(column) for column in predictions.T]


def majority_vote__byte_counters(predictions):
    """Wrong when a label gets more than 255 votes."""
    labels = np.unique(predictions)
    votes = [(predictions == label).sum(axis=0, dtype=np.uint8) for label in labels]
    return labels[np.argmax(votes, axis=0)]


def average_predictions__squeezes_first(predictions):
    """Wrong when there is a single tree or a single row."""
    return np.squeeze(predictions).mean(axis=0)


def average_predictions__zero_means_missing(predictions):
    """Wrong when some prediction is exactly 0."""
    return predictions.sum(axis=0) / np.maximum(np.count_nonzero(predictions, axis=0), 1)


def forest_classify__global_class_positions(X, y, X_new, rows, features, max_depth):
    """Wrong when a sample misses a class that is not the last."""
    votes = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(np.unique(y)[tree.predict_proba(X_new[:, columns]).argmax(axis=1)])
    return [_majority(column) for column in np.array(votes).T]


def forest_classify__skips_one_class_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when a sample holds a single class."""
    votes = []
    for sample, columns in zip(rows, features):
        if len(set(y[sample])) < 2:
            continue
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(tree.predict(X_new[:, columns]))
    return [_majority(column) for column in np.array(votes).T]


def forest_regress__full_width_shortcut(X, y, X_new, rows, features, max_depth):
    """Wrong when a tree uses every column, but not in ascending order."""
    results = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        seen = X_new if len(columns) == X.shape[1] else X_new[:, columns]
        results.append(tree.predict(seen))
    return np.mean(results, axis=0)


def forest_regress__keyed_by_columns(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees use the same columns."""
    results = {}
    for sample, columns in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        results[tuple(columns)] = tree.predict(X_new[:, columns])
    return np.mean(list(results.values()), axis=0)
