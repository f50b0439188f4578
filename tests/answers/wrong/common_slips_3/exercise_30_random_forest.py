"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def bootstrap_indices__never_last(n, rng):
    """Never draws the last row."""
    return rng.integers(0, max(n - 1, 1), size=n)


def bootstrap_indices__fresh_generator(n, rng):
    """Draws from a new unseeded generator."""
    return np.random.default_rng().integers(0, n, size=n)


def bootstrap_indices__rounded_uniform(n, rng):
    """Rounds uniform draws, halving the chance of the end rows."""
    return np.rint(rng.uniform(0, n - 1, n)).astype(int)


def majority_vote__middle_label(predictions):
    """Takes the middle of the sorted votes."""
    return np.array([np.sort(votes)[len(votes) // 2] for votes in predictions.T])


def majority_vote__wrong_axis(predictions):
    """Votes along the rows."""
    return np.array([_mode(votes) for votes in predictions])


def majority_vote__needs_half(predictions):
    """Falls back on the first tree when no label has over half."""
    return np.array(
        [_mode(votes) if _shares(votes).max() > 0.5 else votes[0] for votes in predictions.T]
    )


def average_predictions__median(predictions):
    """Takes the median."""
    return np.median(predictions, axis=0)


def average_predictions__divides_by_rows(predictions):
    """Divides by the number of columns."""
    return predictions.sum(axis=0) / predictions.shape[1]


def average_predictions__squeezes_first(predictions):
    """Squeezes first, so a single tree is averaged over its rows."""
    return np.squeeze(predictions).mean(axis=0)


def forest_classify__ignores_depth(X, y, X_new, rows, features, max_depth):
    """Grows the trees without limit."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(random_state=0).fit(X[r][:, f], y[r])
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(v) for v in np.array(votes).T])


def forest_classify__drops_repeats(X, y, X_new, rows, features, max_depth):
    """Trains on each drawn row once."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(
            X[np.unique(r)][:, f], y[np.unique(r)]
        )
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(v) for v in np.array(votes).T])


def forest_classify__sorted_training_columns(X, y, X_new, rows, features, max_depth):
    """Trains on sorted columns but predicts on the given order."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(
            X[r][:, np.sort(f)], y[r]
        )
        votes.append(tree.predict(X_new[:, f]))
    return np.array([_mode(v) for v in np.array(votes).T])


def forest_regress__all_features(X, y, X_new, rows, features, max_depth):
    """Gives every tree all columns."""
    out = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r], y[r])
        out.append(tree.predict(X_new))
    return np.mean(out, axis=0)


def forest_regress__all_rows(X, y, X_new, rows, features, max_depth):
    """Gives every tree all rows."""
    out = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[:, f], y)
        out.append(tree.predict(X_new[:, f]))
    return np.mean(out, axis=0)


def forest_regress__dtype_of_y(X, y, X_new, rows, features, max_depth):
    """Stores the trees' predictions in the dtype of y."""
    out = []
    for r, f in zip(rows, features):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        out.append(tree.predict(X_new[:, f]))
    return np.mean(np.array(out, dtype=y.dtype), axis=0)
