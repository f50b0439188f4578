"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers__drops_repeated_rows(frame):
    """Wrong when the frame holds the same row twice."""
    frame = frame.drop_duplicates()
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X.to_numpy(), y.to_numpy())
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
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores = precision_recall_fscore_support(
            y_test, predicted, average="binary", zero_division=0
        )
        rows.append([np.mean(y_test == predicted), *scores[:3]])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__empty_precision_is_one(frame):
    """Wrong when a model predicts no positive."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X.to_numpy(), y.to_numpy())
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
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores = precision_recall_fscore_support(
            y_test, predicted, average="binary", zero_division=1
        )
        rows.append([np.mean(y_test == predicted), *scores[:3]])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__targets_by_index(frame, grid):
    """Wrong when the index has repeated labels."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test = train_test_split(X, test_size=0.3, random_state=42)
    y_train, y_test = y.loc[X_train.index], y.loc[X_test.index]
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__omits_none_settings(frame, grid):
    """Wrong when the best setting of a parameter is None."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    best = {name: value for name, value in search.best_params_.items() if value is not None}
    return best, search.score(X_test, y_test)
