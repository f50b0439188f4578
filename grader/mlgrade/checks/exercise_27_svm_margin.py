"""Checks of the SVM margin. Any oracle would be a legal answer, so they are sealed."""

from functools import wraps
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, sealed, task

from ._data import HAND_SIZE, integers, width
from ._labelled import draw_margin

SIZES = (3, 3, 4, 4, 5, 6, 8, 16, 30, 80)
EDGE_SIZES = (3, 4, 6, 16)


def planted(rng: Rng, heights: Array, k: int) -> Inputs:
    """Return rows whose y · f are these heights. Eighths and powers of 2 keep the sums exact."""
    n = len(heights)
    X, w = integers(rng, n, k) / 2, rng.choice([-3, -2, -1.5, -0.5, 0.5, 1.5, 2, 3], k + 1)
    y, w[-1] = rng.permutation((-1) ** np.arange(n)), rng.choice([-2, -0.5, 0.5, 2])
    X[:, -1] = (y * heights - w[0] - X[:, :-1] @ w[1:-1]) / w[-1]
    price, tol = rng.choice([0.25, 0.3, 2.0, 10.0]), 0.25
    return {"X": X, "y": y, "w": w, "C": price, "tol": tol}


def rows(rng: Rng, n: int, k: int = 0) -> Inputs:
    """Return rows that are safe, inside the margin, on the wrong side and just outside."""
    zones = np.resize([[2, 3.5], [0.25, 0.75], [-3, -1.5], [1.125, 1.125], [-0.75, -0.25]], (n, 2))
    heights = rng.uniform(*rng.permutation(zones).T)
    if n <= HAND_SIZE:
        return planted(rng, np.round(heights * 8) / 8, k or 2)
    inputs = planted(rng, heights, k or width(rng, n))
    return inputs | {"X": inputs["X"].round(3) + 1e-4, "w": inputs["w"] * 1.003}


def whole(rng: Rng, n: int) -> Inputs:
    """X, w or both hold integers"""
    inputs = rows(rng, n)
    X, w = integers(rng, *inputs["X"].shape), integers(rng, len(inputs["w"]))
    sixteenths = inputs["y"] * (w[0] + X @ w[1:])
    assume(w.all() and (sixteenths[sixteenths < 16] % 16).any())  # a slack that is a fraction
    return inputs | ({"X": X, "w": w / 16} if n == 6 else {"w": w} if n == 4 else {"X": X, "w": w})


def scaled(rng: Rng, n: int) -> Inputs:
    """the weights are tiny or huge"""
    inputs, unit = rows(rng, n), {3: 2.0**-14, 4: 2.0**16, 6: 2.0**-44}.get(n, 2.0**-27)
    inputs["w"][1:] *= unit
    return inputs | {"X": inputs["X"] / unit}


def narrow(rng: Rng, n: int) -> Inputs:
    """there is a single row or column, or as many columns as rows"""
    inputs = rows(rng, n, k=n if n == 4 else 0 if n == 6 else 1)
    return inputs | {name: inputs[name][:1] for name in "Xy"} if n == 6 else inputs


def sparse(rng: Rng, n: int) -> Inputs:
    """the intercept or a weight is 0"""
    inputs = rows(rng, n)
    inputs["w"][n % 3] = 0
    return inputs


def on_the_edge(rng: Rng, n: int) -> Inputs:
    """a row lies exactly on the hyperplane, at 1 or at 1 + tol"""
    tol = 0.5 * (n % 3 == 1)
    return planted(rng, rng.permutation(np.resize([1 + tol, 2, 0, 1], n)), 2) | {"tol": tol}


def near_the_edge(rng: Rng, n: int) -> Inputs:
    """rows miss 1 or 1 + tol by very little"""
    tol, hair = 2.0**-12 * (n % 3 == 1), 2.0 ** -(20 if n < 6 else 32)
    heights = np.resize([1 + tol + hair, 1 + tol - hair, 1 - 2.0**-22], n)
    return planted(rng, rng.permutation(heights), 2) | {"tol": tol}


def barely_inside(rng: Rng, n: int) -> Inputs:
    """a single row is inside the margin, and only just"""
    heights = np.append(1 - 2.0**-12, rng.integers(2, 6, n - 1))
    return planted(rng, rng.permutation(heights), 2) | {"C": 10.0}


def wide_margin(rng: Rng, n: int) -> Inputs:
    """the margin is wide, and all rows are safe"""
    inputs = planted(rng, rng.integers(2, 6, n) * 1.0, 2)
    inputs["w"][1:] /= 2**10
    return inputs | {"X": inputs["X"] * 2**10}


def ones(rng: Rng, n: int) -> Inputs:
    """the first feature is 1 in every row"""
    inputs = rows(rng, n)
    inputs["X"][:, 0] = 1
    return inputs


def one_sided(rng: Rng, n: int) -> Inputs:
    """all rows are safe, or all are on the wrong side"""
    return planted(rng, rng.integers(2, 6, n) * (-1.0 if n == 6 else 1.0), 2)


