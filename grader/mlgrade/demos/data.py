"""Data for demos: sets that come with scikit-learn, and made-up ones. None needs the network.

Most return `(X, y)`. Give names to take only those columns.
"""

from typing import Any

import numpy as np
import pandas as pd
from sklearn import datasets, model_selection, preprocessing
from sklearn.linear_model import LogisticRegression

from mlgrade.course.tasks import Array

TUMOURS = ["benign", "malignant"]
IRISES = ["setosa", "versicolor", "virginica"]
GRAPES = ["grape A", "grape B", "grape C"]
PETALS = ["petal length (cm)", "petal width (cm)"]


def frame(name: str) -> Any:
    """Return "diabetes", "cancer", "iris" or "wine" as a table, with y in the column `target`."""
    if name == "diabetes":
        return datasets.load_diabetes(as_frame=True, scaled=False).frame
    if name == "cancer":  # here 1 is malignant, the class that a test looks for
        table = datasets.load_breast_cancer(as_frame=True).frame
        return table.assign(target=1 - table.target)
    table = getattr(datasets, f"load_{name}")(as_frame=True).frame
    return table.rename(columns={"od280/od315_of_diluted_wines": "od_ratio"})


def columns(name: str) -> list[str]:
    return list(frame(name).columns[:-1])


def load(name: str, *chosen: str, scaled: bool = False) -> tuple[Array, Array]:
    """Return the same sets as arrays. `scaled` standardizes the features."""
    table = frame(name)
    y = table.pop("target").to_numpy()
    X = (table[list(chosen)] if chosen else table).to_numpy(float)
    return preprocessing.scale(X) if scaled else X, y


def graded_wines(*chosen: str) -> tuple[Array, Array]:
    """Return wines with each feature cut into "low", "mid" and "high", and the grape's letter."""
    X, y = load("wine", *chosen)
    grades = [pd.qcut(column, 3, ["low", "mid", "high"]) for column in X.T]
    return np.array(grades, dtype=str).T, np.array(["A", "B", "C"])[y]


def digits() -> tuple[Array, Array]:
    """Return handwritten digits: 8 × 8 pixels a row, each from 0 to 16."""
    return datasets.load_digits(return_X_y=True)


def tumour_risks() -> tuple[Array, Array]:
    """Return the true labels of 285 tumours, and a middling model's P(malignant) for them."""
    X, y, X_new, y_new = split(*load("cancer", "mean texture", "mean smoothness", scaled=True))
    return y_new, LogisticRegression().fit(X, y).predict_proba(X_new)[:, 1]


def moons(n: int, noise: float = 0.3, seed: int = 0) -> tuple[Array, Array]:
    """Return two half circles that reach into each other."""
    return datasets.make_moons(n, noise=noise, random_state=seed)


def blobs(n: int, centers: list[tuple[float, float]], spread: float = 1) -> tuple[Array, Array]:
    return datasets.make_blobs(n, centers=centers, cluster_std=spread, random_state=0)


def wave(n: int, seed: int = 0) -> tuple[Array, Array]:
    """Return one feature from -1 to 1, and sin(3x) with noise."""
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, n)
    return x[:, None], np.sin(3 * x) + rng.normal(0, 0.3, n)


def split(X: Array, y: Array) -> tuple[Array, Array, Array, Array]:
    """Return `X, y` for one half of the rows, and then for the other."""
    X_first, X_second, y_first, y_second = model_selection.train_test_split(
        X, y, test_size=0.5, random_state=0
    )
    return X_first, y_first, X_second, y_second
