"""Model-written right answers, written from the curriculum alone."""

import statistics

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LassoLars, LogisticRegression
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import validation_curve
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight


def depth_curve__validation_curve(X, y, X_val, y_val, depths):
    split = [(np.arange(len(y)), len(y) + np.arange(len(y_val)))]
    train, validation = validation_curve(
        DecisionTreeClassifier(random_state=0),
        np.vstack([X, X_val]),
        np.concatenate([y, y_val]),
        param_name="max_depth",
        param_range=list(depths),
        cv=split,
    )
    return train.ravel(), validation.ravel()


def depth_curve__series_by_depth(X, y, X_val, y_val, depths):
    tree = DecisionTreeClassifier(random_state=0)
    rows = []
    for depth in depths:
        tree.set_params(max_depth=depth).fit(X, y)
        errors = zero_one_loss(y, tree.predict(X)), zero_one_loss(y_val, tree.predict(X_val))
        rows.append(errors)
    table = 1 - pd.DataFrame(rows, index=list(depths), columns=["train", "validation"])
    print(table)
    return table["train"], table["validation"]


def depth_curve__two_row_array(X, y, X_val, y_val, depths):
    curve = np.empty((2, len(depths)))
    for j, depth in enumerate(depths):
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        for i, (rows, labels) in enumerate([(X, y), (X_val, y_val)]):
            curve[i, j] = sum(a == b for a, b in zip(tree.predict(rows), labels)) / len(labels)
    return curve


def bias_variance__statistics_module(predictions, truth):
    columns = [[float(value) for value in column] for column in zip(*predictions)]
    biases = [(statistics.fmean(column) - t) ** 2 for column, t in zip(columns, truth)]
    return [statistics.fmean(biases), statistics.fmean(map(statistics.pvariance, columns))]


def bias_variance__error_minus_bias(predictions, truth):
    errors = np.asarray(predictions, dtype=float) - truth
    bias = np.mean(errors.mean(axis=0) ** 2)
    return bias, max(np.mean(errors**2) - bias, 0)


def bias_variance__named_series(predictions, truth):
    frame = pd.DataFrame(predictions, dtype=float)
    bias = frame.mean().sub(np.asarray(truth)).pow(2).mean()
    return pd.Series({"bias2": bias, "variance": frame.var(ddof=0).mean()})


def lasso_selection__lars(X, y, lam):
    model = LassoLars(alpha=lam / (2 * len(y)))
    model.fit(np.asarray(X, dtype=float), np.asarray(y, dtype=float))
    return [j for j, weight in enumerate(model.coef_) if abs(weight) > 1e-12]


def lasso_selection__own_coordinate_descent(X, y, lam):
    X = X - np.mean(X, axis=0)
    gram, pull = X.T @ X, X.T @ (y - np.mean(y))
    w = np.zeros(len(pull))
    for _ in range(20_000):
        before = w.copy()
        for j in np.flatnonzero(np.diag(gram) > 0):
            rho = pull[j] - gram[j] @ w + gram[j, j] * w[j]
            w[j] = np.sign(rho) * max(abs(rho) - lam / 2, 0) / gram[j, j]
        if np.allclose(w, before, rtol=1e-10, atol=1e-14):
            break
    return tuple(np.nonzero(w)[0])


def lasso_selection__random_order_index(X, y, lam):
    model = Lasso(lam / len(y) / 2, tol=1e-12, max_iter=200_000, selection="random", random_state=5)
    weights = pd.Series(model.fit(X, y).coef_)
    return weights[weights != 0].index


def balanced_predict__sample_weights(X, y, X_new):
    model = LogisticRegression().fit(X, y, sample_weight=compute_sample_weight("balanced", y))
    return model.predict(X_new).tolist()


def balanced_predict__weight_dict_series(X, y, X_new):
    codes, labels = pd.factorize(pd.Series(y), sort=True)
    weights = len(codes) / (len(labels) * pd.Series(codes).value_counts())
    model = LogisticRegression(class_weight=weights.to_dict(), max_iter=1000).fit(X, codes)
    return pd.Series(labels[model.predict(X_new)])


def balanced_predict__newton_solver_argmax(X, y, X_new):
    model = LogisticRegression(class_weight="balanced", solver="newton-cg", tol=1e-8, max_iter=500)
    probabilities = model.fit(X, y).predict_proba(X_new)
    return model.classes_[probabilities.argmax(axis=1)]
