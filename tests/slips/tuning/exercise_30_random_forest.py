import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices(n, rng):
    indices = []
    for i in range(n):
        indices.append(rng.integers(0, n))
        # slip: indices.append(rng.integers(0, n - 1))
    return np.array(indices)


def majority_vote(predictions):
    winners = []
    for j in range(predictions.shape[1]):
        labels, counts = np.unique(predictions[:, j], return_counts=True)
        winners.append(labels[np.argmax(counts)])
        # gap: winners.append(np.argmax(counts))
    return np.array(winners)


def average_predictions(predictions):
    total = np.zeros(predictions.shape[1])
    for row in predictions:
        total += row
    return total / len(predictions)


def forest_classify(X, y, X_new, rows, features, max_depth):
    votes = []
    for t in range(len(rows)):
        tree = DecisionTreeClassifier(max_depth=max_depth)
        # gap: tree = DecisionTreeClassifier()
        tree.fit(X[rows[t]][:, features[t]], y[rows[t]])
        votes.append(tree.predict(X_new[:, features[t]]))
    return majority_vote(np.array(votes))


def forest_regress(X, y, X_new, rows, features, max_depth):
    guesses = []
    for t in range(len(rows)):
        tree = DecisionTreeRegressor(max_depth=max_depth)
        tree.fit(X[rows[t]][:, features[t]], y[rows[t]])
        # gap: tree.fit(X[rows[t]][:, features[t]], y)
        guesses.append(tree.predict(X_new[:, features[t]]))
    # slip: guesses.append(tree.predict(X_new[:, features[t]]))
    return average_predictions(np.array(guesses))
