"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_score, recall_score
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def _classifiers():
    return {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }


def compare_classifiers__drop_duplicate_rows(frame):
    """Wrong when the frame has repeated rows."""
    frame = frame.drop_duplicates()
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    rows = {}
    for name, model in _classifiers().items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        precision, recall = precision_score(y_test, predicted), recall_score(y_test, predicted)
        f1 = f1_score(y_test, predicted)
        rows[name] = [np.mean(predicted == y_test), precision, recall, f1]
    return pd.DataFrame.from_dict(
        rows, orient="index", columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__f1_by_hand(frame):
    """Wrong when a model finds no true positive."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    rows = {}
    for name, model in _classifiers().items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        precision, recall = precision_score(y_test, predicted), recall_score(y_test, predicted)
        f1 = 2 * precision * recall / (precision + recall)
        rows[name] = [np.mean(predicted == y_test), precision, recall, f1]
    return pd.DataFrame.from_dict(
        rows, orient="index", columns=["accuracy", "precision", "recall", "f1"]
    )


def tune_tree__labels_by_index(frame, grid):
    """Wrong when the index has repeated labels."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test = train_test_split(X, test_size=0.3, random_state=42)
    y_train, y_test = y.loc[X_train.index], y.loc[X_test.index]
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__sorted_grid_values(frame, grid):
    """Wrong when a list of values mixes None with numbers."""
    grid = {name: sorted(values) for name, values in grid.items()}
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)
