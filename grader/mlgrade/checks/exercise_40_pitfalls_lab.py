"""Checks of the lab on pitfalls. Whatever comes close to an answer is sealed."""

import math
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, matches, numbers, sealed, task

from ._data import integers, values, width
from ._labs import LABELS, draw_groups

BELOW, ABOVE = (0.8, 0.98), (1.02, 1.25)  # learning rates, as multiples of the limit


def descent(rng: Rng, X: Array, band: tuple[float, float]) -> Inputs:
    """Guess a rate of the right magnitude. The oracle keeps it only if it lies in the band."""
    guess = band[0] * (X.shape[1] + 2) ** rng.uniform(0, 1) / (1 + np.sum(X**2) / len(X))
    return {"X": X, "learning_rate": float(f"{guess:.3g}"), "band": band}


def rates(rng: Rng, n: int) -> Inputs:
    above = n == 4 if n in (4, 5) else rng.random() < 0.5
    return descent(rng, values(rng, n, width(rng, n)), ABOVE if above else BELOW)


def either_side(rng: Rng, X: Array) -> Inputs:
    return descent(rng, X, BELOW if len(X) % 2 else ABOVE)


def small_features(rng: Rng, n: int) -> Inputs:
    """the features are so small that the intercept sets the limit"""
    return either_side(rng, values(rng, n, 2) / 100)


def large_feature(rng: Rng, n: int) -> Inputs:
    """one feature is far larger than the others"""
    return either_side(rng, integers(rng, n, 3) * [1, 10_000, 1])


def standard(rng: Rng, n: int) -> Inputs:
    """the features are all about 1 in size"""
    return either_side(rng, rng.normal(rng.choice([0, 0.7]), 0.8, (n, 4)).round(2))


def uncorrelated(rng: Rng, n: int) -> Inputs:
    """the features are centred and uncorrelated"""
    X = rng.permutation([[-1, -1], [-1, 1], [1, -1], [1, 1]]) * 1.0
    return descent(rng, X, BELOW) if n % 2 else descent(rng, X * [3, 1], ABOVE)


def far_from_limit(rng: Rng, n: int) -> Inputs:
    """the rate is far from the limit"""
    X = values(rng, n, 2) if n < 10 else rng.permutation(np.arange(n) % 2 * 2.0 - 1)[:, None]
    return descent(rng, X, (2.2, 3.5) if n % 2 else (0.3, 0.45))


def near_limit(rng: Rng, n: int) -> Inputs:
    """there is one feature, and the rate is close to the limit"""
    X = rng.normal(1, 0.5, (n, 1)).round(2)
    band = (0.97, 0.995) if n % 2 else (1.005, 1.03)
    return {"X": X, "learning_rate": round(rng.uniform(0.38, 0.55), 3), "band": band}


@task(
    inputs=rates,
    sizes=(3, 3, 3, 4, 5, 6, 7, 9, 12, 16, 25, 40, 100),
    edges=[small_features, large_feature, standard, uncorrelated, far_from_limit, near_limit],
    edge_sizes=(3, 4, 20, 21),
    formula=r"\eta \cdot \lambda_{\max}\left(\frac{2}{n} A^\top A\right) > 2",
    hints=[
        "The steepest direction of the loss decides. No descent needs to be run.",
        "The curvatures are the eigenvalues of H, and the intercept is a direction too.",
        "Put a column of ones in front of X, form H with its factor 2/n, find its largest "
        "eigenvalue, and see whether the rate times that exceeds 2.",
    ],
)
@sealed
def diverges(X: Array, learning_rate: float, *, band: tuple[float, float]) -> Any:
    """Whether the rate is above the limit."""


@diverges.mistake
def opposite_answer(right: bool) -> bool:
    """You say whether the descent converges. The task asks whether it blows up."""
    return not right


@diverges.mistake
@sealed
def limit_doubled(X: Array, learning_rate: float) -> Any:
    """You allow rates up to twice the true limit, as if the gradient had no factor 2. That of
    exercise 03 has 2/n."""


@diverges.mistake
@sealed
def limit_halved(X: Array, learning_rate: float) -> Any:
    """You report divergence from half the true limit on. There the steps overshoot, but each
    still lands closer than the last."""


