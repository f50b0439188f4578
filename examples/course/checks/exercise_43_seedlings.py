from pathlib import Path
from typing import Any

from mlgrade import Array, Inputs, Rng, Wrong, lazy, matches, task

pd = lazy("pandas")
KINDS = Path(__file__).parents[1] / "data" / "seedlings.csv"


def seedlings(rng: Rng, n: int) -> Inputs:
    rows = pd.read_csv(KINDS).sample(n + 200, replace=True, random_state=rng)
    X = rng.normal(rows[["height", "width"]], [40, 0.15]).round(2)
    y = rows["kind"].to_numpy(str)
    return {"X": X[:n], "y": y[:n], "X_new": X[n:], "y_new": y[n:]}


@task(inputs=seedlings, sizes=[90, 120, 200])
def classify(X: Array, y: Array, X_new: Array, *, y_new: Array) -> Array:
    return y_new


@classify.judge
def accurate_enough(answer: Any, y_new: Array) -> None:
    if not hasattr(answer, "__len__") or len(answer) != len(y_new):
        raise Wrong(f"Return {len(y_new)} labels, one for each row of X_new.")
    accuracy = sum(map(matches, y_new, answer)) / len(y_new)
    if accuracy < 0.85:
        raise Wrong(f"Only {accuracy:.0%} of your labels are right; 85% are needed.")