def one_class(rng: Rng, n: int) -> Inputs:
    """all rows have the same label"""
    return rows(rng, n) | {"y": np.full(n, (-1) ** n)}


def flat(rng: Rng, n: int) -> Inputs:
    """all the weights but the intercept are 0"""
    inputs = rows(rng, n)
    inputs["w"][1:] = 0
    return inputs


def only(names: str, *generators: Any) -> dict[str, Any]:
    """Return a task's plan, whose cases hold no more than these inputs."""

    def trimmed(generator: Any) -> Any:
        @wraps(generator)
        def generate(rng: Rng, n: int) -> Inputs:
            inputs = generator(rng, n)
            return {name: inputs[name] for name in names.split()}

        return generate

    edges = [trimmed(generator) for generator in generators]
    return {"inputs": trimmed(rows), "edges": edges, "sizes": SIZES, "edge_sizes": EDGE_SIZES}


def whole_weights(rng: Rng, n: int) -> Inputs:
    """the weights are integers"""
    return {"w": rng.choice([-7, -4, -3, -2, 2, 3, 5, 6], min(n, 7))}


def one_weight(rng: Rng, n: int) -> Inputs:
    """there is a single feature"""
    return {"w": np.array([rng.integers(1, 9), (-1) ** n * n / 8])}


