"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _f(a):
    return np.array(a, dtype=float)


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def bootstrap_indices__retry_degenerate(n, rng):
    """Wrong for a tiny n, where a sample of one repeated row is never returned."""
    rows = rng.integers(n, size=n)
    while n > 1 and len(set(rows)) == 1:
        rows = rng.integers(n, size=n)
    return rows


def bootstrap_indices__short_indices(n, rng):
    """Wrong when n exceeds 32768."""
    return rng.integers(n, size=n).astype(np.int16)


def majority_vote__binary_by_first(predictions):
    """Wrong when the first tree uses two labels and a third wins somewhere."""
    labels = np.unique(predictions[0])
    if len(labels) == 2:
        return [labels[int(np.sum(c == labels[1]) > np.sum(c == labels[0]))] for c in predictions.T]
    return [_mode(column) for column in predictions.T]


def majority_vote__abstentions(predictions):
    """Wrong when the label -1 wins a column that is not unanimous."""
    return [_mode([v for v in column.tolist() if v != -1] or column) for column in predictions.T]


def average_predictions__distinct_trees(predictions):
    """Wrong when two trees give the same predictions for all rows."""
    predictions = np.unique(predictions, axis=0)
    return predictions.mean(axis=0)


def average_predictions__consensus(predictions):
    """Wrong when the trees differ little next to the level of their predictions."""
    if np.allclose(predictions, predictions[0], rtol=1e-4):
        return _f(predictions[0])
    return predictions.mean(axis=0)


def forest_classify__skips_pure_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when trees whose sample holds one class decide the vote."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        if tree.n_classes_ == 1 and votes:
            continue
        votes.append(tree.predict(X_new[:, f]))
    return [_mode(column) for column in np.array(votes).T]


def forest_classify__finite_unlimited(X, y, X_new, rows, features, max_depth):
    """Wrong when an unlimited tree needs more than 20 levels."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth or 20, random_state=0).fit(
            X[r][:, f], y[r]
        )
        votes.append(tree.predict(X_new[:, f]))
    return [_mode(column) for column in np.array(votes).T]


def forest_regress__keyed_by_sample(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees have the same rows."""
    outputs = []
    for r, f in {tuple(r): (r, f) for r, f in zip(rows, features)}.values():
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        outputs.append(tree.predict(X_new[:, f]))
    return np.mean(outputs, axis=0)


def forest_regress__all_columns(X, y, X_new, rows, features, max_depth):
    """Wrong when a tree uses all columns in another order."""
    outputs = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        outputs.append(tree.predict(X_new if len(f) == X.shape[1] else X_new[:, f]))
    return np.mean(outputs, axis=0)
