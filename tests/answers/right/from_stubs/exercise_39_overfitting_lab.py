"""Model-written right answers, written from the stub alone."""

import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LassoLars, LogisticRegression
from sklearn.model_selection import validation_curve
from sklearn.tree import DecisionTreeClassifier


def depth_curve__validation_curve(X, y, X_val, y_val, depths):
    split = np.arange(len(y)), len(y) + np.arange(len(y_val))
    train, validation = validation_curve(
        DecisionTreeClassifier(random_state=0),
        np.vstack([X, X_val]),
        np.concatenate([y, y_val]),
        param_name="max_depth",
        param_range=depths,
        cv=[split],
    )
    return train.ravel(), validation.ravel()


def bias_variance__statistics(predictions, truth):
    columns = predictions.T.tolist()
    bias = [(statistics.fmean(column) - t) ** 2 for column, t in zip(columns, truth)]
    return statistics.fmean(bias), statistics.fmean(map(statistics.pvariance, columns))


def lasso_selection__lars(X, y, lam):
    model = LassoLars(alpha=lam / (2 * len(y))).fit(X, y)
    return [j for j, weight in enumerate(model.coef_) if abs(weight) > 1e-12]


def lasso_selection__random_coordinates(X, y, lam):
    model = Lasso(alpha=lam / (2 * len(y)), selection="random", random_state=1, max_iter=10000)
    weights = pd.Series(model.fit(X, y).coef_)
    return weights.index[weights != 0]


def balanced_predict__sample_weights(X, y, X_new):
    counts = Counter(y)
    weights = [len(y) / (len(counts) * counts[label]) for label in y]
    return LogisticRegression().fit(X, y, sample_weight=weights).predict(X_new).tolist()


def bias_variance__textbook_form(predictions, truth):
    gap = predictions.mean(axis=0) - truth
    return float(np.mean(gap**2)), float(
        ((predictions**2.0).mean(axis=0) - predictions.mean(axis=0) ** 2).mean()
    )


def lasso_selection__small_is_zero(X, y, lam):
    from sklearn.linear_model import Lasso

    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(w) > 1e-6)
