"""Rows that fall into groups: blobs to cluster, and lattices on which trees meet no ties."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Rng, assume

from ._data import HAND_SIZE, values, width

NUMBERS = (-7, -1, 0, 2, 5, 10, 31, 400)
WORDS = ("b", "bee", "beetle", "ant", "wasp", "moth", "mosquito", "fly")


def blobs(rng: Rng, n: int, count: int, columns: int = 0) -> tuple[Array, Array]:
    """Return n rows in `count` overlapping groups of uneven sizes, and each row's group."""
    columns = columns or width(rng, n)
    others = rng.choice(count, n - count, p=rng.dirichlet(np.full(count, 3)))
    groups = rng.permutation(np.append(np.arange(count), others))
    if n <= HAND_SIZE:
        return values(rng, n, columns), groups
    X = rng.normal(rng.normal(0, 2, (count, columns))[groups], 1.5)
    return X.round(4), groups


def plane(ax: Any, X: Array) -> Array:
    """Label the axes, and return where to draw the rows: at their first two columns."""
    more = f" (of {X.shape[1]}; the rest are not shown)" if X.shape[1] > 2 else ""
    ax.set(xlabel=f"column 0{more}", ylabel="column 1" if X.shape[1] > 1 else "")
    return np.column_stack([X, np.zeros(len(X))])[:, :2]


def named(rng: Rng, groups: Array, names: Sequence[Any] = NUMBERS) -> Array:
    """Replace the group numbers 0, 1, ... with arbitrary labels."""
    return rng.permutation(names)[groups]


def lattice(rng: Rng, n: int, levels: Sequence[int]) -> tuple[Array, Array, Array]:
    """Return n rows of integers, the cell that each lies in, and a new row near every cell.

    Column j takes levels[j] values, and every combination of them, a cell, has a row. So every
    node of a tree is a full box of cells, which no two cuts divide alike. That rules out the usual
    tie: two columns that agree on a node's few rows, and disagree on a new one.
    """
    corners = 4 * rng.permutation(list(np.ndindex(*levels))) + rng.integers(-3, 6, len(levels))
    count = len(corners)
    cells = rng.permutation(np.append(np.arange(count), rng.integers(count, size=n - count)))
    return corners[cells], cells, corners + rng.integers(-1, 2, corners.shape)


def assume_untied(tree: Any, X: Array, targets: Array) -> None:
    """Draw again if two different cuts of a lattice are, by coincidence, nearly equally good.

    `tree` was fitted to `X` and `targets`: one column of numbers, or a 0/1 column per class.
    """
    if tree.max_depth is None:  # it tells all cells apart, in whichever order
        return
    cuts = np.hstack([column[:, None] > np.unique(column)[:-1] for column in X.T])
    reached = tree.tree_.decision_path(X.astype(np.float32, order="C")).toarray().T > 0
    for node in reached[tree.tree_.compute_node_depths() <= tree.max_depth]:
        sides, here = cuts[node] - cuts[node].mean(axis=0), targets[node]
        sides = sides[:, sides.any(axis=0)]
        if sides.size and np.ptp(here, axis=0).max() > 1e-13:
            explained = np.square(sides.T @ here).sum(axis=1) / np.square(sides).sum(axis=0)
            second, best = np.sort(np.append(explained, 0))[-2:]
            assume(best - second > 1e-8 * np.square(here).sum())
