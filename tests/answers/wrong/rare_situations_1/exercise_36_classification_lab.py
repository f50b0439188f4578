"""Model-written wrong answers, written from the curriculum alone."""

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


def _split(frame):
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    return train_test_split(X, y, test_size=0.3, random_state=42)


def _compare(frame, zero_division):
    X_train, X_test, y_train, y_test = _split(frame)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    rows = {}
    for name, model in models.items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        rows[name] = [accuracy_score(y_test, predicted)] + [
            score(y_test, predicted, zero_division=zero_division)
            for score in (precision_score, recall_score, f1_score)
        ]
    columns = ["accuracy", "precision", "recall", "f1"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def compare_classifiers__empty_precision_is_one(frame):
    """Sets zero_division to 1; shows when a model never predicts class 1."""
    return _compare(frame, 1)


def compare_classifiers__duplicates_dropped(frame):
    """Cleans out repeated rows first, which changes the split when the frame has any."""
    return _compare(frame.drop_duplicates(), 0)


def tune_tree__refits_depth_and_leaf_only(frame, grid):
    """Refits with only max_depth and min_samples_leaf; wrong for grids with other keys."""
    X_train, X_test, y_train, y_test = _split(frame)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    best = search.fit(X_train, y_train).best_params_
    tree = DecisionTreeClassifier(
        max_depth=best.get("max_depth"),
        min_samples_leaf=best.get("min_samples_leaf", 1),
        random_state=0,
    )
    return best, tree.fit(X_train, y_train).score(X_test, y_test)


def tune_tree__sorted_by_index(frame, grid):
    """Sorts the frame by its index first; the split differs for a shuffled frame."""
    X_train, X_test, y_train, y_test = _split(frame.sort_index())
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, search.score(X_test, y_test)
