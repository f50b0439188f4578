"""Model-written wrong answers, written from the curriculum alone."""

from collections import Counter

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _vote(predictions):
    return np.array([Counter(column).most_common(1)[0][0] for column in np.transpose(predictions)])


def _predict(kind, X, y, X_new, rows, columns, max_depth):
    tree = kind(max_depth=max_depth, random_state=0).fit(X[rows][:, columns], y[rows])
    return tree.predict(X_new[:, columns])


def bootstrap_indices__rounded_uniform(n, rng):
    """Rounds uniform numbers, so the first and last rows are drawn half as often."""
    return np.rint(rng.uniform(0, n - 1, size=n)).astype(int)


def bootstrap_indices__wants_a_row_left_out(n, rng):
    """Redraws when no row is out of the bag; the distribution is wrong for small n."""
    for _ in range(100):
        indices = rng.integers(0, n, size=n)
        if len(set(indices)) < n:
            break
    return indices


def majority_vote__running_candidate(predictions):
    """Uses the Boyer-Moore vote, which can miss a winner that has at most half the votes."""
    result = []
    for column in np.transpose(predictions):
        candidate, lead = None, 0
        for label in column:
            if lead == 0:
                candidate = label
            lead += 1 if label == candidate else -1
        result.append(candidate)
    return np.array(result)


def majority_vote__classes_from_first_tree(predictions):
    """Takes the classes from the first tree, so a label it never predicts cannot win."""
    predictions = np.asarray(predictions)
    labels = np.unique(predictions[0])
    return labels[np.argmax([(predictions == c).sum(axis=0) for c in labels], axis=0)]


def average_predictions__single_tree_squeezed(predictions):
    """Squeezes before averaging; one tree or one row gives a single number."""
    return np.squeeze(predictions).mean(axis=0)


def average_predictions__accumulates_in_first_row(predictions):
    """Sums into a view of the first tree's row, which changes a float argument."""
    total = np.asarray(predictions[0], dtype=float)
    for row in predictions[1:]:
        total += row
    return total / len(predictions)


def forest_classify__skips_one_class_samples(X, y, X_new, rows, features, max_depth):
    """Leaves out trees whose sample holds one class, although their votes count."""
    pairs = list(zip(rows, features))
    useful = [(r, f) for r, f in pairs if len(set(y[r])) > 1] or pairs
    kind = DecisionTreeClassifier
    return _vote([_predict(kind, X, y, X_new, r, f, max_depth) for r, f in useful])


def forest_classify__local_class_numbers(X, y, X_new, rows, features, max_depth):
    """Reads each tree's argmax as a global class; wrong when a sample lacks a class."""
    votes = []
    for r, f in zip(rows, features):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=0).fit(X[r][:, f], y[r])
        votes.append(np.unique(y)[tree.predict_proba(X_new[:, f]).argmax(axis=1)])
    return _vote(votes)


def forest_regress__table_in_target_dtype(X, y, X_new, rows, features, max_depth):
    """Stores the trees' predictions in y's dtype, truncating them for integer targets."""
    table = np.empty((len(rows), len(X_new)), dtype=y.dtype)
    for t, (r, f) in enumerate(zip(rows, features)):
        table[t] = _predict(DecisionTreeRegressor, X, y, X_new, r, f, max_depth)
    return table.mean(axis=0)


def forest_regress__trees_keyed_by_columns(X, y, X_new, rows, features, max_depth):
    """Keeps trees in a dict keyed by their columns; trees with the same columns collapse."""
    table = {}
    for r, f in zip(rows, features):
        table[tuple(f)] = _predict(DecisionTreeRegressor, X, y, X_new, r, f, max_depth)
    return np.mean(list(table.values()), axis=0)
