"""Pictures that many demos need. Each draws on the axes that it is given."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike
from sklearn.linear_model import LinearRegression

from mlgrade.course.tasks import Array

Model = Callable[[Array], ArrayLike]  # gives a value for each row of a matrix with two columns
MARKERS = "o^sDvPX"


def linear(w: Array) -> Callable[[Array], Array]:
    """Return the linear model with these weights, intercept first. A matrix has one a column."""
    model = LinearRegression()
    model.intercept_, model.coef_ = w[0], w[1:].T
    return model.predict


def points(ax: Axes, X: Array, y: Array, names: Sequence[str] = ()) -> None:
    """Draw rows of two features, with a colour and a shape for each label."""
    for n, label in enumerate(np.unique(y)):
        name, marker = names[n] if n < len(names) else None, MARKERS[n % len(MARKERS)]
        ax.plot(*X[y == label].T, marker, color=f"C{n}", ms=5.3, mec="w", mew=0.4, label=name)


def rings(ax: Axes, X: Array) -> None:
    """Draw a ring around each of these rows."""
    ax.plot(*X.T, "ko", markersize=8, fillstyle="none", markeredgewidth=0.9)


def on_grid(X: Array, model: Model, steps: int = 50) -> tuple[Array, Array, Array]:
    """Ask a model, in one call, about a grid around the rows. Return it as `contour` takes it."""
    margin = 0.06 * np.ptp(X, axis=0)
    across, up = np.meshgrid(*np.linspace(X.min(axis=0) - margin, X.max(axis=0) + margin, steps).T)
    values = model(np.column_stack([across.ravel(), up.ravel()]))
    return across, up, np.reshape(values, across.shape)


def regions(
    ax: Axes, X: Array, y: Array, predict: Model, names: Sequence[str] = (), steps: int = 70
) -> None:
    """Colour each place by the label that `predict` gives it, and draw the rows on top."""
    across, up, predicted = on_grid(X, predict, steps)
    for n, label in enumerate(np.unique(y)):
        ax.contourf(across, up, 1.0 * (predicted == label), [0.5, 2], colors=f"C{n}", alpha=0.25)
    points(ax, X, y, names)


def shades(ax: Axes, X: Array, y: Array, chance: Model, names: Sequence[str] = ()) -> None:
    """Shade each place by the probability of the second of two classes, with a line at 0.5."""
    colours = LinearSegmentedColormap.from_list("", ["#8fc1dd", "w", "#f4d58f"])
    across, up, p = on_grid(X, chance, 40)
    ax.contourf(across, up, p.clip(0, 1), np.linspace(0, 1, 12), cmap=colours)
    ax.contour(across, up, p, [0.5], colors="k", linewidths=1)
    points(ax, X, y, names)


def boundary(ax: Axes, w: Array, level: float = 0, style: str = "-") -> None:
    """Draw the line on which a linear model of two features has the score `level`."""
    ax.autoscale_view()
    ax.autoscale(False)
    if w[1:].any():  # or there is no such line
        nearest = (level - w[0]) * w[1:] / np.square(w[1:]).sum()
        ax.axline(nearest, nearest + np.array([-w[2], w[1]]), color="k", ls=style, lw=1.2)


def landscape(ax: Axes, height: Callable[[Array], float], low: ArrayLike, high: ArrayLike) -> Array:
    """Draw the contours of a function of two numbers. Return the lowest place on its grid."""
    corners = np.array([low, high])
    across, up, values = on_grid(corners, lambda grid: [height(place) for place in grid], 25)
    levels = np.unique(np.quantile(values, np.linspace(0.08, 0.95, 9) ** 2))
    ax.contour(across, up, values, levels, colors="0.75", linewidths=0.8)
    ax.autoscale(False)
    return np.array([across.flat[values.argmin()], up.flat[values.argmin()]])


def curves(ax: Axes, x: ArrayLike, lines: Mapping[str, ArrayLike], style: str = "-") -> None:
    """Draw one named line for each entry."""
    for name, values in lines.items():
        ax.plot(x, values, style, label=name)
    if np.asarray(x).dtype.kind == "i" and ax.get_xscale() == "linear":
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))


def bars(ax: Axes, values: Mapping[Any, Any], form: str = "{:z.2f}") -> None:
    """Draw one named bar for each entry, from the top down, with its number beside it."""
    drawn = ax.barh(list(map(str, values.keys())), [float(v) for _, v in values.items()])
    ax.bar_label(drawn, fmt=form, padding=3, fontsize=9)
    ax.invert_yaxis()
    ax.margins(x=0.2)


def histograms(ax: Axes, x: Array, y: Array, names: Sequence[str]) -> None:
    """Draw how one feature is spread in each class."""
    for label, name in zip(np.unique(y), names, strict=True):
        ax.hist(x[y == label], 24, range=(x.min(), x.max()), alpha=0.7, label=name)


def table(
    ax: Axes, values: ArrayLike, rows: Sequence[Any], columns: Sequence[Any], form: str = "{:z.2f}"
) -> None:
    """Draw a matrix as numbered cells: blue above zero, and red below."""
    values = np.asarray(values, dtype=float)
    reach = 1.4 * np.abs(values).max()
    ax.imshow(values, cmap="RdBu", vmin=-reach, vmax=reach, aspect="auto")
    ax.set_xticks(range(len(columns)), map(str, columns), fontsize=9)
    if len("".join(map(str, columns))) > 28:
        for label in ax.get_xticklabels():
            label.set(rotation=45, ha="right")
    ax.set_yticks(range(len(rows)), map(str, rows), fontsize=9)
    for (row, column), value in np.ndenumerate(values):
        colour = "w" if abs(value) > 0.55 * reach else "k"
        ax.text(column, row, form.format(value), ha="center", va="center", color=colour, size=9)


def images(ax: Axes, rows: ArrayLike, across: int = 5, cmap: str = "gray_r", **look: Any) -> None:
    """Draw rows of 64 pixels as small square images."""
    tiles = np.asarray(rows, dtype=float).reshape(-1, 8, 8)
    tiles = np.pad(tiles, [(0, 0), (0, 1), (0, 1)], constant_values=np.nan)
    sheet = np.vstack([np.hstack(line) for line in tiles.reshape(-1, across, 9, 9)])
    ax.imshow(sheet, cmap, **look)
    ax.set_axis_off()


def mix(ax: Axes, attribute: Array, y: Array, values: Sequence[Any]) -> None:
    """Draw a bar for each of an attribute's values, divided by the labels of its rows."""
    below = np.zeros(len(values))
    for label in np.unique(y):
        counts = [list(attribute[y == label]).count(value) for value in values]
        ax.bar(values, counts, bottom=below, label=str(label))
        below += counts


def tree(ax: Axes, root: Any, names: Sequence[str]) -> None:
    """Draw a category tree from left to right. `names` are those of its attributes."""
    rows = count()

    def place(node: Any, depth: int) -> tuple[int, Any]:
        branches = node["branches"] if isinstance(node, dict) else {}
        ends = {value: place(child, depth + 1) for value, child in branches.items()}
        here = depth, (np.mean([end[1] for end in ends.values()]) if ends else -next(rows))
        for value, end in ends.items():
            ax.plot(*np.transpose([here, end]), color="0.6", linewidth=1)
            write(np.average([here, end], axis=0, weights=[2, 3]), value, "w")
        write(here, names[node["attribute"]] if ends else node, "#cfe5f3" if ends else "#f8e3b3")
        return here

    def write(at: Any, text: Any, colour: str) -> None:
        box = {"boxstyle": "round,pad=0.2", "color": colour}
        ax.text(at[0], at[1], str(text), ha="center", va="center", size=9, bbox=box)

    place(root, 0)
    ax.set_axis_off()
