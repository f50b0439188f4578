"""Model-written wrong answers, written from the stub alone."""

import pandas as pd
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _scaled(train, test, bug):
    scaler = StandardScaler().fit(pd.concat([train, test]) if bug == "scaler_sees_test" else train)
    other = StandardScaler().fit(test) if bug == "scaler_refitted" else scaler
    return scaler.transform(train), other.transform(test)


def _split(frame, target, bug):
    X, y = frame.drop(columns=target), frame[target]
    if bug == "last_column":
        X = frame.iloc[:, :-1]
    if bug == "pops_target":
        frame.pop(target)
    stratify = y if bug == "stratified" else None
    return train_test_split(X, y, test_size=0.3, random_state=42, stratify=stratify)


def _classifiers(frame, bug):
    X, X_test, y, y_test = _split(frame, "Outcome", bug)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": LogisticRegression(),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    rows = []
    for name, model in models.items():
        scale = name == "logistic_scaled" or bug == "all_scaled"
        A, B = _scaled(X, X_test, bug) if scale else (X, X_test)
        pair = y_test, model.fit(A, y).predict(B)
        if bug == "swapped_arguments":
            pair = pair[::-1]
        scores = metrics.precision_recall_fscore_support(
            *pair, average="binary", zero_division=int(bug == "one_for_zero_division")
        )
        rows.append([metrics.accuracy_score(*pair), *scores[:3]])
    return pd.DataFrame(rows, index=list(models), columns=["accuracy", "precision", "recall", "f1"])


def compare_classifiers__scaler_refitted(frame):
    """Fits the scaler again on the test rows."""
    return _classifiers(frame, "scaler_refitted")


def compare_classifiers__all_scaled(frame):
    """Scales for every model."""
    return _classifiers(frame, "all_scaled")


def compare_classifiers__swapped_arguments(frame):
    """Swaps truth and prediction."""
    return _classifiers(frame, "swapped_arguments")


def compare_classifiers__scaler_sees_test(frame):
    """Fits the scaler on all rows."""
    return _classifiers(frame, "scaler_sees_test")


def compare_classifiers__last_column(frame):
    """Takes all but the last column as features."""
    return _classifiers(frame, "last_column")


def compare_classifiers__one_for_zero_division(frame):
    """Scores a zero denominator as 1."""
    return _classifiers(frame, "one_for_zero_division")


def tune_tree__validation_score(frame, grid):
    """Returns the cross-validation score."""
    X, _, y, _ = _split(frame, "Outcome", None)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.best_score_


def tune_tree__searches_all_rows(frame, grid):
    """Searches on the test rows too."""
    X, X_test, y, y_test = _split(frame, "Outcome", None)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(
        pd.concat([X, X_test]), pd.concat([y, y_test])
    )
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__stratified(frame, grid):
    """Stratifies the split."""
    X, X_test, y, y_test = _split(frame, "Outcome", "stratified")
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__three_folds(frame, grid):
    """Uses three folds."""
    X, X_test, y, y_test = _split(frame, "Outcome", None)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=3).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__pops_target(frame, grid):
    """Removes the target from the caller's frame."""
    X, X_test, y, y_test = _split(frame, "Outcome", "pops_target")
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)


def tune_tree__last_column(frame, grid):
    """Takes all but the last column as features."""
    X, X_test, y, y_test = _split(frame, "Outcome", "last_column")
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5).fit(X, y)
    return search.best_params_, search.score(X_test, y_test)
