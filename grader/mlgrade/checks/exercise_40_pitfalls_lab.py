"""Checks of the lab on pitfalls. Whatever comes close to an answer is sealed."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Binary,
    Cases,
    Fixed,
    Inputs,
    Numbers,
    Rng,
    Wrong,
    matches,
    numbers,
    sealed,
    task,
)

from ._data import mean_is_a_fraction, values, width
from ._labs import WORDS, draw_groups, recognise

Band = tuple[float, float]  # of learning rates, as multiples of the limit

BELOW, ABOVE = (0.8, 0.98), (1.02, 1.25)


def descent(rng: Rng, n: int, band: Band, scale: float = 1) -> Inputs:
    return {"X": scale * values(rng, n, width(rng, n)), "band": band, "luck": rng.random()}


def guessed_rate(X: Array, band: Band, luck: float) -> Inputs:
    """Guess a rate of the right magnitude. The oracle keeps it only if it lies in the band."""
    guess = band[0] * (X.shape[1] + 2) ** luck / (1 + np.sum(X**2.0) / len(X))
    return {"learning_rate": float(f"{guess:.3g}")}


def standard(rng: Rng, n: int, band: Band) -> Inputs:
    """Return features that are all about 1 in size, so that no direction stands out."""
    return descent(rng, n, band) | {"X": rng.normal(0, 0.8, (n, 4)).round(2)}


def opposed(rng: Rng, n: int) -> Inputs:
    """one feature is the negative of the other"""
    return descent(rng, n, ABOVE) | {"X": np.outer(rng.permutation([-3.0, -1, 1, 3]), [1, -1])}


@task(
    inputs=[
        Cases(descent, band=BELOW),
        Cases(descent, band=ABOVE),
        Cases(descent, 6, band=ABOVE, scale=1 / 16, shows="intercept_left_out"),
        Cases(standard, 20, band=BELOW, shows="sum_of_eigenvalues"),
        Cases(standard, 5, band=ABOVE, shows="largest_entry"),
    ],
    sizes=(3, 4, 7, 16, 60),
    edges=[
        Cases(opposed, 4),
        *(
            Cases(descent, band=band, when="the rate is far from the limit")
            for band in ((0.3, 0.45), (2.2, 3.5))
        ),
        *(
            Cases(descent, band=band, when="the rate is close to the limit")
            for band in ((0.98, 0.998), (1.002, 1.02))
        ),
    ],
    edge_sizes=(3, 20),
    vary={"X": Numbers()},
    vary_sizes=[7],
    skip=["sorted", "repeated_values", "two_rows", "two_columns"],
    prepare=guessed_rate,
    formula=r"\eta \cdot \lambda_{\max}\left(\frac{2}{n} A^\top A\right) > 2",
    hints=[
        "The steepest direction of the loss decides. No descent needs to be run.",
        "The curvatures are the eigenvalues of H, and the intercept is a direction too.",
        "Put a column of ones in front of X, form H with its factor 2/n, find its largest "
        "eigenvalue, and see whether the rate times that exceeds 2.",
    ],
)
@sealed
def diverges(X: Array, learning_rate: float, *, band: Band) -> Any:
    """Whether the rate is above the limit."""


@diverges.mistake
def opposite_answer(right: bool) -> bool:
    """You say whether the descent converges. The task asks whether it blows up."""
    return not right


def skewed(rng: Rng, n: int, metric: str) -> Inputs:
    y = values(rng, n)
    y[rng.integers(n)] += 30
    return {"y": y, "metric": metric}


ERRORS = {"mae": r"|y_i - c|", "mse": r"(y_i - c)^2"}


@task(
    inputs=[
        Cases(skewed, metric="mae"),
        Cases(skewed, metric="mse"),
        Cases(skewed, 5, metric="mae", shows="repeats_dropped"),
    ],
    sizes=(3, 4, 7, 16, 201),
    vary={"y": Numbers(far=True)},
    vary_sizes=(3, 12),
    prepare=mean_is_a_fraction,
    formula=lambda metric: rf"\arg\min_c \frac{{1}}{{n}} \sum_i {ERRORS[metric]}",
    hints=[
        "Imagine moving the forecast up a little. Which errors grow, which shrink, and how fast?",
        "Absolute errors balance when as many values lie above as below. Squared errors balance "
        "when the errors add up to 0.",
        "Return the middle of the sorted values for one metric, and their average for the other.",
    ],
)
@sealed
def best_constant(y: Array, metric: str) -> Any:
    """One best forecast."""


@best_constant.judge
def is_best(answer: Any, right: float, y: Array, metric: str) -> None:
    c = float(numbers(answer, ()))
    if matches(right, c):
        return
    if metric == "mse":
        raise Wrong(f"Forecasting {right:.7g} gives a lower MSE than your {c:.7g}.")
    slack = max(1e-6 * abs(c), 1e-9)
    for side, count in (("above", np.sum(y > c + slack)), ("below", np.sum(y < c - slack))):
        if 2 * count > len(y):
            raise Wrong(
                f"{count} of the {len(y)} values lie {side} your {c:.7g}, so moving it towards "
                "them lowers the MAE."
            )


def cloud(rng: Rng, n: int, columns: int = 0) -> Inputs:
    points = values(rng, n + 1, columns or width(rng, n))
    return {"X": points[1:], "query": points[0]}


def near_copy(rng: Rng, n: int) -> Inputs:
    """a row is very near the query, beside the size of its values"""
    return {"X": 2.0**20 + np.array([[40, -9], [3, 4], [-20, 70]]), "query": np.full(2, 2.0**20)}


@task(
    inputs=cloud,
    sizes=(3, 3, 4, 5, 8, 25, 100),
    edges=[Cases(cloud, 4, columns=100, when="there are many dimensions"), Cases(near_copy, 3)],
    vary={"X": Numbers(tiny=1e-15), "query": Numbers("columns", tiny=1e-15)},
    vary_sizes=[6],
    skip=["equal", "nearly_equal", "outlier"],
    formula=r"\frac{d_{\max} - d_{\min}}{d_{\min}}",
    hints=[
        "Only two of the distances matter: to the nearest row, and to the farthest.",
        "Subtracting the query from X gives all the differences at once, one row each.",
        "Find each row's Euclidean distance from the query, root included. Divide the gap between "
        "the largest and the smallest by the smallest.",
    ],
)
@sealed
def distance_contrast(X: Array, query: Array) -> Any:
    """The contrast."""


@distance_contrast.mistake
def plain_ratio(right: float) -> float:
    """You divide the farthest distance by the nearest, which is 1 when all rows are equally far.
    The contrast compares their difference with the nearest, and is then 0."""
    return right + 1


@distance_contrast.mistake
def divided_by_farthest(right: float) -> float:
    """You divide by the farthest distance, so your contrast never exceeds 1. Divide by the
    nearest."""
    return right / (right + 1)


@distance_contrast.mistake
def squared_distances(right: float) -> float:
    """You compare squared distances. The root does not cancel here: without it the contrast is
    exaggerated."""
    return (right + 1) ** 2 - 1


def neighbors(
    rng: Rng, n: int, k: int = 3, labels: Sequence[Any] = (0, 1), offset: float = 1
) -> Inputs:
    """The first feature of the new rows is spread twice as wide, and lies off by `offset`."""
    Z = rng.normal(size=(2 * n - 1, 3))
    Z[n:, 0] = 2 * Z[n:, 0] + offset
    X = ((Z + 3) * [1, 200, 10]).round(2)
    return {"X": X[:n], "y": rng.permutation(np.resize(labels, n)), "X_new": X[n:], "k": k}


def indicator(rng: Rng, n: int) -> Inputs:
    """a column holds only 0 and 1"""
    case = neighbors(rng, n, k=1, labels=range(5))
    return case | {name: np.c_[case[name][:, 0] > 4, case[name][:, 1:]] for name in ("X", "X_new")}


@task(
    inputs=[
        Cases(neighbors, 4, k=1, shows="not_scaled"),
        Cases(neighbors, k=7, shows="scaler_saw_new_rows min_max_scaled scores_clipped"),
    ],
    sizes=[30],
    edges=[
        Cases(neighbors, k=4, labels=WORDS, when="the labels are strings, and votes can tie"),
        Cases(neighbors, labels=(7, -2, 30), when="the labels have gaps and signs"),
        Cases(neighbors, offset=9, shows="scores_clipped", when="the new rows lie far outside"),
        Cases(neighbors, 5, k=5, when="every row is a neighbour"),
        Cases(indicator, 40),
    ],
    edge_sizes=[24],
    vary={
        "X": Numbers("rows columns", tiny=1e-13, huge=1),
        "y": Fixed("rows"),
        "X_new": Numbers("new columns", tiny=1e-13, huge=1),
    },
    vary_sizes=[16],
    only=[
        *("integers", "mixed_scales", "fractions", "scaled", "equal", "constant X"),
        *("one_column", "one_new"),
    ],
    formula=r"z_j = \frac{x_j - \mu_j}{\sigma_j}",
    hints=[
        "Unscaled, the column with the largest numbers picks the neighbours.",
        "Old and new rows must be in the same units, so both use the statistics of X.",
        "Fit a scaler on X and transform both tables with it. Fit k-NN with k neighbours on the "
        "scaled X, and predict the scaled new rows.",
    ],
)
@sealed
def scaled_knn(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """For each new row, the labels with the most votes."""


def separable(rng: Rng, n: int, k: int = 2, margin: float = 0.2, unit: float = 1) -> Inputs:
    """Plant a gap: one row on its edge faces two on the other edge, and the rest lie beyond."""
    y = np.concatenate([[1, -1, -1], rng.choice([-1, 1], n - 3, p=[0.35, 0.65])])
    X = rng.normal(size=(n, k))
    X[:3] = X[0] * 0.3 + np.outer([0, -1, 1], X[1]) * rng.uniform(0.5, 1, (3, 1))
    X[:, 0] = y * (margin + np.where(np.arange(n) < 3, 0, rng.exponential(0.7, n) + 0.02))
    turned = X @ np.linalg.qr(rng.normal(size=(k, k))).Q + rng.uniform(-1, 1, k)
    order = rng.permutation(n)
    return {"X": turned[order].round(3) * unit, "y": y[order] * rng.choice([-1, 1])}


def stretched(rng: Rng, n: int) -> Inputs:
    """the features are integers on different scales"""
    case = separable(rng, n, 3, 0.4)
    return case | {"X": (case["X"] * [5, 25, 10]).round().astype(int)}


@task(
    inputs=[
        Cases(separable, 4, margin=0.5),
        Cases(separable, shows="soft_margin logistic_boundary widest_after_standardizing"),
        Cases(separable, 60, k=4),
    ],
    sizes=[10],
    edges=[
        Cases(separable, 10, 30, margin=0.012, shows="penalty_too_small", when="the gap is narrow"),
        Cases(
            separable, unit=0.1, shows="stops_at_first_separation", when="the features are small"
        ),
        Cases(separable, 6, 12, margin=2, unit=100, when="the gap is wide"),
        Cases(stretched, shows="widest_after_standardizing"),
        Cases(separable, k=1, when="there is a single feature"),
        Cases(separable, 3, k=5, when="there are more features than rows"),
    ],
    edge_sizes=[12],
    vary={"X": Numbers(), "y": Binary("rows", values=(-1, 1))},
    vary_sizes=[6],
    only=["few_values", "zeros", "constant", "repeated_rows", "two_rows", "rare_class"],
    formula=r"\max_w \min_i \frac{y_i f(x_i)}{\lVert w_{1:} \rVert}",
    hints=[
        "A hard margin is a soft margin in which no slack is affordable.",
        "The library's SVC has a linear kernel, and C is the price of slack. It keeps the "
        "intercept apart from the other weights.",
        "Fit a linear SVC with a very large C, such as a million, on X as it is. Return its "
        "intercept followed by its weights, as one flat vector.",
    ],
)
@sealed
def fit_hard_margin(X: Array, y: Array) -> Any:
    """The widest hyperplane, scaled so that its nearest rows have y·f = 1."""


def sides(X: Array, y: Array, w: Array) -> Array:
    """Return a number per row that is positive if the row is on its own side."""
    return np.inner(np.insert(X * y[:, None], 0, y, axis=1), w)


@fit_hard_margin.judge
def is_widest(answer: Any, right: Array, X: Array, y: Array) -> None:
    w = numbers(answer, right.shape)
    w /= abs(w).max() or 1
    if astray := np.sum(sides(X, y, w) <= 0):
        raise Wrong(f"Your hyperplane does not put {astray} of the {len(y)} rows on their side.")
    share = sides(X, y, w).min() * math.hypot(*right[1:]) / math.hypot(*w[1:])
    if share < 0.99:
        raise Wrong(
            f"Your hyperplane separates the classes, but its margin is only {share:.1%} of the "
            "widest."
        )


@fit_hard_margin.picture
def margin(ax: Any, answer: Any, X: Array, y: Array) -> None:
    """Draw the plane itself for two features, and otherwise each row's value of f."""
    w = numbers(answer, (X.shape[1] + 1,))
    edge = abs(sides(X, y, w)).min()
    styles = {"colors": "gray", "linestyles": ["--", "-", "--"]}
    if X.shape[1] == 2:
        draw_groups(ax, X, y, "class", (-1, 1))
        u, v = np.meshgrid(ax.get_xlim(), ax.get_ylim())
        ax.contour(u, v, w[0] + w[1] * u + w[2] * v, [-edge, 0, edge], **styles)
        ax.set(xlabel="feature 0", ylabel="feature 1", aspect="equal")
    else:
        draw_groups(ax, np.column_stack([y * sides(X, y, w), range(len(y))]), y, "class", (-1, 1))
        ax.vlines([-edge, 0, edge], -1, len(y), **styles)
        ax.set(xlabel="f(x)", ylabel="row")


@fit_hard_margin.mistake
def intercept_last(right: Array) -> Array:
    """You put the intercept last. In this course it is the first entry of w."""
    return np.roll(right, -1)


@fit_hard_margin.mistake
def intercept_missing(right: Array) -> Array:
    """You return the weights without the intercept. It belongs in front of them."""
    return right[1:]


@fit_hard_margin.mistake
def intercept_negated(right: Array) -> Array:
    """Your intercept has the wrong sign. In this course f adds it."""
    return np.concatenate([-right[:1], right[1:]])


def same_hyperplane(answer: Any, right: Array) -> None:
    """Recognise a mistake at any scale, and wherever its solver stopped."""
    w = numbers(answer, right.shape)
    recognise(np.allclose(w * math.hypot(*right), right * math.hypot(*w), 0, 0.01 * abs(w @ right)))


intercept_last.judge(same_hyperplane)
intercept_missing.judge(same_hyperplane)
intercept_negated.judge(same_hyperplane)
