"""Model-written right answers, written from the curriculum alone."""

import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices__floor_of_uniforms(n, rng):
    return [int(rng.random() * n) for _ in range(n)]


def bootstrap_indices__pandas_sample(n, rng):
    return pd.Series(range(n)).sample(frac=1, replace=True, random_state=rng)


def bootstrap_indices__shuffled_multinomial(n, rng):
    counts = rng.multinomial(n, np.full(n, 1 / n))
    return rng.permutation(np.repeat(np.arange(n), counts))


def majority_vote__counter_first_seen(predictions):
    return [Counter(votes).most_common(1)[0][0] for votes in zip(*predictions)]


def majority_vote__pandas_mode(predictions):
    # Ties pad the table with NaN, so whole-number labels may come back as floats.
    return pd.DataFrame(predictions).mode().iloc[0]


def majority_vote__largest_label_wins(predictions):
    return tuple(max(statistics.multimode(votes)) for votes in zip(*predictions))


def average_predictions__plain_lists(predictions):
    return [statistics.fmean(values) for values in zip(*predictions)]


def average_predictions__series(predictions):
    return pd.DataFrame(predictions).mean()


def average_predictions__running_mean(predictions):
    mean = np.zeros(len(predictions[0]))
    for count, values in enumerate(predictions, start=1):
        mean += (values - mean) / count
    return mean


def _frame_forest(kind, X, y, X_new, rows, features, max_depth):
    frame, new = pd.DataFrame(X).add_prefix("x"), pd.DataFrame(X_new).add_prefix("x")
    target = pd.Series(y)
    outputs = []
    for t, (picked, columns) in enumerate(zip(rows, features)):
        picked, columns = list(picked), list(columns)
        tree = kind(max_depth=max_depth, random_state=1000 + t)
        tree.fit(frame.iloc[picked, columns].to_numpy(), target.iloc[picked])
        outputs.append(tree.predict(new.iloc[:, columns].to_numpy()))
    return outputs


def _weighted_forest(kind, X, y, X_new, rows, features, max_depth):
    """A row drawn three times is a row of weight 3."""
    outputs = []
    for picked, columns in zip(rows, features):
        distinct, counts = np.unique(picked, return_counts=True)
        columns = sorted(columns)
        tree = kind(max_depth=max_depth, random_state=42)
        tree.fit(X[distinct][:, columns], y[distinct], sample_weight=counts)
        outputs.append(tree.predict(X_new[:, columns]))
    return outputs


def _list_forest(kind, X, y, X_new, rows, features, max_depth):
    outputs = []
    for t in range(len(rows)):
        sample = [[X[i][j] for j in features[t]] for i in rows[t]]
        tree = kind(max_depth=max_depth).fit(sample, [y[i] for i in rows[t]])
        outputs.append(tree.predict([[row[j] for j in features[t]] for row in X_new]).tolist())
    return outputs


def forest_classify__pandas_seed_per_tree(X, y, X_new, rows, features, max_depth):
    votes = _frame_forest(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth)
    return majority_vote__pandas_mode(np.array(votes))


def forest_classify__sample_weights(X, y, X_new, rows, features, max_depth):
    votes = _weighted_forest(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth)
    return majority_vote__largest_label_wins(votes)


def forest_classify__lists_unseeded(X, y, X_new, rows, features, max_depth):
    votes = _list_forest(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth)
    return majority_vote__counter_first_seen(votes)


def forest_regress__pandas_seed_per_tree(X, y, X_new, rows, features, max_depth):
    outputs = _frame_forest(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth)
    return average_predictions__series(outputs)


def forest_regress__sample_weights(X, y, X_new, rows, features, max_depth):
    outputs = _weighted_forest(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth)
    return average_predictions__running_mean(outputs)


def forest_regress__lists_unseeded(X, y, X_new, rows, features, max_depth):
    outputs = _list_forest(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth)
    return average_predictions__plain_lists(outputs)
