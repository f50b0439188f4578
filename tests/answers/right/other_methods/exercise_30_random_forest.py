"""Model-written right answers that differ in their method."""

import statistics

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _tree_outputs(kind, X, y, X_new, rows, features, max_depth, seed):
    for sample, columns in zip(rows, features):
        tree = kind(max_depth=max_depth, random_state=seed)
        yield tree.fit(X[np.ix_(sample, columns)], y[sample]).predict(X_new[:, columns])


def bootstrap_indices__scaled_uniform(n, rng):
    return [int(rng.random() * n) for _ in range(n)]


def bootstrap_indices__multinomial(n, rng):
    return np.repeat(np.arange(n), rng.multinomial(n, np.full(n, 1 / n)))


def bootstrap_indices__choice(n, rng):
    return rng.choice(n, n)


def majority_vote__last_seen_wins(predictions):
    return [statistics.multimode(column)[-1] for column in predictions.T.tolist()]


def majority_vote__largest_label(predictions):
    labels = np.unique(predictions)[::-1]
    return labels[(predictions[:, :, None] == labels).sum(axis=0).argmax(axis=1)]


def majority_vote__pandas(predictions):
    return pd.DataFrame(predictions).apply(lambda votes: votes.value_counts().idxmax())


def average_predictions__running_mean(predictions):
    means = [0.0] * predictions.shape[1]
    for count, row in enumerate(predictions.tolist(), start=1):
        means = [mean + (value - mean) / count for mean, value in zip(means, row)]
    return means


def average_predictions__equal_weights(predictions):
    return np.full(len(predictions), 1 / len(predictions)) @ predictions


def average_predictions__pandas(predictions):
    return pd.DataFrame(predictions).mean()


def forest_classify__last_seen_wins(X, y, X_new, rows, features, max_depth):
    votes = _tree_outputs(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth, 42)
    return majority_vote__last_seen_wins(np.array(list(votes)))


def forest_classify__repeats_as_weights(X, y, X_new, rows, features, max_depth):
    votes = []
    for t, (sample, columns) in enumerate(zip(rows, features)):
        drawn, times = np.unique(sample, return_counts=True)
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=t)
        tree.fit(X[drawn][:, columns], y[drawn], sample_weight=times)
        votes.append(tree.predict(X_new[:, columns]))
    return majority_vote__largest_label(np.array(votes))


def forest_classify__coded_tally(X, y, X_new, rows, features, max_depth):
    labels, codes = np.unique(y, return_inverse=True)
    tally = np.zeros((len(X_new), len(labels)))
    for votes in _tree_outputs(
        DecisionTreeClassifier, X, codes, X_new, rows, features, max_depth, None
    ):
        tally[np.arange(len(X_new)), votes] += 1 / len(rows)
    return labels[tally.argmax(axis=1)]


def forest_regress__running_mean(X, y, X_new, rows, features, max_depth):
    outputs = _tree_outputs(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth, None)
    return average_predictions__running_mean(np.array(list(outputs)))


def forest_regress__repeats_as_weights(X, y, X_new, rows, features, max_depth):
    total = np.zeros(len(X_new))
    for t, (sample, columns) in enumerate(zip(rows, features)):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=t)
        tree.fit(X[:, columns], y, sample_weight=np.bincount(sample, minlength=len(X)))
        total += tree.predict(X_new[:, columns]) / len(rows)
    return total


def forest_regress__sorted_indices(X, y, X_new, rows, features, max_depth):
    rows, features = [sorted(r) for r in rows], [sorted(f) for f in features]
    outputs = _tree_outputs(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth, 7)
    return pd.DataFrame(list(outputs)).mean()
