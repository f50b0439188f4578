from mlgrade import Array, Inputs, Rng, assume, lazy, task

neighbors = lazy("sklearn.neighbors")


def labelled(rng: Rng, n: int) -> Inputs:
    y = rng.choice(["ash", "elm", "oak"], n + 1)
    assume(len(set(y)) > 1)
    return {"X": rng.normal(size=(n + 1, 2)), "y": y, "X_new": rng.normal(size=(n, 2))}


@task(inputs=labelled, calls=["fit(X, y)", "predict(X_new)"])
def NearestCentroid(*, X: Array, y: Array, X_new: Array) -> Array:
    return neighbors.NearestCentroid().fit(X, y).predict(X_new)


@NearestCentroid.mistake
def nearest_row(X: Array, y: Array, X_new: Array) -> Array:
    """You give the label of the nearest row, so one stray row can decide. Compare with means."""
    return neighbors.KNeighborsClassifier(1).fit(X, y).predict(X_new)
