"""Model-written answers that are wrong only in a rare situation."""

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers__label_by_substring(frame):
    """Wrong when a feature's name contains the word Outcome."""
    X, y = frame[[name for name in frame if "Outcome" not in str(name)]], frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    rows = []
    for model in models.values():
        p = model.fit(X_train, y_train).predict(X_test)
        rows.append(
            [accuracy_score(y_test, p)]
            + [
                metric(y_test, p, zero_division=0)
                for metric in (precision_score, recall_score, f1_score)
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__sorts_index(frame):
    """Wrong when the index is not ascending."""
    frame = frame.sort_index()
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    rows = []
    for model in models.values():
        p = model.fit(X_train, y_train).predict(X_test)
        rows.append(
            [accuracy_score(y_test, p)]
            + [
                metric(y_test, p, zero_division=0)
                for metric in (precision_score, recall_score, f1_score)
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__drops_none(frame, grid):
    """Wrong when the best value of a parameter is None."""
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X_train, y_train)
    best = {name: value for name, value in search.best_params_.items() if value is not None}
    return best, search.score(X_test, y_test)


def tune_tree__labels_by_index(frame, grid):
    """Wrong when the index has repeated entries."""
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X_train, y_train)
    best = search.best_params_
    test = frame.loc[X_test.index]
    return best, search.score(test.drop(columns="Outcome"), test["Outcome"])
