"""Rows on which a tree meets no ties, so that no `random_state` changes it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Rng, assume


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