@diverges.mistake
@sealed
def curvature_of_the_sum(X: Array, learning_rate: float) -> Any:
    """Your H is not divided by n. The descent minimises the mean of the squares, not their sum."""


@diverges.mistake
@sealed
def intercept_left_out(X: Array, learning_rate: float) -> Any:
    """You leave out the column of ones. The intercept is learned too, and with small features it
    is the steepest direction."""


@diverges.mistake
@sealed
def features_centered(X: Array, learning_rate: float) -> Any:
    """You take the means out of the features, as a covariance does. The descent sees them as they
    are, and a large mean makes the loss steep."""


@diverges.mistake
@sealed
def smallest_eigenvalue(X: Array, learning_rate: float) -> Any:
    """You use the smallest eigenvalue. It sets how slowly the descent converges; the largest
    decides whether it does."""


@diverges.mistake
@sealed
def sum_of_eigenvalues(X: Array, learning_rate: float) -> Any:
    """You use the trace of H, the sum of all its eigenvalues. Only the largest one counts."""


@diverges.mistake
@sealed
def largest_entry(X: Array, learning_rate: float) -> Any:
    """You use the largest entry of H. Correlated features make a direction that is steeper than
    any one of them: that takes the largest eigenvalue."""


@diverges.mistake
@sealed
def singular_value_not_squared(X: Array, learning_rate: float) -> Any:
    """You use the largest singular value of A. The eigenvalue of AᵀA is its square."""


def by_turns(y: Array, n: int) -> Inputs:
    assume(len(y) == 1 or y.sum() % len(y))
    return {"y": y, "metric": "mse" if n % 3 == 1 else "mae"}


def skewed(rng: Rng, n: int) -> Inputs:
    y = values(rng, n)
    y[rng.integers(n)] += 30
    return by_turns(y, n)


def whole(rng: Rng, n: int) -> Inputs:
    """the values are integers"""
    return by_turns(integers(rng, n), n)


