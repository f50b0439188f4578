"""Lab: comparing classifiers: reference solution."""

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


def _split(frame: pd.DataFrame) -> list:
    X, y = frame.drop(columns="Outcome").to_numpy(), frame["Outcome"].to_numpy()
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_classifiers(frame: pd.DataFrame) -> pd.DataFrame:
    X_train, X_test, y_train, y_test = _split(frame)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    scores = {}
    for name, model in models.items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        precision, recall, f1, _ = precision_recall_fscore_support(
            y_test, predicted, average="binary"
        )
        scores[name] = [accuracy_score(y_test, predicted), precision, recall, f1]
    return pd.DataFrame(scores, index=["accuracy", "precision", "recall", "f1"]).T


def tune_tree(frame: pd.DataFrame, grid: dict[str, list]) -> tuple[dict, float]:
    X_train, X_test, y_train, y_test = _split(frame)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5)
    search.fit(X_train, y_train)
    return search.best_params_, float(search.score(X_test, y_test))
