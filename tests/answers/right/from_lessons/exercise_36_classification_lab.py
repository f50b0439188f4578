"""Model-written right answers."""

import itertools

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _outcomes(y_true, y_pred):
    counts = [[0, 0], [0, 0]]
    for truth, predicted in zip(y_true, y_pred):
        counts[int(truth)][int(predicted)] += 1
    return counts


def _ratio(a, b):
    return a / b if b else 0


def _split(frame):
    return train_test_split(
        frame.drop(columns="Outcome"), frame["Outcome"], test_size=0.3, random_state=42
    )


def _models():
    return {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }


def compare_classifiers__counted_by_hand(frame):
    X_train, X_test, y_train, y_test = _split(frame)
    rows = []
    for model in _models().values():
        (tn, fp), (fn, tp) = _outcomes(y_test, model.fit(X_train, y_train).predict(X_test))
        p, r = _ratio(tp, tp + fp), _ratio(tp, tp + fn)
        rows.append([(tp + tn) / len(y_test), p, r, _ratio(2 * p * r, p + r)])
    return pd.DataFrame(
        rows, index=list(_models()), columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__arrays_and_loc(frame):
    X_train, X_test, y_train, y_test = (part.to_numpy() for part in _split(frame))
    table = pd.DataFrame(columns=["accuracy", "precision", "recall", "f1"])
    for name, model in _models().items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores = precision_recall_fscore_support(
            y_test, predicted, average="binary", zero_division=0
        )
        table.loc[name] = [accuracy_score(y_test, predicted), *scores[:3]]
    return table.rename_axis("model")


def tune_tree__loops_last_of_ties(frame, grid):
    X_train, X_test, y_train, y_test = _split(frame)
    best, best_score = None, -1
    for values in itertools.product(*grid.values()):
        params = dict(zip(grid, values))
        tree = DecisionTreeClassifier(random_state=0).set_params(**params)
        score = _mean(cross_val_score(tree, X_train, y_train, cv=5))
        if score >= best_score:
            best, best_score = (params, tree), score
    params, tree = best
    return params, _mean(a == b for a, b in zip(tree.fit(X_train, y_train).predict(X_test), y_test))


def tune_tree__reversed_grid(frame, grid):
    X_train, X_test, y_train, y_test = _split(frame)
    backwards = {name: values[::-1] for name, values in grid.items()}
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), backwards, cv=5).fit(
        X_train, y_train
    )
    return search.best_params_, search.score(X_test, y_test)
