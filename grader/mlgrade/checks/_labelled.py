"""Labelled rows for the Bayes, neighbour and margin checks, and the picture of a margin."""

from typing import Any

import numpy as np

from mlgrade import Array, Rng

from ._data import HAND_SIZE

NAMING_SIZES = (3, 4, 8, 30)  # edge sizes at which `renamed` uses every kind of name

_NAMES = (["Yes", "no", "not sure", "often"], [2, 10, 33, 104], [-7, -1, 2, 10])


def classes(rng: Rng, n: int, least: int = 1) -> Array:
    """Return labels from 0 up, shuffled: n, and more if each class needs `least` > 1 rows."""
    count = 2 if n <= HAND_SIZE else int(rng.integers(3, 5))
    free = rng.choice(count, n - count, p=rng.dirichlet(np.full(count, 4)))
    return rng.permutation(np.r_[np.repeat(np.arange(count), least), free])


def renamed(y: Array, n: int) -> Array:
    """Return the labels as words, as integers with gaps or as negative ones, depending on n."""
    return np.array(_NAMES[n % len(_NAMES)])[y]


def appearance(y: Array) -> Array:
    """Return the places of the sorted classes, in the order in which they first occur."""
    return np.argsort(np.unique(y, return_index=True)[1])


def draw_margin(ax: Any, X: Array, y: Array, w: Array) -> Array:
    """Draw the rows, the hyperplane and the edges of its margin. Return where the rows are."""
    names = ["column 0", "column 1"]
    if X.shape[1] != 2:
        length = np.linalg.norm(w[1:]) or 1
        X = np.column_stack([X @ w[1:] / length, np.arange(len(X))])
        w, names = np.array([w[0], length * w[1:].any(), 0]), ["position along w[1:]", "row"]
    for label, marker in ((-1, "o"), (1, "^")):
        ax.scatter(*X[y == label].T, marker=marker, label=f"y = {label:+}")
    room = np.where(np.ptp(X, axis=0) > 0, np.ptp(X, axis=0) / 3, 1)
    across, up = np.meshgrid(*np.linspace(X.min(axis=0) - room, X.max(axis=0) + room, 2).T)
    height = w[0] + w[1] * across + w[2] * up
    ax.contour(across, up, height, [-1, 0, 1], colors="gray", linestyles=["--", "-", "--"])
    ax.plot([], [], "-", color="gray", label="f = 0")
    ax.plot([], [], "--", color="gray", label="f = ±1")
    ax.set(xlabel=names[0], ylabel=names[1])
    ax.legend(fontsize="small")
    return X
