"""Model-written right answers, written from the curriculum alone."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, ShuffleSplit, StratifiedKFold, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def _frame_split(frame):
    train, test = train_test_split(frame, test_size=0.3, random_state=42)
    return train.drop(columns="Outcome"), test.drop(columns="Outcome"), train.Outcome, test.Outcome


def _array_split(frame):
    X = frame.loc[:, frame.columns != "Outcome"].to_numpy(dtype=float)
    y = frame["Outcome"].to_numpy()
    train, test = next(ShuffleSplit(n_splits=1, test_size=0.3, random_state=42).split(X))
    return X[train], X[test], y[train], y[test]


def _ratio(top, bottom):
    return top / bottom if bottom else 0


def compare_classifiers__pipeline_cell_by_cell(frame):
    X_train, X_test, y_train, y_test = _frame_split(frame)
    models = {
        "tree": DecisionTreeClassifier(random_state=0),
        "logistic": LogisticRegression(),
        "logistic_scaled": make_pipeline(StandardScaler(), LogisticRegression()),
        "knn": KNeighborsClassifier(),
        "svm": SVC(),
        "naive_bayes": GaussianNB(),
    }
    table = pd.DataFrame(index=list(models), columns=["accuracy", "precision", "recall", "f1"])
    for name, model in models.items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores = precision_recall_fscore_support(y_test, predicted, average="binary")
        table.loc[name] = [accuracy_score(y_test, predicted), *scores[:3]]
    print(table)
    return table


def compare_classifiers__arrays_metrics_by_hand(frame):
    X_train, X_test, y_train, y_test = _array_split(frame)
    mean, deviation = X_train.mean(axis=0), X_train.std(axis=0)
    deviation[np.ptp(X_train, axis=0) == 0] = 1
    records = []
    for name, model in [
        ("tree", DecisionTreeClassifier(random_state=0)),
        ("logistic", LogisticRegression(random_state=0)),
        ("logistic_scaled", LogisticRegression(random_state=0)),
        ("knn", KNeighborsClassifier(n_neighbors=5)),
        ("svm", SVC(kernel="rbf", random_state=0)),
        ("naive_bayes", GaussianNB()),
    ]:
        train, test = X_train, X_test
        if name == "logistic_scaled":
            train, test = (train - mean) / deviation, (test - mean) / deviation
        predicted = model.fit(train, y_train).predict(test)
        hits = np.sum((predicted == 1) & (y_test == 1))
        precision, recall = _ratio(hits, predicted.sum()), _ratio(hits, y_test.sum())
        f1 = _ratio(2 * precision * recall, precision + recall)
        records.append((name, np.mean(predicted == y_test), precision, recall, f1))
    columns = ["model", "accuracy", "precision", "recall", "f1"]
    return pd.DataFrame(records, columns=columns).set_index("model")


def tune_tree__pipeline_prefixes(frame, grid):
    X_train, X_test, y_train, y_test = _frame_split(frame)
    pipeline = Pipeline([("tree", DecisionTreeClassifier(random_state=0))])
    grids = [grid] if isinstance(grid, dict) else grid
    prefixed = [{f"tree__{name}": values for name, values in one.items()} for one in grids]
    search = GridSearchCV(pipeline, prefixed, cv=5, scoring="accuracy", verbose=1)
    search.fit(X_train, y_train)
    best = {name.removeprefix("tree__"): value for name, value in search.best_params_.items()}
    return best, accuracy_score(y_test, search.predict(X_test))


def tune_tree__refit_by_hand_list(frame, grid):
    X_train, X_test, y_train, y_test = _array_split(frame)
    tree = DecisionTreeClassifier(random_state=0)
    search = GridSearchCV(tree, grid, cv=StratifiedKFold(5), refit=False).fit(X_train, y_train)
    results = pd.DataFrame(search.cv_results_)
    best = results.loc[results["mean_test_score"].idxmax(), "params"]
    predicted = tree.set_params(**best).fit(X_train, y_train).predict(X_test)
    return [best, 1 - np.mean(predicted != y_test)]
