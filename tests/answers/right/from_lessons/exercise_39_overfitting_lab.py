"""Model-written right answers."""

from collections import Counter

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _shrink(z, t):
    if z > t:
        return z - t
    if z < -t:
        return z + t
    return 0.0


def depth_curve__loops(X, y, X_val, y_val, depths):
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(_mean(a == b for a, b in zip(tree.predict(X), y)))
        validation.append(_mean(a == b for a, b in zip(tree.predict(X_val), y_val)))
    return train, validation


def depth_curve__zip(X, y, X_val, y_val, depths):
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return tuple(zip(*((tree.score(X, y), tree.score(X_val, y_val)) for tree in trees)))


def bias_variance__loops(predictions, truth):
    biases, variances = [], []
    for column, target in zip(zip(*predictions), truth):
        average = _mean(column)
        biases.append((average - target) ** 2)
        variances.append(_mean((v - average) ** 2 for v in column))
    return _mean(biases), _mean(variances)


def bias_variance__pandas(predictions, truth):
    errors = pd.DataFrame(predictions - truth)
    return errors.mean().pow(2).mean(), errors.var(ddof=0).mean()


def lasso_selection__loops(X, y, lam):
    model = Lasso(alpha=lam / (2 * len(y))).fit(X, y)
    return [j for j, weight in enumerate(model.coef_) if weight != 0]


def lasso_selection__own_descent(X, y, lam):
    Xc = X - X.mean(axis=0)
    G, b, w = Xc.T @ Xc, Xc.T @ (y - y.mean()), np.zeros(X.shape[1])
    for _ in range(2000):
        before = w.copy()
        for j in np.flatnonzero(np.diag(G) > 0):
            w[j] = 0
            w[j] = _shrink(b[j] - G[j] @ w, lam / 2) / G[j, j]
        if np.allclose(w, before, rtol=1e-8, atol=0):
            break
    return np.flatnonzero(w)


def balanced_predict__row_weights(X, y, X_new):
    counts = Counter(y)
    weights = [len(y) / (len(counts) * counts[label]) for label in y]
    return LogisticRegression().fit(X, y, sample_weight=weights).predict(X_new).tolist()


def balanced_predict__argmax(X, y, X_new):
    classes, codes = np.unique(y, return_inverse=True)
    model = LogisticRegression(class_weight="balanced").fit(X, codes)
    return classes[model.predict_proba(X_new).argmax(axis=1)]
