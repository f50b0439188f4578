"""Model-written wrong answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, KFold, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def compare_classifiers__swapped_truth(frame):
    """Passes the predictions as the truth."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": LogisticRegression(),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    table = []
    for name, model in models.items():
        P, Q = A, B
        if name == "logistic_scaled":
            scaler = StandardScaler().fit(A)
            P, Q = scaler.transform(A), scaler.transform(B)
        p = model.fit(P, a).predict(Q)
        table.append(
            [
                np.mean(p == b),
                *precision_recall_fscore_support(p, b, average="binary", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__weighted_average(frame):
    """Averages the metrics over both classes."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": LogisticRegression(),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    table = []
    for name, model in models.items():
        P, Q = A, B
        if name == "logistic_scaled":
            scaler = StandardScaler().fit(A)
            P, Q = scaler.transform(A), scaler.transform(B)
        p = model.fit(P, a).predict(Q)
        table.append(
            [
                np.mean(p == b),
                *precision_recall_fscore_support(b, p, average="weighted", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__scaler_sees_all(frame):
    """Fits the scaler on all rows."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": LogisticRegression(),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    table = []
    for name, model in models.items():
        P, Q = A, B
        if name == "logistic_scaled":
            scaler = StandardScaler().fit(X)
            P, Q = scaler.transform(A), scaler.transform(B)
        p = model.fit(P, a).predict(Q)
        table.append(
            [
                np.mean(p == b),
                *precision_recall_fscore_support(b, p, average="binary", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def tune_tree__searches_all_rows(frame, grid):
    """Searches and refits on all rows."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, float(search.score(B, b))


def tune_tree__training_accuracy(frame, grid):
    """Reports the training accuracy."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(A, a)
    return search.best_params_, float(search.score(A, a))


def tune_tree__unstratified_folds(frame, grid):
    """Uses plain KFold instead of cv=5."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=KFold(5)).fit(A, a)
    return search.best_params_, float(search.score(B, b))
