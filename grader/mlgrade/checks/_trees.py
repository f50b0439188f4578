"""What the checks of impurity measures, trees and rules share.

A tree's oracle returns every legal tree at once: where splits or labels tie, the node is a `OneOf`.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeAlias

import numpy as np

from mlgrade import Array, Cases, Inputs, Labels, OneOf, Rng, Wrong, assume, lazy, matches, task

from ._data import HAND_SIZE

stats = lazy("scipy.stats")

Tree: TypeAlias = Any

WORDS = ("no", "yes", "not enough evidence to say", "maybe")
LONG_LABELS = "the labels are strings of different lengths"
MEASURES = ("gain", "gain_ratio", "gini")
LABEL_ERRORS = (TypeError, ValueError, IndexError, MemoryError)  # of labels used as positions
TIE = 1e-7  # scores that are this close count as equal
DRAWN_LEVELS = 4


def codes(rng: Rng, n: int, m: int) -> Array:
    """Return n categories, among which each of 0 to m - 1 occurs if there is room."""
    m = min(m, n)
    rest = rng.choice(m, n - m, p=rng.dirichlet(np.full(m, 4)))
    return rng.permutation(np.r_[np.arange(m), rest])


def table(rng: Rng, n: int, sizes: Sequence[int]) -> Array:
    """Return n rows of categories, with these numbers of values in its columns."""
    return np.column_stack([codes(rng, n, m) for m in rng.permutation(sizes)])


def mixed(rng: Rng, n: int) -> Inputs:
    """Return an attribute with parts of different sizes, and labels of which some follow it."""
    attribute = codes(rng, n, 2 if n <= HAND_SIZE else 3 if n < 12 else 5)
    classes = 2 if n <= HAND_SIZE else 3 if n < 50 else 4
    y = np.where(rng.random(n) < 0.4, attribute % classes, codes(rng, n, classes))
    assume(len(set(y)) == classes and np.ptp(np.bincount(attribute)) and (attribute != y).any())
    assume(n < 8 or np.ptp(np.bincount(y)))
    return {"attribute": attribute, "y": y}


def perfect(rng: Rng, n: int) -> Inputs:
    """there are many classes, and each has a value of its own"""
    y = codes(rng, n, n // 2)
    return {"attribute": y + 1, "y": y}


def unrelated(rng: Rng, n: int) -> Inputs:
    """the attribute says nothing about the class"""
    y = codes(rng, n, 2)
    return {"attribute": np.repeat(rng.permutation([0, 1, 1]), n), "y": np.tile(y, 3)}


def faint(rng: Rng, n: int) -> Inputs:
    """the attribute tells only a little"""
    cells = rng.permutation(np.arange(4 * n + 1) % 4)
    return {"attribute": cells // 2, "y": cells % 2}


def look_alike(rng: Rng, n: int, names: Sequence[Any]) -> Inputs:
    cells = codes(rng, n + 2, 4)
    return {"attribute": np.array(names)[cells // 2], "y": np.array(names)[cells % 2]}


def rare(rng: Rng, n: int, others: int = 2) -> Inputs:
    """all rows but one or two are alike"""
    rows = rng.permutation(n)
    return {"attribute": (rows < 1).astype(int), "y": (rows < others).astype(int)}


_EDGES = [Cases(perfect, 8, 600), Cases(rare, 200, 2400), Cases(rare, 2400, others=1)]
_NAMES = [
    Cases(look_alike, 3, 12, names=(a, b), when=f"the values and the labels are {a!r} and {b!r}")
    for a, b in ((1, 11), ("1", "01"), ("", " "))
]

# A task that measures one vector, and one that measures a split.
vector_task = partial(
    task, inputs=mixed, sizes=(3, 4, 5, 6, 8, 11, 25, 200), edges=_EDGES, longest={"rows": 1100}
)
split_task = partial(
    vector_task,
    edges=[*_EDGES, Cases(unrelated, 3, 6), Cases(faint, 6, 40, 400), *_NAMES],
    vary={"attribute": Labels(), "y": Labels()},
)


def counts(*columns: Array) -> Array:
    """Return how often each combination of values occurs, with one axis per column."""
    return stats.contingency.crosstab(*columns).count


def bits(frequencies: Array, axis: int | None = None) -> Any:
    return stats.entropy(frequencies, base=2, axis=axis)


def with_epsilon(right: float, terms: float) -> OneOf:
    """An epsilon inside a logarithm takes about epsilon / ln 2 off each term of an entropy."""
    return OneOf(right - terms * 10.0**-power / np.log(2) for power in range(5, 11))


def need_positions(*columns: Array) -> None:
    """Raise as code does that uses these values as positions in an array."""
    if any(c.dtype.kind == "U" or c.min() < 0 or c.max() > 10**9 for c in columns):
        raise ValueError


def labels_as_positions(right: Any, **case: Array) -> Any:
    """Your code works only for the values 0, 1, 2 and so on. Labels and categories are names:
    they may be strings, or negative."""
    need_positions(*case.values())
    return right


def attributes(rng: Rng, n: int, measure: str, copies: int = 1) -> Inputs:
    """Return rows of categories, for one of MEASURES to choose a column."""
    sizes = [2, 3] if n < 6 else [2, 3, 4] if n < 10 else [2, 2, 4, 4, 5]
    X, y = table(rng, n, sizes * copies), codes(rng, n, 2 if n < 8 else 3)
    return {"X": X, "y": y, "measure": measure}


def close_scores(rng: Rng, n: int, measure: str) -> Inputs:
    """the best column wins by very little"""
    rows = rng.permutation(n)
    X = np.column_stack([rows < n // 2 + extra for extra in (0, 1, 2)])
    return {"X": X.astype(int), "y": rows % 2, "measure": measure}


def score_formula(measure: str) -> str:
    impurity = r"\mathrm{Gini}" if measure == "gini" else "H"
    drop = rf"{impurity}(y) - \sum_v \frac{{n_v}}{{n}} \, {impurity}(y_v)"
    if measure == "gain_ratio":
        return rf"\mathrm{{score}} = \frac{{{drop}}}{{\mathrm{{SplitInfo}}}}"
    return rf"\mathrm{{score}} = {drop}"


def root_must_split(tree: Tree, right: Any) -> Any:
    """Your code fails when the whole tree is one leaf. Look at what a node is before you look
    inside it."""
    if not isinstance(tree, dict):
        raise TypeError
    return right


def first_sets_the_type(right: list[Any]) -> Array:
    """Your predictions are cut to fit the type of the first one, as np.vectorize and
    np.apply_along_axis do. Collect them in a list, and make the array from all of them."""
    return np.array(right).astype(np.array(right[0]).dtype)


def labels_cut_short(right: list[Any]) -> Any:
    """Your longer labels are cut short. A NumPy string array has a fixed width, set when it is
    made, so collect the labels first and make the array from all of them."""
    if not isinstance(right[0], str):
        return right
    widths = {1, 10, 16, 20, *map(len, right), *map(len, WORDS)}
    return OneOf([label[:width] for label in right] for width in sorted(widths))


def numeric_output(right: list[Any]) -> Array:
    """You store the predictions as numbers. They may be strings too, so let them decide the type
    of the result."""
    return np.array(right, float)


def category_tree(branches: Array, leaves: Array, k: int, depth: int, seed: int) -> Tree:
    """Return a random tree of these values and labels, for k columns. One path is `depth` long."""
    rng = np.random.default_rng(seed)

    def grow(columns: list[int], levels: int) -> Tree:
        label = rng.choice(leaves).item()
        if not (levels and columns):
            return label
        column, *others = rng.permutation(columns).tolist()
        values = rng.permutation(np.unique(branches)).tolist()
        depths = rng.permutation([levels - 1, *rng.integers(min(levels, 3), size=len(values) - 1)])
        below = {value: grow(others, left) for value, left in zip(values, depths, strict=True)}
        return {"attribute": column, "branches": below, "default": label}

    return grow(list(range(k)), depth)


def best(scores: Mapping[Any, float], unit: float = 1) -> list[Any]:
    """Return the keys that tie for the highest score."""
    bar = max(scores.values()) - TIE * unit
    return [key for key, score in scores.items() if score >= bar]


def options(node: Tree) -> list[Tree]:
    return node.items if isinstance(node, OneOf) else [node]


def place(path: Sequence[Any]) -> str:
    return "The node tree" + "".join(f"[{step!r}]" for step in path) if path else "The root"


def either(items: Sequence[Any]) -> str:
    return " or ".join(f"{item:.10g}" if isinstance(item, float) else repr(item) for item in items)


def expect_leaf(node: Tree, legal: Tree, where: str, why: str) -> None:
    if isinstance(node, dict):
        raise Wrong(f"{where} should be a leaf, which is a bare prediction and no dict: {why}.")
    if not matches(legal, node):
        raise Wrong(f"{where} should predict {either(options(legal))}, not {node!r:.60}.")


def expect_split(node: Tree, legal: Tree, where: str, why: str) -> None:
    keys = options(legal)[0].keys()
    if not isinstance(node, dict):
        raise Wrong(f"{where} should be a decision node, which is a dict: {why}.")
    if node.keys() != keys:
        raise Wrong(f"{where} should have just the keys {list(keys)}, not {list(node)!r:.100}.")


def draw_tree(ax: Any, answer: Tree) -> None:
    """Draw the top of a category tree or a binary tree."""
    slots = count()

    def write(x: float, y: float, text: Any, **box: Any) -> None:
        shown = f"{text:.4g}" if isinstance(text, float) else str(text)
        shown = shown if len(shown) < 24 else shown[:8] + "…"
        box = {"facecolor": "white", "edgecolor": "black", **box}
        style = {"ha": "center", "va": "center", "size": 8, "color": "black", "parse_math": False}
        ax.text(x, y, shown, bbox=box, **style)

    def draw(node: Tree, depth: int) -> float:
        node = options(node)[0]
        if not isinstance(node, dict) or depth == DRAWN_LEVELS:
            slot = next(slots)
            write(slot, depth, "…" if isinstance(node, dict) else node, boxstyle="round")
            return slot
        if "branches" in node:
            question = f"x{node['attribute']}\nelse {options(node['default'])[0]!s:.10}"
            branches = dict(sorted(node["branches"].items()))
        else:
            question = f"x{node['feature']} ≤ {node['threshold']:.4g}"
            branches = {"yes": node["left"], "no": node["right"]}
        below = {value: draw(branch, depth + 1) for value, branch in branches.items()}
        x = sum(below.values()) / len(below)
        for value, end in below.items():
            ax.plot([x, end], [depth, depth + 1], color="grey", linewidth=1)
            write(0.4 * x + 0.6 * end, depth + 0.6, value, edgecolor="none", pad=1)
        write(x, depth, question, boxstyle="square")
        return x

    draw(answer, 0)
    deepest = round(max(text.get_position()[1] for text in ax.texts))
    ax.set(xlim=(-0.7, next(slots) - 0.3), ylim=(deepest + 0.4, -0.4), xticks=[])
    ax.set(yticks=range(deepest + 1), ylabel="depth", xlabel="x0 stands for column 0")
