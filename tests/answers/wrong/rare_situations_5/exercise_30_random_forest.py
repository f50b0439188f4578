"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _tree(X, y, max_depth):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y)


def bootstrap_indices__keeps_one_out_of_bag(n, rng):
    """Wrong when n is tiny, so a draw of all different rows is likely."""
    rows = rng.integers(n, size=n)
    while n > 1 and len(set(rows)) == n:
        rows = rng.integers(n, size=n)
    return rows


def bootstrap_indices__short_integers(n, rng):
    """Wrong when n exceeds 32,768, so indices wrap around."""
    return rng.integers(n, size=n).astype(np.int16)


def majority_vote__along_axis(predictions):
    """Wrong when a later winner is a longer string than the first."""
    return np.apply_along_axis(_majority, 0, predictions)


def majority_vote__boyer_moore(predictions):
    """Wrong when the winner has no more than half of the votes."""
    winners = []
    for column in predictions.T:
        winner, lead = None, 0
        for label in column:
            if lead == 0:
                winner = label
            lead += 1 if label == winner else -1
        winners.append(winner)
    return winners


def average_predictions__squeezes_first(predictions):
    """Wrong when there is a single tree."""
    return np.squeeze(predictions).mean(axis=0)


def average_predictions__counts_nonzero(predictions):
    """Wrong when a tree predicts exactly 0."""
    return predictions.sum(axis=0) / np.maximum(np.count_nonzero(predictions, axis=0), 1)


def forest_classify__class_positions(X, y, X_new, rows, features, max_depth):
    """Wrong when a sample misses a class that is not the last."""
    votes = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(np.unique(y)[tree.predict_proba(X_new[:, columns]).argmax(axis=1)])
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_classify__skips_pure_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when samples with a single class decide the vote."""
    votes = []
    for sample, columns in zip(rows, features):
        if len(set(y[sample])) < 2:
            continue
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(tree.predict(X_new[:, columns]))
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_regress__all_columns_shortcut(X, y, X_new, rows, features, max_depth):
    """Wrong when a tree gets all the columns, in another order."""
    results = []
    for sample, columns in zip(rows, features):
        tree = _tree(X[sample][:, columns], y[sample], max_depth)
        results.append(tree.predict(X_new if len(columns) == X.shape[1] else X_new[:, columns]))
    return np.mean(results, axis=0)


def forest_regress__trees_by_columns(X, y, X_new, rows, features, max_depth):
    """Wrong when two trees get the same columns."""
    trees = {}
    for sample, columns in zip(rows, features):
        trees[tuple(columns)] = _tree(X[sample][:, columns], y[sample], max_depth)
    return np.mean([tree.predict(X_new[:, list(key)]) for key, tree in trees.items()], axis=0)
