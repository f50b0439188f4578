"""Model-written answers that are wrong only in a rare situation."""

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import (
    accuracy_score,
    confusion_matrix,
    f1_score,
    precision_score,
    recall_score,
)
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers__own_ratios(frame):
    """Wrong when a model predicts no positive at all."""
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
        predicted = model.fit(X_train, y_train).predict(X_test)
        tn, fp, fn, tp = confusion_matrix(y_test, predicted).ravel()
        rows.append(
            [(tp + tn) / len(y_test), tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__by_index_labels(frame):
    """Wrong when the index has repeated labels, as after joining two tables."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, _, _ = _split(X, y)
    y_train, y_test = y.loc[X_train.index], y.loc[X_test.index]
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
        metrics = accuracy_score, precision_score, recall_score, f1_score
        rows.append([metric(y_test, predicted) for metric in metrics])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__none_left_out(frame, grid):
    """Wrong when the best value of a setting is None."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    best = {name: value for name, value in search.best_params_.items() if value is not None}
    return best, search.score(X_test, y_test)


def tune_tree__drops_duplicates(frame, grid):
    """Wrong when the table has repeated rows."""
    frame = frame.drop_duplicates()
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = _split(X, y)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)
