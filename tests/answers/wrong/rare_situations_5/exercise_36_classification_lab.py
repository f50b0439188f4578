"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _f1(y, called):
    return _ratio(2 * np.sum(called & (y == 1)), np.sum(called) + np.sum(y))


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers__drops_duplicates(frame):
    """Wrong when the frame has repeated rows."""
    frame = frame.drop_duplicates()
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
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
        called = model.fit(X_train, y_train).predict(X_test)
        hits = np.sum((called == 1) & (y_test == 1))
        precision, recall = _ratio(hits, called.sum()), hits / y_test.sum()
        rows.append([np.mean(called == y_test), precision, recall, _f1(y_test, called == 1)])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__float_features_only(frame):
    """Wrong when a feature column holds integers."""
    X_train, X_test, y_train, y_test = _split(frame.select_dtypes("float"), frame["Outcome"])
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
        called = model.fit(X_train, y_train).predict(X_test)
        hits = np.sum((called == 1) & (y_test == 1))
        precision, recall = _ratio(hits, called.sum()), hits / y_test.sum()
        rows.append([np.mean(called == y_test), precision, recall, _f1(y_test, called == 1)])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__omits_none(frame, grid):
    """Wrong when a best setting is None."""
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    best = {name: value for name, value in search.best_params_.items() if value is not None}
    return best, search.score(X_test, y_test)


def tune_tree__splits_the_index(frame, grid):
    """Wrong when the index has repeated labels."""
    train, test = train_test_split(frame.index, test_size=0.3, random_state=42)
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = X.loc[train], X.loc[test], y.loc[train], y.loc[test]
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)
