"""Model-written right answers that differ in their method."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import get_scorer, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, StratifiedKFold, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

_NAMES = ["tree", "logistic", "logistic_scaled", "knn", "svm", "naive_bayes"]
_COLUMNS = ["accuracy", "precision", "recall", "f1"]


def _split(frame):
    return train_test_split(
        frame.drop(columns="Outcome"), frame["Outcome"], test_size=0.3, random_state=42
    )


def _split_arrays(frame):
    train, test = train_test_split(np.arange(len(frame)), test_size=0.3, random_state=42)
    X = np.ascontiguousarray(frame.loc[:, frame.columns != "Outcome"], dtype=float)
    y = frame["Outcome"].to_numpy()
    return X[train], X[test], y[train], y[test]


def _models():
    scaled = make_pipeline(StandardScaler(), LogisticRegression())
    tree = DecisionTreeClassifier(random_state=0)
    return dict(
        zip(
            _NAMES,
            [tree, LogisticRegression(), scaled, KNeighborsClassifier(), SVC(), GaussianNB()],
        )
    )


def compare_classifiers__arrays_own_metrics(frame):
    X, X_test, y, y_test = _split_arrays(frame)
    rows = []
    for model in _models().values():
        guess = model.fit(X, y).predict(X_test)
        tp = guess @ y_test
        rows.append(
            [
                1 - np.mean(guess != y_test),
                tp / max(guess.sum(), 1),
                tp / y_test.sum(),
                2 * tp / (guess.sum() + y_test.sum()),
            ]
        )
    return pd.DataFrame(rows, index=_NAMES, columns=_COLUMNS)


def compare_classifiers__report_object_table(frame):
    X, X_test, y, y_test = _split(frame)
    table = pd.DataFrame(index=_NAMES, columns=_COLUMNS)
    for name, model in _models().items():
        guess = model.fit(X, y).predict(X_test)
        precision, recall, f1, _ = precision_recall_fscore_support(y_test, guess, zero_division=0)
        table.loc[name] = [np.mean(guess == y_test), precision[1], recall[1], f1[1]]
    return table


def compare_classifiers__own_scaler_scorers(frame):
    X, X_test, y, y_test = _split(frame)
    mean, unit = X.mean(), X.std(ddof=0).where(X.max() > X.min(), 1.0)
    records = []
    for name, model in (_models() | {"logistic_scaled": LogisticRegression()}).items():
        train, test = X, X_test
        if name == "logistic_scaled":
            train, test = (X - mean) / unit, (X_test - mean) / unit
        model.fit(train, y)
        records.append({"model": name} | {m: get_scorer(m)(model, test, y_test) for m in _COLUMNS})
    return pd.DataFrame(records).set_index("model")


def tune_tree__search_score(frame, grid):
    X, X_test, y, y_test = _split(frame)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__last_of_best(frame, grid):
    X, X_test, y, y_test = _split_arrays(frame)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5, refit=False)
    results = search.fit(X, y).cv_results_
    best = results["params"][np.flatnonzero(results["rank_test_score"] == 1)[-1]]
    tree = DecisionTreeClassifier(random_state=0, **best).fit(X, y)
    return [best, 1 - np.mean(tree.predict(X_test) != y_test)]


def tune_tree__reversed_grid(frame, grid):
    X, X_test, y, y_test = _split(frame)
    backwards = {name: list(values)[::-1] for name, values in grid.items()}
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), backwards, cv=StratifiedKFold(5))
    tree = search.fit(X, y).best_estimator_
    right = sum(1 / len(y_test) for a, b in zip(tree.predict(X_test), y_test) if a == b)
    return {name: tree.get_params()[name] for name in grid}, right
