"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def bootstrap_indices__squeezed(n, rng):
    """Wrong when n is 1."""
    return rng.integers(n, size=(n, 1)).squeeze()


def bootstrap_indices__small_dtype(n, rng):
    """Wrong when n is above 32,768."""
    return rng.integers(n, size=n).astype(np.int16)


def majority_vote__running_lead(predictions):
    """Wrong when the winner has no more than half of the votes."""
    winners = []
    for column in predictions.T:
        leader, lead = None, 0
        for label in column:
            if lead == 0:
                leader = label
            lead += 1 if label == leader else -1
        winners.append(leader)
    return np.array(winners)


def majority_vote__byte_counts(predictions):
    """Wrong when a label gets more than 255 votes."""
    labels = np.unique(predictions)
    votes = np.zeros((len(labels), predictions.shape[1]), dtype=np.uint8)
    for row in predictions:
        votes += row == labels[:, None]
    return labels[votes.argmax(axis=0)]


def average_predictions__squeezed(predictions):
    """Wrong when there is one tree, or one row."""
    return np.squeeze(predictions).mean(axis=0)


def average_predictions__nonzero_only(predictions):
    """Wrong when some tree predicts exactly 0."""
    return predictions.sum(axis=0) / np.maximum(np.count_nonzero(predictions, axis=0), 1)


def forest_classify__class_positions(X, y, X_new, rows, features, max_depth):
    """Wrong when a sample misses a class."""
    votes = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        votes.append(np.unique(y)[tree.predict_proba(X_new[:, columns]).argmax(axis=1)])
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_classify__skips_pure_samples(X, y, X_new, rows, features, max_depth):
    """Wrong when samples that hold a single class decide the vote."""
    votes = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        if tree.n_classes_ > 1:
            votes.append(tree.predict(X_new[:, columns]))
    if not votes:
        return np.full(len(X_new), _majority(y))
    return np.array([_majority(column) for column in np.array(votes).T])


def forest_regress__buffer_like_y(X, y, X_new, rows, features, max_depth):
    """Wrong when the targets are integers."""
    outputs = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        outputs.append(tree.predict(X_new[:, columns]))
    return np.array(outputs, dtype=y.dtype).mean(axis=0)


def forest_regress__depth_cap(X, y, X_new, rows, features, max_depth):
    """Wrong when max_depth is None and a tree needs more than 20 levels."""
    outputs = []
    for sample, columns in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth or 20, random_state=0)
        tree.fit(X[sample][:, columns], y[sample])
        outputs.append(tree.predict(X_new[:, columns]))
    return np.mean(outputs, axis=0)
