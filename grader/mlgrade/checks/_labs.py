"""What the checks that fit scikit-learn's models share.

Their answers are stored, so a case must give the same answer on any processor. A case is also
costly, so there are few, and `shows` makes sure that each of them can reveal something.
"""

import pickle
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from mlgrade import Array, Rng, Wrong, assume, lazy, matches, numbers

pd = lazy("pandas")

NAMES = ("weight", "age", "pulse", "dose", "income", "visits", "height", "score")
WORDS = ("no", "maybe", "certainly")


def remembered(fit: Callable[..., Any]) -> Callable[..., Any]:
    """Cache a function of arrays. Most mistakes fit some of the same models as the oracle."""
    cached = lru_cache(1024)(lambda arguments: fit(*pickle.loads(arguments)))
    return lambda *arguments: cached(pickle.dumps(arguments))


def recognise(condition: object) -> None:
    """In a mistake's judge: the answer is that mistake only if this holds."""
    if not condition:
        raise Wrong("This is not that mistake.")


def as_frame(columns: Iterable[Array], **target: Array) -> Any:
    """Name the features, out of alphabetical order, and put the target last."""
    return pd.DataFrame(dict(zip(NAMES, columns, strict=False)) | target)


def rearranged(rng: Rng, frame: Any) -> Any:
    """Move the last column forward, name two others like it, and shuffle an index with gaps."""
    *names, last = frame.columns
    alike = dict(zip(names, [f"{last}_before", last[0]], strict=False))
    names.insert(rng.integers(len(names)), last)
    frame = frame[names].rename(columns=alike)
    return frame.set_axis(rng.permutation(3 * len(frame))[: len(frame)].tolist())


def held_out(n: int) -> Array:
    """Mark the rows that the labs' split will put in the test part."""
    return np.argsort(np.random.RandomState(42).permutation(n)) < np.ceil(0.3 * n)


def with_a_repeat(frame: Any, in_index: bool = False) -> Any:
    """Make one test row a copy of another."""
    rows = np.arange(len(frame))
    first, second = rows[held_out(len(frame))][:2]
    rows[second] = first
    return frame.iloc[rows].set_axis(frame.index[rows] if in_index else frame.index)


def ordered_like(leader: Array, follower: Array) -> Array:
    """Put one column's values in the order of another's.

    A tree then finds each split twice, with the very same score, and only its seed decides.
    """
    return np.sort(follower)[np.argsort(np.argsort(leader))]


def assume_portable(model: Any, X: Array, y: Array) -> None:
    """Keep clear of a fitted classification tree in which rounding settled a tie.

    Rival splits are safe if their mixed sides hold the same class counts, as the arithmetic is
    then the same. Others may be ranked differently by a processor that fuses multiply and add.
    """
    tree, members = model.tree_, y[:, None] == model.classes_
    left, right, mixed = tree.children_left, tree.children_right, tree.impurity > 0
    reached = model.decision_path(X.astype("f4"), check_input=False).toarray().T > 0
    concentration = tree.n_node_samples * (1 - tree.impurity)
    for node in np.flatnonzero((left >= 0) & (mixed[left] | mixed[right])):
        chosen = concentration[left[node]] + concentration[right[node]]
        assume(chosen > concentration[node] + 1e-9)
        counts = members[reached[node]][X[reached[node]].argsort(axis=0)].cumsum(axis=0)
        sides = np.stack([counts[:-1], counts[-1] - counts[:-1]], axis=2)
        rivals = sides[abs(((sides**2).sum(3) / sides.sum(3)).sum(2) - chosen) < 1e-9]
        kinds = {pair[np.count_nonzero(pair, axis=1) > 1].tobytes() for pair in rivals}
        assume(len(kinds) == 1)


def assume_converged(model: Any, X_new: Array) -> None:
    """Keep clear of a logistic regression whose labels depend on where its solver stopped."""
    scores = model.decision_function(X_new)
    lead = abs(scores) if scores.ndim == 1 else np.diff(np.sort(scores))[:, -1]
    assume(model.n_iter_.max() <= 60 and lead.min() > 0.03)


def compare_tables(answer: Any, right: Any, rows: Iterable[str] | None = None) -> None:
    """Raise `Wrong` unless these rows, or all, have the right scores, and name the model."""
    if not isinstance(answer, pd.DataFrame):
        raise Wrong("Your answer should be a DataFrame, with a row per model.")
    for axis in ("index", "columns"):
        found, wanted = list(getattr(answer, axis)), list(getattr(right, axis))
        if found != wanted:
            raise Wrong(f"The {axis} of your table should be {wanted}, not {found[:10]}.")
    scores = numbers(answer.to_numpy(), right.shape, "Your table")
    for row, given, expected in zip(right.index, scores, right.to_numpy(), strict=True):
        for column, one, other in zip(right.columns, given, expected, strict=True):
            if (rows is None or row in rows) and not matches(other, one):
                raise Wrong(f"The {column} of your model {row} is {one:.7g}, not {other:.7g}.")


def draw_bars(ax: Any, table: Any) -> None:
    """Draw a group of bars per model, one for each score."""
    height = 0.8 / len(table.columns)
    for place, (name, hatch) in enumerate(zip(table, ("", "///", "...", "xxx"), strict=False)):
        positions = np.arange(len(table)) - 0.4 + (place + 0.5) * height
        ax.barh(positions, table[name], height, hatch=hatch, edgecolor="white", label=name)
    ax.set_yticks(range(len(table)), table.index)
    ax.set(xlabel="score on the test rows", ylabel="model", ylim=(len(table) - 0.5, -0.5))
    ax.legend()


def draw_groups(ax: Any, points: Array, labels: Array, word: str, names: Iterable[Any]) -> None:
    """Scatter points in the plane, with a marker for each of the named groups."""
    for name, marker in zip(names, "os^DvPX*<>", strict=False):
        ax.scatter(*points[labels == name].T, marker=marker, label=f"{word} {name}")
    ax.legend()
