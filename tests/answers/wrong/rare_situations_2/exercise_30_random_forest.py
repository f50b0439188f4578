"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def bootstrap_indices__short_indices(n, rng):
    """Wrong when n is above 32768."""
    return rng.integers(0, n, size=n).astype(np.int16)


def bootstrap_indices__redraw_degenerate(n, rng):
    """Wrong when n is tiny, as a sample of one repeated row is drawn again."""
    rows = rng.integers(0, n, size=n)
    while n > 1 and len(set(rows)) == 1:
        rows = rng.integers(0, n, size=n)
    return rows


def majority_vote__byte_votes(predictions):
    """Wrong when a label gets more than 255 votes."""
    labels = np.unique(predictions)
    votes = [(predictions == c).sum(axis=0, dtype=np.uint8) for c in labels]
    return labels[np.argmax(votes, axis=0)]


def majority_vote__binary_by_mean(predictions):
    """Wrong when the labels are -1, 0 and 1."""
    if predictions.dtype.kind == "i" and predictions.max() == 1:
        return (predictions.mean(axis=0) > 0.5).astype(int)
    return np.array([_mode(column) for column in predictions.T])


def average_predictions__running_total(predictions):
    """Wrong when a sum overflows a small integer type."""
    return sum(predictions) / len(predictions)


def average_predictions__agreeing_trees(predictions):
    """Wrong when the trees differ little beside their level."""
    if np.allclose(predictions, predictions[0]):
        return predictions[0].astype(float)
    return predictions.mean(axis=0)


def forest_classify__one_class_skipped(X, y, X_new, rows, features, max_depth):
    """Wrong when samples that hold a single class would decide the vote."""
    votes = []
    for r, f in zip(rows, features):
        if votes and len(set(y[r])) == 1:
            continue
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        votes.append(tree.fit(X[r][:, f], y[r]).predict(X_new[:, f]))
    return np.array([_mode(column) for column in np.array(votes).T])


def forest_classify__none_is_twenty(X, y, X_new, rows, features, max_depth):
    """Wrong when an unlimited tree is deeper than 20."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth or 20, random_state=0)
        votes.append(tree.fit(X[r][:, f], y[r]).predict(X_new[:, f]))
    return np.array([_mode(column) for column in np.array(votes).T])


def forest_regress__keyed_by_sample(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees have the same rows."""
    out = []
    for r, f in {tuple(r): (r, f) for r, f in zip(rows, features)}.values():
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        out.append(tree.fit(X[r][:, f], y[r]).predict(X_new[:, f]))
    return np.mean(out, axis=0)


def forest_regress__stumpless_skipped(X, y, X_new, rows, features, max_depth):
    """Wrong when a later sample has a constant target."""
    out = []
    for r, f in zip(rows, features):
        if out and np.ptp(y[r]) == 0:
            continue
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        out.append(tree.fit(X[r][:, f], y[r]).predict(X_new[:, f]))
    return np.mean(out, axis=0)
