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


def compare_classifiers__name_filter(frame):
    """Wrong when a feature's name contains Outcome."""
    X, X_test, y, y_test = _split(
        frame[[c for c in frame if "Outcome" not in str(c)]], frame["Outcome"]
    )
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
        p = model.fit(X, y).predict(X_test)
        rows.append(
            [
                np.mean(p == y_test),
                precision_score(y_test, p),
                recall_score(y_test, p),
                f1_score(y_test, p),
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__constant_dropped(frame):
    """Wrong when a feature is constant."""
    frame = frame.loc[:, frame.nunique() > 1]
    X, X_test, y, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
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
        p = model.fit(X, y).predict(X_test)
        rows.append(
            [
                np.mean(p == y_test),
                precision_score(y_test, p),
                recall_score(y_test, p),
                f1_score(y_test, p),
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__omits_none(frame, grid):
    """Wrong when the best value of a setting is None."""
    X, X_test, y, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return {k: v for k, v in search.best_params_.items() if v is not None}, search.score(
        X_test, y_test
    )


def tune_tree__index_duplicates(frame, grid):
    """Wrong when index labels repeat."""
    frame = frame[~frame.index.duplicated()]
    X, X_test, y, y_test = _split(frame.drop(columns="Outcome"), frame["Outcome"])
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)
