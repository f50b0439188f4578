"""Model-written wrong answers, written from the stub alone."""

import pandas as pd
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, KFold, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def compare_classifiers__stratifies_split(frame):
    """Stratifies the split."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42, stratify=y)
    models = dict(
        tree=DecisionTreeClassifier(random_state=0),
        logistic=LogisticRegression(),
        logistic_scaled=make_pipeline(StandardScaler(), LogisticRegression()),
        knn=KNeighborsClassifier(),
        svm=SVC(),
        naive_bayes=GaussianNB(),
    )
    table = []
    for model in models.values():
        p = model.fit(A, a).predict(B)
        table.append(
            [metrics.accuracy_score(b, p)]
            + [
                f(b, p, zero_division=0)
                for f in (metrics.precision_score, metrics.recall_score, metrics.f1_score)
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__swaps_truth_and_prediction(frame):
    """Swaps truth and prediction."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    models = dict(
        tree=DecisionTreeClassifier(random_state=0),
        logistic=LogisticRegression(),
        logistic_scaled=make_pipeline(StandardScaler(), LogisticRegression()),
        knn=KNeighborsClassifier(),
        svm=SVC(),
        naive_bayes=GaussianNB(),
    )
    table = []
    for model in models.values():
        p = model.fit(A, a).predict(B)
        table.append(
            [metrics.accuracy_score(b, p)]
            + [
                f(p, b, zero_division=0)
                for f in (metrics.precision_score, metrics.recall_score, metrics.f1_score)
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def compare_classifiers__scores_zero_denominator_as_one(frame):
    """Scores a zero denominator as one."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    models = dict(
        tree=DecisionTreeClassifier(random_state=0),
        logistic=LogisticRegression(),
        logistic_scaled=make_pipeline(StandardScaler(), LogisticRegression()),
        knn=KNeighborsClassifier(),
        svm=SVC(),
        naive_bayes=GaussianNB(),
    )
    table = []
    for model in models.values():
        p = model.fit(A, a).predict(B)
        table.append(
            [metrics.accuracy_score(b, p)]
            + [
                f(b, p, zero_division=1)
                for f in (metrics.precision_score, metrics.recall_score, metrics.f1_score)
            ]
        )
    return pd.DataFrame(
        table, index=list(models), columns=["accuracy", "precision", "recall", "f1"]
    )


def tune_tree__returns_validation_score(frame, grid):
    """Returns the validation score."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(A, a)
    return search.best_params_, search.best_score_


def tune_tree__searches_on_all_rows(frame, grid):
    """Searches on all rows."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(B, b)


def tune_tree__uses_unstratified_folds(frame, grid):
    """Uses unstratified folds."""
    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=KFold(5)).fit(A, a)
    return search.best_params_, search.score(B, b)
