"""Model-written right answers, written from the stub alone."""

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _split(frame):
    train, test = train_test_split(frame, test_size=0.3, random_state=42)
    return (
        train.drop(columns="Outcome"),
        test.drop(columns="Outcome"),
        train["Outcome"],
        test["Outcome"],
    )


def compare_classifiers__pipeline(frame):
    X, X_test, y, y_test = _split(frame)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(n_jobs=-1),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    table = pd.DataFrame(columns=["accuracy", "precision", "recall", "f1"])
    for name, model in models.items():
        predicted = model.fit(X, y).predict(X_test)
        scores = precision_recall_fscore_support(
            y_test, predicted, average="binary", zero_division=0
        )
        table.loc[name] = [(predicted == y_test).mean(), *scores[:3]]
    return table.rename_axis("model")


def tune_tree__parallel_pipeline(frame, grid):
    X, X_test, y, y_test = _split(frame)
    pipeline = Pipeline([("tree", DecisionTreeClassifier(random_state=0))])
    prefixed = {f"tree__{name}": values for name, values in grid.items()}
    search = GridSearchCV(pipeline, prefixed, cv=5, n_jobs=-1).fit(X, y)
    best = {name: search.best_params_[f"tree__{name}"] for name in grid}
    return best, search.score(X_test, y_test)


def tune_tree__last_tie(frame, grid):
    X, X_test, y, y_test = _split(frame)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=5, refit=False)
    results = search.fit(X, y).cv_results_
    best = [p for p, rank in zip(results["params"], results["rank_test_score"]) if rank == 1][-1]
    tree = DecisionTreeClassifier(random_state=0, **best).fit(X, y)
    return best, tree.score(X_test, y_test)
