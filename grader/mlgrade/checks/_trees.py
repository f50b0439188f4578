"""What the checks of impurity measures, trees and rules share.

A tree's oracle returns every legal tree at once: where splits or labels tie, the node is a `OneOf`.

A generator may name a mistake as its `trap`. The sealed oracle then has the case drawn again until
that mistake is wrong on it, however it breaks ties.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, assume, lazy, matches

from ._data import HAND_SIZE

stats = lazy("scipy.stats")

Tree: TypeAlias = Any

# A case with m labels has the first m of a list, so what makes a list awkward stands at its start.
ANSWERS = ("no", "not enough evidence to say", "yes", "No", "maybe", "10", "9")
COLOURS = ("red", "reddish", "Red", "blue", "green", "grey", "tan", "pink", "teal", "ochre")
NUMBERS = (-1, 7, 0, -7, 1_000_001, 1_000_002, 30, 2, 12, 100)

TIE = 1e-7  # scores that are this close count as equal
DRAWN_LEVELS = 4


def codes(rng: Rng, n: int, m: int) -> Array:
    """Return n categories, among which each of 0 to m - 1 occurs if there is room."""
    m = min(m, n)
    rest = rng.choice(m, n - m, p=rng.dirichlet(np.full(m, 4)))
    return rng.permutation(np.r_[np.arange(m), rest])


def related(rng: Rng, attribute: Array, m: int) -> Array:
    """Return labels from 0 to m - 1, of which some follow the attribute."""
    n = len(attribute)
    y = np.where(rng.random(n) < 0.4, attribute % m, codes(rng, n, m))
    assume(len(set(y.tolist())) == min(m, n) == y.max() + 1)
    return y


def renamed(rng: Rng, categories: Array, names: Sequence[Any]) -> Array:
    return rng.permutation(names[: categories.max() + 1])[categories]


def table(rng: Rng, n: int, sizes: Sequence[int]) -> Array:
    """Return n rows of categories, with these numbers of values in its columns."""
    return np.column_stack([codes(rng, n, m) for m in rng.permutation(sizes)])


def mixed(rng: Rng, n: int) -> Inputs:
    attribute = codes(rng, n, 2 if n <= HAND_SIZE else 3 if n < 12 else 5)
    y = related(rng, attribute, 2 if n <= HAND_SIZE else 3 if n < 50 else 4)
    assume(np.ptp(np.bincount(attribute)) and (attribute != y).any())
    assume(n < 8 or np.ptp(np.bincount(y)))
    return {"attribute": attribute, "y": y}


def strings(rng: Rng, n: int) -> Inputs:
    """the values are strings"""
    attribute, y = mixed(rng, n).values()
    return {"attribute": renamed(rng, attribute, COLOURS), "y": renamed(rng, y, ANSWERS)}


def gaps(rng: Rng, n: int) -> Inputs:
    """the values are integers with gaps, and some are negative"""
    attribute = codes(rng, n, 2 + n // 8)
    y = related(rng, attribute, 2 + n // 8)
    return {"attribute": renamed(rng, attribute, NUMBERS), "y": renamed(rng, y, NUMBERS)}


def one_class(rng: Rng, n: int) -> Inputs:
    """all rows have the same class"""
    return {"attribute": codes(rng, n, 2), "y": np.zeros(n, int)}


def one_value(rng: Rng, n: int) -> Inputs:
    """the attribute has a single value"""
    return {"attribute": np.zeros(n, int), "y": codes(rng, n, 2 + n // 6)}


def identifier(rng: Rng, n: int) -> Inputs:
    """every row has a value of its own"""
    return {"attribute": rng.permutation(n), "y": codes(rng, n, 2 + n // 6)}


def many_classes(rng: Rng, n: int) -> Inputs:
    """there are nearly as many classes as rows"""
    return {"attribute": codes(rng, n + 1, 2), "y": codes(rng, n + 1, n)}


def unrelated(rng: Rng, n: int) -> Inputs:
    """the attribute says nothing about the class"""
    y = codes(rng, n, 2)
    return {"attribute": np.repeat(rng.permutation([0, 1, 1]), n), "y": np.tile(y, 3)}


def faint(rng: Rng, n: int) -> Inputs:
    """the attribute tells only a little"""
    cells = rng.permutation(np.arange(4 * n + 1) % 4)
    return {"attribute": cells // 2, "y": cells % 2}


def same_digits(rng: Rng, n: int) -> Inputs:
    """the values and the labels are both 1 and 11"""
    cells = codes(rng, n + 2, 4)
    return {"attribute": 1 + 10 * (cells // 2), "y": 1 + 10 * (cells % 2)}


def rare(rng: Rng, n: int) -> Inputs:
    """all rows but one or two are alike"""
    rows = rng.permutation(8 * n if n < 40 else 60 * n)
    return {"attribute": (rows < 1).astype(int), "y": (rows < 2).astype(int)}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    return {"attribute": np.zeros(1, int), "y": np.zeros(1, int)}


LABEL_EDGES = [strings, gaps, one_class, many_classes, rare, one_row]
SPLIT_EDGES = [*LABEL_EDGES, one_value, identifier, unrelated, faint, same_digits]


def counts(*columns: Array) -> Array:
    """Return how often each combination of values occurs, with one axis per column."""
    return stats.contingency.crosstab(*columns).count


def bits(frequencies: Array, axis: int | None = None) -> Any:
    return stats.entropy(frequencies, base=2, axis=axis)


def need_positions(*columns: Array) -> None:
    """Raise as code does that uses these values as positions in an array."""
    if any(column.dtype.kind == "U" or column.min() < 0 for column in columns):
        raise ValueError


def cut_short(labels: Sequence[Any]) -> Any:
    """Return what becomes of labels in a string array of any fixed width."""
    if not isinstance(labels[0], str):
        return labels
    widths = range(1, max(map(len, labels)) + 1)
    return OneOf([label[:width] for label in labels] for width in widths)


def category_tree(
    rng: Rng, columns: Sequence[int], values: Sequence[Any], labels: Sequence[Any], depth: int
) -> Tree:
    """Return a random tree of this depth, with leaves at other depths too."""
    label = labels[int(rng.integers(len(labels)))]
    if depth == 0:
        return label
    column, *others = rng.permutation(columns).tolist()
    depths = rng.permutation([depth - 1, *rng.integers(0, depth, len(values) - 1)])
    branches = {
        value: category_tree(rng, others, values, labels, below)
        for value, below in zip(rng.permutation(values).tolist(), depths, strict=True)
    }
    return {"attribute": column, "branches": branches, "default": label}


def best(scores: Mapping[Any, float], unit: float = 1) -> list[Any]:
    """Return the keys that tie for the highest score."""
    bar = max(scores.values()) - TIE * unit
    return [key for key, score in scores.items() if score >= bar]


def options(node: Tree) -> list[Tree]:
    return node.items if isinstance(node, OneOf) else [node]


def overlap(first: Any, second: Any) -> bool:
    """Tell whether some answer is allowed by both."""
    if isinstance(first, OneOf) or isinstance(second, OneOf):
        return any(overlap(a, b) for a in options(first) for b in options(second))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(overlap(first[k], second[k]) for k in first)
    return bool(first == second)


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
