"""Model-written right answers that differ in their method."""

import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.linear_model import ElasticNet, Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _tree(X, y, depth):
    return DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)


def depth_curve__shares_added(X, y, X_val, y_val, depths):
    curves = [[], []]
    for depth in depths:
        tree = _tree(X, y, depth)
        for curve, rows, truth in zip(curves, (X, X_val), (y, y_val)):
            curve.append(sum(1 / len(truth) for a, b in zip(tree.predict(rows), truth) if a == b))
    return curves


def depth_curve__error_matrix(X, y, X_val, y_val, depths):
    both, truth = np.vstack([X, X_val]), np.concatenate([y, y_val])
    wrong = np.array([_tree(X, y, depth).predict(both) != truth for depth in depths])
    return 1 - np.array([wrong[:, : len(y)].mean(axis=1), wrong[:, len(y) :].mean(axis=1)])


def depth_curve__zipped_scores(X, y, X_val, y_val, depths):
    trees = [_tree(X, y, depth) for depth in depths]
    return tuple(zip(*[(tree.score(X, y), tree.score(X_val, y_val)) for tree in trees]))


def bias_variance__statistics(predictions, truth):
    columns = predictions.T.tolist()
    bias = statistics.fmean((statistics.fmean(c) - t) ** 2 for c, t in zip(columns, truth))
    return [bias, statistics.fmean(map(statistics.pvariance, columns))]


def bias_variance__raw_moments(predictions, truth):
    average = predictions.mean(axis=0)
    return np.mean((average - truth) ** 2), np.mean(predictions**2.0) - np.mean(average**2)


def bias_variance__error_minus_bias(predictions, truth):
    errors = predictions - truth
    bias = np.mean(errors.mean(axis=0) ** 2)
    return np.array([bias, np.mean(errors**2.0) - bias])


def lasso_selection__library_list(X, y, lam):
    return [j for j, v in enumerate(Lasso(alpha=0.5 * lam / len(y)).fit(X, y).coef_) if v != 0]


def lasso_selection__own_sweeps(X, y, lam):
    Xc = X - X.mean(axis=0)
    G, b = Xc.T @ Xc, Xc.T @ (y - y.mean())
    w = np.zeros(len(b))
    for _ in range(1000):
        for j in np.flatnonzero(np.diag(G)):
            w[j] = 0.0
            pull = b[j] - G[j] @ w
            w[j] = (pull - np.clip(pull, -lam / 2, lam / 2)) / G[j, j]
    return np.flatnonzero(w)


def lasso_selection__centred_elastic_net(X, y, lam):
    model = ElasticNet(alpha=lam / (2 * len(y)), l1_ratio=1.0, fit_intercept=False)
    weights = pd.Series(model.fit(X - X.mean(axis=0), y - y.mean()).coef_)
    return weights.index[weights.abs() > 1e-10]


def balanced_predict__keyword(X, y, X_new):
    return LogisticRegression(class_weight="balanced").fit(X, y).predict(X_new).tolist()


def balanced_predict__row_weights(X, y, X_new):
    counts = Counter(y)
    weights = [len(y) / len(counts) / counts[label] for label in y]
    model = LogisticRegression().fit(X, y, sample_weight=weights)
    return model.classes_[model.predict_proba(X_new).argmax(axis=1)]


def balanced_predict__coded_dict(X, y, X_new):
    labels, codes, counts = np.unique(y, return_inverse=True, return_counts=True)
    model = LogisticRegression(class_weight=dict(enumerate(counts.mean() / counts)))
    return pd.Series(labels[model.fit(X, codes).predict(X_new)])