@task(
    **only("w", whole_weights, scaled, sparse, one_weight),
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


@margin_width.mistake
def multiplied_by_norm(right: float) -> float:
    """You multiply by the norm. Larger weights make f steeper, and so the margin narrower."""
    return 4 / right


@margin_width.mistake
@sealed
def intercept_in_norm(w: Array) -> float:
    """Your norm includes w[0]. The intercept moves the margin but does not change its width."""


@margin_width.mistake
@sealed
def intercept_taken_as_last(w: Array) -> float:
    """You leave the last entry of w out of the norm. The intercept is the first."""


@margin_width.mistake
@sealed
def manhattan_norm(w: Array) -> float:
    """You add the absolute weights. The width needs their Euclidean norm."""


@task(
    **only("X w", whole, scaled, narrow, sparse, ones),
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


@signed_distances.mistake
@sealed
def not_divided(X: Array, w: Array) -> Array:
    """You return f itself. Doubling w doubles f but moves nothing, so f is a distance only after
    it is divided by the norm."""


@signed_distances.mistake
@sealed
def divided_by_whole_norm(X: Array, w: Array) -> Array:
    """Your norm includes w[0]. The intercept shifts the hyperplane and has no part in its slope."""


@signed_distances.mistake
@sealed
def divided_by_squared_norm(X: Array, w: Array) -> Array:
    """You divide by the sum of the squared weights. The norm is the root of that sum."""


@signed_distances.mistake
@sealed
def divided_by_manhattan_norm(X: Array, w: Array) -> Array:
    """You divide by the sum of the absolute weights. A distance needs their Euclidean norm."""


@signed_distances.mistake
@sealed
def through_the_origin(X: Array, w: Array) -> Array:
    """You leave w[0] out of f, and so measure from a parallel hyperplane through the origin."""


@signed_distances.mistake
@sealed
def intercept_not_divided(X: Array, w: Array) -> Array:
    """You add the intercept after dividing by the norm. All of f is divided."""


@signed_distances.mistake
@sealed
def intercept_subtracted(X: Array, w: Array) -> Array:
    """You subtract the intercept, as some books do. In this course f adds w[0]."""


@signed_distances.mistake
@sealed
def last_as_intercept(X: Array, w: Array) -> Array:
    """You take the last entry of w as the intercept. It is the first."""


LABELLED = [whole, scaled, narrow, on_the_edge, near_the_edge, one_sided, one_class, flat]
LABELLED += [barely_inside, wide_margin, ones]


@task(
    **only("X y w", *LABELLED),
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
def slack_summed(right: Array) -> float:
    """You return the total slack. The task asks for one number per row."""
    return right.sum()


@slack.mistake
def slack_squared(right: Array) -> Array:
    """You square the slacks. The hinge loss grows in proportion to the shortfall."""
    return right**2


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


@slack.mistake
def truncated_slack(X: Array, right: Array) -> Array:
    """For integer rows your slacks lose their fractions, as they do in an array with the dtype of
    X. They need floats."""
    return right.astype(X.dtype)


@slack.mistake
@sealed
def negative_slack(X: Array, y: Array, w: Array) -> Array:
    """Your safe rows get a negative slack, which would reward them for lying far out. Slack
    stops at 0."""


@slack.mistake
@sealed
def labels_ignored(X: Array, y: Array, w: Array) -> Array:
    """You do not multiply f by the label, so a row of class −1 is punished for being on its own
    side."""


@slack.mistake
@sealed
def side_ignored(X: Array, y: Array, w: Array) -> Array:
    """You use the size of f in place of y · f, so a row far on the wrong side looks safe."""


@slack.mistake
@sealed
def labels_zero_and_one(X: Array, y: Array, w: Array) -> Array:
    """You turn the label −1 into 0, so those rows always get a slack of 1. The formula needs
    −1 and +1."""


@slack.mistake
@sealed
def slack_without_intercept(X: Array, y: Array, w: Array) -> Array:
    """You leave w[0] out of f, which moves the hyperplane to the origin."""


@slack.mistake
@sealed
def slack_from_distances(X: Array, y: Array, w: Array) -> Array:
    """You use the distance from the hyperplane in place of f. The edges of the margin are where f
    is ±1, so do not divide by the norm."""


@task(
    **only("X y w tol", *LABELLED),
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
def rows_not_indices(X: Array, right: Array) -> Array:
    """You return the rows themselves. The task asks for their numbers."""
    return X[right]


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


@support_vectors.mistake
@sealed
def equality_left_out(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You leave out the rows exactly at 1 + tol. With a tol of 0 those are the rows on the edge,
    the very ones that hold the margin."""


@support_vectors.mistake
@sealed
def tol_ignored(X: Array, y: Array, w: Array) -> Array:
    """You compare with 1 and ignore tol. It admits the rows that a solver leaves just outside
    the edge."""


@support_vectors.mistake
@sealed
def tol_subtracted(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You compare with 1 − tol. The tolerance should admit more rows, not fewer."""


@support_vectors.mistake
@sealed
def positive_slack_only(X: Array, y: Array, w: Array) -> Array:
    """You keep only the rows with some slack. A row on the edge, or within tol of it, has none
    and is still a support vector."""


@support_vectors.mistake
@sealed
def edge_only(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You keep only the rows within tol of the edge. With a soft margin, those inside it or on
    the wrong side are support vectors too."""


@support_vectors.mistake
@sealed
def band_only(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You keep only the rows between the two edges. A row far on the wrong side is a support
    vector too, and only its label reveals it."""


@support_vectors.mistake
@sealed
def support_without_intercept(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You leave w[0] out of f, which moves the hyperplane to the origin."""


@support_vectors.mistake
@sealed
def support_from_distances(X: Array, y: Array, w: Array, tol: float) -> Array:
    """You use the distance from the hyperplane in place of f. The edges of the margin are where f
    is ±1, so do not divide by the norm."""


@task(
    **only("X y w C", *LABELLED),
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
    """Your norm includes w[0]. The intercept does not narrow the margin, so it costs nothing."""
    return right + w[0] ** 2 / 2


@soft_margin_objective.mistake
@sealed
def half_missing(X: Array, y: Array, w: Array, C: float) -> float:
    """You leave out the ½ in front of the squared norm, which shifts the balance that C sets."""


@soft_margin_objective.mistake
@sealed
def norm_not_squared(X: Array, y: Array, w: Array, C: float) -> float:
    """You use the norm of the weights. The objective has its square."""


@soft_margin_objective.mistake
@sealed
def mean_slack(X: Array, y: Array, w: Array, C: float) -> float:
    """You average the slacks. They are summed: C is the price of each unit of slack, however many
    rows there are."""


@soft_margin_objective.mistake
@sealed
def squared_slack(X: Array, y: Array, w: Array, C: float) -> float:
    """You square the slacks, as scikit-learn's LinearSVC does by default. Here they are added as
    they are."""


@soft_margin_objective.mistake
@sealed
def price_ignored(X: Array, y: Array, w: Array) -> float:
    """You add the slacks without C, which sets their price."""


@soft_margin_objective.mistake
@sealed
def price_on_norm(X: Array, y: Array, w: Array, C: float) -> float:
    """You multiply the norm by C, as with lam in ridge regression. C works the other way round:
    it is the price of slack."""


@soft_margin_objective.mistake
@sealed
def slack_not_clipped(X: Array, y: Array, w: Array, C: float) -> float:
    """Your safe rows add a negative slack, which cancels real violations. Slack stops at 0."""


@soft_margin_objective.mistake
@sealed
def only_errors_pay(X: Array, y: Array, w: Array, C: float) -> float:
    """Only your misclassified rows pay. A row on the right side but inside the margin has slack
    too."""


@soft_margin_objective.mistake
@sealed
def whole_slack(X: Array, y: Array, w: Array, C: float) -> float:
    """Your slacks lose their fractions, as they do in an array with the dtype of y."""


@soft_margin_objective.mistake
@sealed
def violations_counted(X: Array, y: Array, w: Array, C: float) -> float:
    """You count the rows that violate the margin. Each pays for how far it falls short."""


@slack.picture
def slack_per_row(ax: Any, answer: Any, X: Array, y: Array, w: Array) -> None:
    for place, amount in list(zip(draw_margin(ax, X, y, w), answer, strict=True))[:16]:
        ax.annotate(f"{amount:.3g}", place, xytext=(5, 5), textcoords="offset points")


@support_vectors.picture
def circled(ax: Any, answer: Any, X: Array, y: Array, w: Array) -> None:
    chosen = draw_margin(ax, X, y, w)[np.asarray(answer, dtype=int)]
    ax.scatter(*chosen.T, s=200, fc="none", ec="C3", label="support vector")
    ax.legend(fontsize="small")
