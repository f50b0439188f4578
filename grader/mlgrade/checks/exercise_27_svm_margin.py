"""Checks of the SVM margin. Any oracle would be a legal answer, so they are sealed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlgrade import Array, Binary, Cases, Inputs, Numbers, Parameter, Rng, assume, sealed, task

from ._data import HAND_SIZE, integers, width
from ._margin import draw_margin

W = {"w": Numbers("columns+1", unit="weights", tiny=1e-13)}
X_AND_W = {"X": Numbers("rows columns")} | W
LABELLED = X_AND_W | {"y": Binary("rows", values=(-1, 1))}


def planted(rng: Rng, n: int, heights: ArrayLike, k: int = 2, **settings: float) -> Inputs:
    """Return rows whose y · f are these heights. Eighths and powers of 2 keep the sums exact."""
    X, w = integers(rng, n, k) / 2, rng.choice([-3, -2, -1.5, -0.5, 0.5, 1.5, 2, 3], k + 1)
    y, w[-1] = rng.permutation((-1) ** np.arange(n)), rng.choice([-2, -0.5, 0.5, 2])
    f = y * rng.permutation(np.resize(heights, n))
    X[:, -1] = (f - w[0] - X[:, :-1] @ w[1:-1]) / w[-1]
    return {"X": X, "y": y, "w": w, "C": rng.choice([0.25, 0.3, 2.0, 10.0]), "tol": 0.25} | settings


def rows(rng: Rng, n: int) -> Inputs:
    """Return rows that are safe, inside the margin, on the wrong side and just outside."""
    zones = [[2, 3.5], [0.25, 0.75], [-3, -1.5], [1.125, 1.125], [-0.75, -0.25]]
    heights = rng.uniform(*np.resize(zones, (n, 2)).T)
    if n <= HAND_SIZE:
        return planted(rng, n, np.round(heights * 8) / 8)
    case = planted(rng, n, heights, width(rng, n))
    return case | {"X": case["X"].round(3), "w": (case["w"] * 1.003 + 1e-4).round(4)}


def weights(rng: Rng, n: int) -> Inputs:
    w = rows(rng, n)["w"]
    assume(w[0] not in w[1:])
    return {"w": w}


def wide_margin(rng: Rng, n: int) -> Inputs:
    """the margin is wide, and all rows are safe"""
    case = planted(rng, n, [2, 5, 3])
    case["w"][1:] /= 2**10
    return case | {"X": case["X"] * 2**10}


def flat(rng: Rng, n: int) -> Inputs:
    """all the weights but the intercept are 0"""
    case = rows(rng, n)
    case["w"][1:] = 0
    return case


def falling(rng: Rng, n: int) -> Inputs:
    """there is one feature, and its weight is close to −1"""
    return planted(rng, n, [2], k=1) | {"w": np.array([3, -1.0005])}


def has_a_slope(w: Array) -> None:
    assume(w[1:].any())


def when(situation: str, heights: Sequence[float], tol: float = 0) -> Cases:
    return Cases(planted, 4, when=situation, heights=heights, tol=tol)


ON_THE_LINES = when("rows lie exactly on the hyperplane or on an edge", [1, 0, 2, 1])
POSITIONS: list[Any] = [
    ON_THE_LINES,
    when("a single row is inside the margin, and only just", [1 - 2**-12, 2, 3, 5]),
    when("rows miss their edge by very little", [1 + 2**-32, 1 - 2**-22, 1 + 2**-20, 2]),
    when("all rows are on the wrong side", [-2, -5, -0.5]),
    wide_margin,
    flat,
]

margin_task = partial(
    task,
    inputs=rows,
    sizes=(3, 4, 4, 5, 6, 8, 16, 40),
    edges=POSITIONS,
    edge_sizes=(3, 6),
    vary_sizes=(3, 6),
    longest={"rows": 260, "columns": 20},
)


@margin_task(
    inputs=weights,
    edges=[Cases(falling, 3)],
    vary=W,
    prepare=has_a_slope,
    formula=r"\mathrm{width} = \frac{2}{\| w_{1:} \|}",
    hints=[
        "From one edge of the margin to the other, f climbs from −1 to +1. How fast does it climb?",
        "The slope of f is the Euclidean length of the weights. The intercept only shifts f.",
        "Leave out w[0], take the root of the sum of the other squares, and divide 2 by it.",
    ],
)
@sealed
def margin_width(w: Array) -> float:
    """The distance between the edges of the margin."""


@margin_width.mistake
def half_the_width(right: float) -> float:
    """You return the distance from the hyperplane to one edge. The margin reaches as far on the
    other side."""
    return right / 2


@margin_width.mistake
def squared_norm(right: float) -> float:
    """You divide by the sum of the squared weights. The norm is the root of that sum."""
    return right**2 / 2


@margin_task(
    edges=[ON_THE_LINES, wide_margin, falling],
    vary=X_AND_W,
    prepare=has_a_slope,
    formula=r"d_i = \frac{w_0 + x_i \cdot w_{1:}}{\| w_{1:} \|}",
    hints=[
        "f is 0 on the hyperplane and grows steadily away from it, but in its own units.",
        "The intercept belongs in f, and not in the norm.",
        "Compute f for all rows, keep its sign, and divide by the Euclidean norm of w[1:].",
    ],
)
@sealed
def signed_distances(X: Array, w: Array) -> Array:
    """The distances from the hyperplane, negative on its negative side."""


@signed_distances.mistake
def sign_dropped(right: Array) -> Array:
    """Your distances are all positive. The sign tells on which side of the hyperplane a row is."""
    return np.abs(right)


@margin_task(
    vary=LABELLED,
    formula=r"\xi_i = \max(0,\ 1 - y_i f(x_i))",
    hints=[
        "Slack is how far a row falls short of its own edge of the margin, in the units of f.",
        "Multiplying f by the label makes the right side positive for both classes. np.maximum "
        "compares entry by entry; np.max does not.",
        "Compute f with the intercept, multiply by y, subtract from 1, and turn negatives into 0.",
    ],
)
@sealed
def slack(X: Array, y: Array, w: Array) -> Array:
    """How far each row falls short of its edge."""


@slack.mistake
def slack_capped(right: Array) -> Array:
    """Your slack never exceeds 1. It goes on growing on the wrong side of the hyperplane."""
    return np.minimum(right, 1)


@slack.mistake
def misclassified_only(right: Array) -> Array:
    """Only your misclassified rows have slack. A row on the right side but inside the margin
    falls short too."""
    return right * (right > 1)


@slack.mistake
def perceptron_loss(right: Array) -> Array:
    """You measure the shortfall from the hyperplane, where y · f is 0. Slack starts at the edge
    of the margin, where it is 1."""
    return np.maximum(right, 1) - 1


@margin_task(
    edges=[
        *POSITIONS,
        when("a row lies exactly at 1 + tol", [1.5, 2, 0, 1], tol=0.5),
        when("rows miss 1 + tol by very little", [1.5 + 2**-32, 1.5 - 2**-32], tol=0.5),
    ],
    vary=LABELLED | {"tol": Parameter(0, 1e-6, 1.7)},
    formula=r"\{\, i : y_i f(x_i) \le 1 + \mathrm{tol} \,\}",
    hints=[
        "Every row that is not safely beyond its edge of the margin helps to hold the hyperplane.",
        "One comparison covers the rows on the edge, inside the margin and on the wrong side. "
        "np.flatnonzero turns a mask into indices.",
        "Compute y · f for all rows, compare with 1 + tol, equality included, and return the "
        "positions where that holds.",
    ],
)
@sealed
def support_vectors(X: Array, y: Array, w: Array, tol: float) -> Array:
    """The rows that are not safely beyond their edge."""


@support_vectors.mistake
def mask_not_indices(y: Array, right: Array) -> Array:
    """You return True or False for each row. The task asks for the positions of the True ones."""
    return np.isin(np.arange(len(y)), right)


@support_vectors.mistake
def tuple_of_indices(right: Array) -> tuple[Array]:
    """Your indices are wrapped in a tuple, as np.where returns them: it holds one array per
    axis. Return that array."""
    return (right,)


@support_vectors.mistake
def safe_rows(y: Array, right: Array) -> Array:
    """You return the safe rows, which could be removed without moving the hyperplane. The support
    vectors are the others."""
    return np.delete(np.arange(len(y)), right)


@margin_task(
    edges=[*POSITIONS, Cases(planted, heights=[1 - 2**-24, 2], C=1e6, when="a slack is tiny")],
    vary=LABELLED | {"C": Parameter(1, 1e-4, 1e6)},
    formula=r"\frac{1}{2} \| w_{1:} \|^2 + C \sum_i \max(0,\ 1 - y_i f(x_i))",
    hints=[
        "The objective adds two costs: that of a narrow margin, and that of violating it.",
        "The first cost leaves out the intercept. C multiplies only the second, which is a sum "
        "and not a mean.",
        "Halve the sum of the squares of w[1:], and add C times the total of your slacks.",
    ],
)
@sealed
def soft_margin_objective(X: Array, y: Array, w: Array, C: float) -> float:
    """The cost of the weights plus the price of the slack."""


@soft_margin_objective.mistake
def intercept_penalized(w: Array, right: float) -> float:
    """You include w[0] in the norm. The intercept does not narrow the margin, so it is free."""
    return right + w[0] ** 2 / 2


@slack.picture
def slack_per_row(ax: Any, answer: Any, X: Array, y: Array, w: Array) -> None:
    for place, amount in list(zip(draw_margin(ax, X, y, w), answer, strict=True))[:16]:
        ax.annotate(f"{amount:.3g}", place, xytext=(5, 5), textcoords="offset points")


@support_vectors.picture
def circled(ax: Any, answer: Any, X: Array, y: Array, w: Array) -> None:
    chosen = draw_margin(ax, X, y, w)[np.asarray(answer, dtype=int)]
    ax.scatter(*chosen.T, s=200, fc="none", ec="C3", label="support vector")
    ax.legend(fontsize="small")
