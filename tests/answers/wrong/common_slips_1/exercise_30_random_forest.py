"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _trees(kind, X, y, X_new, rows, features, depth, bug):
    out = []
    for r, f in zip(rows, features, strict=True):
        r = {"unique_rows": np.unique(r), "all_rows": np.arange(len(y))}.get(bug, r)
        f = np.arange(X.shape[1]) if bug == "all_features" else f
        tree = kind(max_depth=None if bug == "ignores_depth" else depth, random_state=0)
        tree.fit(X[r][:, f], y[r])
        new = X_new[:, np.sort(f) if bug == "sorted_columns" else f]
        if bug == "soft_votes":
            out.append(tree.predict_proba(new) @ (tree.classes_[:, None] == np.unique(y)))
        else:
            out.append(tree.predict(new))
    return np.array(out)


def _classifier(**settings):
    return DecisionTreeClassifier(**settings)


def _regressor(**settings):
    return DecisionTreeRegressor(**settings)


def bootstrap_indices__no_replacement(n, rng):
    """Draws without replacement."""
    return rng.permutation(n)


def bootstrap_indices__fixed_seed(n, rng):
    """Ignores the given generator."""
    return np.random.default_rng(0).integers(0, n, size=n)


def bootstrap_indices__unique(n, rng):
    """Removes the repeats."""
    return np.unique(rng.integers(0, n, size=n))


def bootstrap_indices__never_last(n, rng):
    """Never draws the last row."""
    return rng.integers(0, max(n - 1, 1), size=n)


def bootstrap_indices__rounded_uniform(n, rng):
    """Rounds uniform numbers, so the ends are rarer."""
    return np.rint(rng.uniform(0, n - 1, n)).astype(int)


def majority_vote__wrong_axis(predictions):
    """Votes within each tree."""
    return np.array([_majority(v) for v in predictions])


def majority_vote__largest_label(predictions):
    """Takes the largest label."""
    return np.array([max(v) for v in predictions.T])


def majority_vote__class_index(predictions):
    """Returns the position of the label."""
    return np.array([np.unique(v, return_counts=True)[1].argmax() for v in predictions.T])


def majority_vote__median(predictions):
    """Takes the middle label."""
    return np.array([np.sort(v)[len(v) // 2] for v in predictions.T])


def majority_vote__needs_half(predictions):
    """Follows the first tree unless a label has over half."""
    return np.array(
        [_majority(v) if np.mean(v == _majority(v)) > 0.5 else v[0] for v in predictions.T]
    )


def average_predictions__wrong_axis(predictions):
    """Averages within each tree."""
    return predictions.mean(1)


def average_predictions__median(predictions):
    """Takes the median."""
    return np.median(predictions, axis=0)


def average_predictions__wrong_count(predictions):
    """Divides by the number of rows."""
    return predictions.sum(0) / predictions.shape[1]


def average_predictions__integer_result(predictions):
    """Keeps the dtype of the predictions."""
    return predictions.mean(0).astype(predictions.dtype)


def average_predictions__squeezed(predictions):
    """Squeezes a single mean into a scalar."""
    return predictions.mean(0).squeeze()


def forest_classify__all_rows(X, y, X_new, rows, features, max_depth):
    """Trains every tree on all rows."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "all_rows")
    return np.array([_majority(v) for v in votes.T])


def forest_classify__all_features(X, y, X_new, rows, features, max_depth):
    """Trains every tree on all columns."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "all_features")
    return np.array([_majority(v) for v in votes.T])


def forest_classify__ignores_depth(X, y, X_new, rows, features, max_depth):
    """Does not limit the depth."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "ignores_depth")
    return np.array([_majority(v) for v in votes.T])


def forest_classify__unique_rows(X, y, X_new, rows, features, max_depth):
    """Removes repeated rows."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "unique_rows")
    return np.array([_majority(v) for v in votes.T])


def forest_classify__sorted_columns(X, y, X_new, rows, features, max_depth):
    """Sorts the columns when predicting only."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "sorted_columns")
    return np.array([_majority(v) for v in votes.T])


def forest_classify__soft_votes(X, y, X_new, rows, features, max_depth):
    """Averages probabilities."""
    votes = _trees(_classifier, X, y, X_new, rows, features, max_depth, "soft_votes")
    return np.unique(y)[votes.mean(0).argmax(1)]


def forest_regress__all_rows(X, y, X_new, rows, features, max_depth):
    """Trains every tree on all rows."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, "all_rows").mean(0)


def forest_regress__all_features(X, y, X_new, rows, features, max_depth):
    """Trains every tree on all columns."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, "all_features").mean(0)


def forest_regress__ignores_depth(X, y, X_new, rows, features, max_depth):
    """Does not limit the depth."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, "ignores_depth").mean(0)


def forest_regress__unique_rows(X, y, X_new, rows, features, max_depth):
    """Removes repeated rows."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, "unique_rows").mean(0)


def forest_regress__sorted_columns(X, y, X_new, rows, features, max_depth):
    """Sorts the columns when predicting only."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, "sorted_columns").mean(0)


def forest_regress__integer_result(X, y, X_new, rows, features, max_depth):
    """Stores the means in the dtype of y."""
    return _trees(_regressor, X, y, X_new, rows, features, max_depth, None).mean(0).astype(y.dtype)
