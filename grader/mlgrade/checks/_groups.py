"""Rows that fall into groups: how to make them, and where to draw them."""

from typing import Any

import numpy as np

from mlgrade import Array, Rng

from ._data import HAND_SIZE, values, width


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