def repeated(rng: Rng, n: int) -> Inputs:
    """the smallest value occurs many times"""
    y = np.sort(rng.choice(99, n, replace=False)) - 60.5
    y[: max(2, n // 2 - 1)] = y[0]
    return by_turns(rng.permutation(y), n)


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    return by_turns(skewed(rng, n)["y"] * 1e-6, n)


def single(rng: Rng, n: int) -> Inputs:
    """there is a single value"""
    return by_turns(values(rng, 1), n)


@task(
    inputs=skewed,
    sizes=(3, 4, 5, 6, 7, 8, 9, 11, 16, 25, 60, 201),
    edges=[whole, repeated, tiny, single],
    edge_sizes=(4, 7, 12, 21),
    formula=r"\arg\min_c \sum_i |y_i - c|, \quad \arg\min_c \sum_i (y_i - c)^2",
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


@best_constant.mistake
@sealed
def always_the_mean(y: Array) -> Any:
    """You return the mean for both metrics. An outlier drags it away from most of the values,
    which absolute errors do not reward."""


@best_constant.mistake
@sealed
def always_the_median(y: Array) -> Any:
    """You return the median for both metrics. Squared errors care how far off each value is, not
    only on which side."""


@best_constant.mistake
@sealed
def statistics_swapped(y: Array, metric: str) -> Any:
    """You return the mean for MAE and the median for MSE. It is the squared errors that follow an
    outlier."""


@best_constant.mistake
@sealed
def middle_without_sorting(y: Array, metric: str) -> Any:
    """For MAE you take the value in the middle of y as it is. It must be sorted first."""


@best_constant.mistake
@sealed
def repeats_dropped(y: Array, metric: str) -> Any:
    """For MAE you count a repeated value once. Each occurrence has an error of its own."""


@best_constant.mistake
@sealed
def most_frequent_value(y: Array, metric: str) -> Any:
    """For MAE you return the most frequent value. That is exactly right most often, but ignores
    how far off it is otherwise."""


@best_constant.mistake
@sealed
def only_observed_values(y: Array, metric: str) -> Any:
    """You try only the values in y. The best forecast for MSE usually lies between them."""


@best_constant.mistake
@sealed
def error_for_forecast(y: Array, metric: str) -> Any:
    """You return the smallest error, and not the forecast that achieves it."""


def apart(X: Array, query: Array) -> Inputs:
    assume((query != X).any(axis=1).all() and query.any())
    return {"X": X, "query": query}


def cloud(rng: Rng, n: int) -> Inputs:
    points = values(rng, n + 1, width(rng, n))
    return apart(points[1:], points[0])


def whole_points(rng: Rng, n: int) -> Inputs:
    """the rows hold integers"""
    return apart(integers(rng, n, 2), integers(rng, 2) + (0.5 if n % 2 else 0))


def tiny_cloud(rng: Rng, n: int) -> Inputs:
    """the distances are tiny"""
    return {name: array * 2.0**-40 for name, array in cloud(rng, n).items()}


def many_dimensions(rng: Rng, n: int) -> Inputs:
    """there are at least as many dimensions as rows"""
    points = rng.integers(0, 100, (n + 1, n if n % 2 else 100)) / 100
    return apart(points[1:], points[0])


def one_row_or_column(rng: Rng, n: int) -> Inputs:
    """there is a single row or a single column"""
    X, query = cloud(rng, n).values()
    return apart(X[:1], query) if n % 2 else apart(X[:, :1], query[:1])


@task(
    inputs=cloud,
    sizes=(3, 3, 4, 5, 8, 25, 100),
    edges=[whole_points, tiny_cloud, many_dimensions, one_row_or_column],
    edge_sizes=(3, 8),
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


@distance_contrast.mistake
@sealed
def not_divided(X: Array, query: Array) -> Any:
    """You return the difference of the two distances, which depends on the units. Dividing by the
    nearest makes it relative."""


@distance_contrast.mistake
@sealed
def divided_by_mean(X: Array, query: Array) -> Any:
    """You divide by the mean distance, and not by the nearest."""


@distance_contrast.mistake
@sealed
def manhattan_distances(X: Array, query: Array) -> Any:
    """You add up the absolute differences, which is the Manhattan distance. Use the Euclidean."""


@distance_contrast.mistake
@sealed
def query_ignored(X: Array, query: Array) -> Any:
    """You measure the distances from the origin, and not from the query."""


@distance_contrast.mistake
@sealed
def nearest_row_skipped(X: Array, query: Array) -> Any:
    """You pass over the nearest row, as if it were the query itself. The query is not in X."""


# By number of rows: the neighbours, and what the case exposes.
VOTES = {
    4: (1, ["not_scaled"]),
    8: (3, ["new_rows_scaled_alone"]),
    20: (3, ["scaler_saw_new_rows", "five_neighbors"]),
    30: (5, ["weighted_votes", "min_max_scaled"]),
    100: (7, ["manhattan_neighbors", "divided_by_variance"]),
}


def neighbors(rng: Rng, n: int, labels: Any = (0, 1), k: int = 3) -> Inputs:
    k, exposes = VOTES.get(n, (k, []))
    columns = 2 if n < 10 else 3
    Z = rng.normal(size=(n + min(n - 1, 25), columns))
    Z[n:, 0] = 2 * Z[n:, 0] + 1
    X = ((Z + 3) * [1, 200, 10][:columns]).round(2)
    y = np.array(labels)[rng.permutation(n) % len(labels)]
    return {"X": X[:n], "y": y, "X_new": X[n:], "k": k, "exposes": exposes}


def with_features(case: Inputs, change: Any) -> Inputs:
    return case | {name: change(case[name]) for name in ("X", "X_new")}


def named(rng: Rng, n: int) -> Inputs:
    """the labels are strings, and votes can tie"""
    return neighbors(rng, n, LABELS[0], k=4)


def whole_features(rng: Rng, n: int) -> Inputs:
    """the features are integers, and the labels have gaps and signs"""
    return with_features(neighbors(rng, n, LABELS[1]), lambda X: (X * 10).astype(int))


def constant_column(rng: Rng, n: int) -> Inputs:
    """a column of X is constant"""
    case = neighbors(rng, n)
    case["X"][:, 2], case["X_new"][:, 2] = 5, rng.integers(4, 7, len(case["X_new"]))
    return case


def tiny_column(rng: Rng, n: int) -> Inputs:
    """the values of one column are tiny"""
    return with_features(neighbors(rng, n, (2, 1)), lambda X: X * [2.0**-45, 1, 1])


def outlying(rng: Rng, n: int) -> Inputs:
    """the new rows lie far outside the training rows"""
    case = neighbors(rng, n)
    case["X_new"][:, 0] += 8
    return case | {"exposes": ["scores_clipped"]}


def one_new_row(rng: Rng, n: int) -> Inputs:
    """there is a single new row"""
    case = neighbors(rng, n)
    return case | {"X_new": case["X_new"][:1]}


def all_vote(rng: Rng, n: int) -> Inputs:
    """every row is a neighbour"""
    return neighbors(rng, 5, (3, 8), k=5)


@task(
    inputs=neighbors,
    sizes=list(VOTES),
    edges=[named, whole_features, constant_column, tiny_column, outlying, one_new_row, all_vote],
    edge_sizes=(24,),
    formula=r"z_j = \frac{x_j - \mu_j}{\sigma_j}",
    hints=[
        "Unscaled, the column with the largest numbers picks the neighbours.",
        "Old and new rows must be in the same units, so both use the statistics of X.",
        "Fit a scaler on X and transform both tables with it. Fit k-NN with k neighbours on the "
        "scaled X, and predict the scaled new rows.",
    ],
)
@sealed
def scaled_knn(X: Array, y: Array, X_new: Array, k: int, *, exposes: list[str]) -> Any:
    """For each new row, the labels with the most votes."""


@scaled_knn.mistake
@sealed
def not_scaled(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You measure distances on the raw features, so the one with the largest numbers picks the
    neighbours."""


@scaled_knn.mistake
@sealed
def new_rows_scaled_alone(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You standardize the new rows with their own statistics, which puts them in other units than
    the training rows. Use those of X for both."""


@scaled_knn.mistake
@sealed
def scaler_saw_new_rows(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """Your statistics come from old and new rows together, so a prediction depends on which other
    rows are asked about. Use those of X alone."""


@scaled_knn.mistake
@sealed
def new_rows_not_scaled(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You standardize X but not the new rows, so the distances mix two kinds of units."""


@scaled_knn.mistake
@sealed
def scores_clipped() -> Any:
    """You clip the standardized values, which moves an outlying row to other neighbours.
    Standardizing only shifts and divides."""


@scaled_knn.mistake
@sealed
def min_max_scaled(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You divide each column by its range. The task divides by the standard deviation."""


@scaled_knn.mistake
@sealed
def divided_by_variance(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You divide each column by its variance, so now the smallest column picks the neighbours.
    Divide by its root, the standard deviation."""


@scaled_knn.mistake
@sealed
def epsilon_added(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You add a small number to the deviations, or take small ones for 0. A column of tiny values
    then drops out. Only a column that is constant needs special care."""


@scaled_knn.mistake
@sealed
def five_neighbors(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You always ask five neighbours, the library's default: k never reaches the model."""


@scaled_knn.mistake
@sealed
def weighted_votes(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """Your nearer neighbours count for more. Here each of the k has one vote."""


@scaled_knn.mistake
@sealed
def manhattan_neighbors(X: Array, y: Array, X_new: Array, k: int) -> Any:
    """You find the neighbours by the Manhattan distance. Use the Euclidean."""


def separable(rng: Rng, n: int, k: int, margin: float) -> Inputs:
    """Plant a gap: one row on its edge faces two on the other edge, and the rest lie beyond."""
    y = np.concatenate([[1, -1, -1], rng.choice([-1, 1], n - 3, p=[0.35, 0.65])])
    X = rng.normal(size=(n, k))
    X[:3] = X[0] * 0.3 + np.outer([0, -1, 1], X[1]) * rng.uniform(0.5, 1, (3, 1))
    X[:, 0] = y * (margin + np.where(np.arange(n) < 3, 0, rng.exponential(0.7, n) + 0.02))
    turned = X @ np.linalg.qr(rng.normal(size=(k, k))).Q + rng.uniform(-1, 1, k)
    order = rng.permutation(n)
    return {"X": turned[order].round(3), "y": y[order] * rng.choice([-1, 1]), "exposes": []}


def gap(rng: Rng, n: int) -> Inputs:
    case = separable(rng, n, 2 if n < 30 else 4, 0.5 if n < 5 else 0.2)
    return case | {"exposes": {8: ["soft_margin"], 15: ["logistic_boundary"]}.get(n, [])}


def narrow(rng: Rng, n: int) -> Inputs:
    """the gap between the classes is narrow"""
    return separable(rng, n, 2, 0.012) | {"exposes": ["penalty_too_small", "penalty_far_too_small"]}


def small_units(rng: Rng, n: int) -> Inputs:
    """the features are small, so a margin that separates the classes may still be soft"""
    case = separable(rng, n, 2, 0.2)
    return case | {"X": case["X"] / 10, "exposes": ["soft_but_separating"]}


def stretched(rng: Rng, n: int) -> Inputs:
    """the features are integers on different scales"""
    case = separable(rng, n, 3, 0.4)
    X = (case["X"] * [5, 25, 10]).round().astype(int)
    return case | {"X": X, "exposes": ["widest_after_standardizing"]}


def line(rng: Rng, n: int) -> Inputs:
    """there is a single feature"""
    return separable(rng, n, 1, 0.3)


@task(
    inputs=gap,
    sizes=(4, 8, 15, 40, 120),
    edges=[narrow, small_units, stretched, line],
    edge_sizes=(10, 30),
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
def fit_hard_margin(X: Array, y: Array, *, exposes: list[str]) -> Any:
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


@fit_hard_margin.mistake
@sealed
def soft_margin(X: Array, y: Array) -> Any:
    """You keep the default C of 1. Slack is then so cheap that the SVM lets rows into the margin,
    or even across it, to make it wider."""


@fit_hard_margin.mistake
@sealed
def penalty_too_small(X: Array, y: Array) -> Any:
    """Your C is large enough for a wide gap, but not for a narrow one. The C that is needed grows
    with the inverse square of the margin."""


@fit_hard_margin.mistake
@sealed
def penalty_far_too_small(X: Array, y: Array) -> Any:
    """Your C of about 100 still leaves slack affordable when the gap is narrow. A hard margin
    needs one that is larger by several orders of magnitude."""


@fit_hard_margin.mistake
@sealed
def weights_of_standardized_features(X: Array, y: Array) -> Any:
    """Your weights belong to standardized features. They must apply to X as it is."""


@fit_hard_margin.mistake
@sealed
def widest_after_standardizing(X: Array, y: Array) -> Any:
    """You find the widest margin among standardized features. Stretching the columns unequally
    changes the distances, so in X itself another hyperplane is wider."""


@fit_hard_margin.mistake
@sealed
def logistic_boundary(X: Array, y: Array) -> Any:
    """You return the boundary of a logistic regression, to which every row contributes. The
    widest margin depends on the nearest rows alone."""


@fit_hard_margin.mistake
@sealed
def between_the_means(X: Array, y: Array) -> Any:
    """Your hyperplane lies midway between the means of the classes. The widest margin depends on
    the nearest rows alone."""


def same_hyperplane(answer: Any, right: Array) -> None:
    """Recognise a mistake at any scale, and wherever its solver stopped."""
    w = numbers(answer, right.shape)
    if not np.allclose(w * math.hypot(*right), right * math.hypot(*w), 0, 0.01 * abs(w @ right)):
        raise Wrong("It is another hyperplane.")


intercept_last.judge(same_hyperplane)
intercept_missing.judge(same_hyperplane)
intercept_negated.judge(same_hyperplane)
soft_margin.judge(same_hyperplane)
penalty_too_small.judge(same_hyperplane)
penalty_far_too_small.judge(same_hyperplane)
weights_of_standardized_features.judge(same_hyperplane)
widest_after_standardizing.judge(same_hyperplane)
logistic_boundary.judge(same_hyperplane)
between_the_means.judge(same_hyperplane)
