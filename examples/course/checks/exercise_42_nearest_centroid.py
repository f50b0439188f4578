from mlgrade import Array, Inputs, Labels, Numbers, Rng, assume, lazy, task

neighbors = lazy("sklearn.neighbors")


def labelled(rng: Rng, n: int) -> Inputs:
    y = rng.choice(["ash", "elm", "oak"], n + 1)
    return {"X": rng.normal(size=(n + 1, 2)), "y": y, "X_new": rng.normal(size=(n, 2))}


def two_classes_or_more(y: Array) -> None:
    assume(1 < len(set(y)) < len(y))


@task(
    inputs=labelled,
    calls=["fit(X, y)", "predict(X_new)"],
    vary={"X": Numbers("rows columns"), "y": Labels("rows"), "X_new": Numbers("new columns")},
    prepare=two_classes_or_more,
)
def NearestCentroid(*, X: Array, y: Array, X_new: Array) -> Array:
    return neighbors.NearestCentroid().fit(X, y).predict(X_new)


@NearestCentroid.mistake
def nearest_row(X: Array, y: Array, X_new: Array) -> Array:
    """You give the label of the nearest row, so one stray row can decide. Compare with means."""
    return neighbors.KNeighborsClassifier(1).fit(X, y).predict(X_new)
