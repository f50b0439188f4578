"""Model-written wrong answers, written from the stub alone."""

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def compare_classifiers__swapped_arguments(frame):
    """Passes the predictions as the truth."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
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
        p = model.fit(A, a).predict(B)
        rows.append(
            [
                accuracy_score(p, b),
                *precision_recall_fscore_support(p, b, average="binary", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__weighted_average(frame):
    """Averages the metrics over both classes."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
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
        p = model.fit(A, a).predict(B)
        rows.append(
            [
                accuracy_score(b, p),
                *precision_recall_fscore_support(b, p, average="weighted", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__sorted_columns(frame):
    """Reorders the features alphabetically."""
    X, y = frame[frame.columns.difference(["Outcome"])], frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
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
        p = model.fit(A, a).predict(B)
        rows.append(
            [
                accuracy_score(b, p),
                *precision_recall_fscore_support(b, p, average="binary", zero_division=0)[:3],
            ]
        )
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def tune_tree__cv_score(frame, grid):
    """Returns the cross-validation score."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(A, a)
    return search.best_params_, search.best_score_


def tune_tree__searches_all_rows(frame, grid):
    """Searches on all rows."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(B, b)


def tune_tree__unstratified_folds(frame, grid):
    """Cross-validates on plain unstratified folds."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    from sklearn.model_selection import KFold

    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=KFold(5)).fit(A, a)
    return search.best_params_, search.score(B, b)
