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


def _split(frame, target):
    X, y = frame.drop(columns=target), frame[target]
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers__deduplicated(frame):
    """Wrong when rows repeat."""
    frame = frame.drop_duplicates()
    X, X_test, y, y_test = _split(frame, "Outcome")
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    metrics = {
        "accuracy": accuracy_score,
        "precision": precision_score,
        "recall": recall_score,
        "f1": f1_score,
    }
    rows = []
    for model in models.values():
        predicted = model.fit(X, y).predict(X_test)
        rows.append([metric(y_test, predicted) for metric in metrics.values()])
    return pd.DataFrame(rows, index=list(models), columns=list(metrics))


def compare_classifiers__outcome_like(frame):
    """Wrong when a feature's name contains Outcome."""
    frame = frame[[c for c in frame if c == "Outcome" or "Outcome" not in str(c)]]
    X, X_test, y, y_test = _split(frame, "Outcome")
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    metrics = {
        "accuracy": accuracy_score,
        "precision": precision_score,
        "recall": recall_score,
        "f1": f1_score,
    }
    rows = []
    for model in models.values():
        predicted = model.fit(X, y).predict(X_test)
        rows.append([metric(y_test, predicted) for metric in metrics.values()])
    return pd.DataFrame(rows, index=list(models), columns=list(metrics))


def tune_tree__none_dropped(frame, grid):
    """Wrong when the best value of a parameter is None."""
    X, X_test, y, y_test = _split(frame, "Outcome")
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return {name: v for name, v in search.best_params_.items() if v is not None}, float(
        search.score(X_test, y_test)
    )


def tune_tree__fewer_folds(frame, grid):
    """Wrong when a class has fewer than five training rows."""
    X, X_test, y, y_test = _split(frame, "Outcome")
    search = GridSearchCV(
        DecisionTreeClassifier(random_state=0), grid, cv=max(2, min(5, int(y.value_counts().min())))
    ).fit(X, y)
    return search.best_params_, float(search.score(X_test, y_test))
