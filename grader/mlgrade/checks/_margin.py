"""The picture of a support vector machine's margin."""

from typing import Any

import numpy as np

from mlgrade import Array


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
