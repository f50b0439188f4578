"""Checks of the ROC curve, against scikit-learn's curve and SciPy's Mann-Whitney statistic."""

from functools import partial
from typing import Any

import numpy as np

from mlgrade import Array, Binary, Cases, Inputs, OneOf, Rng, Scores, assume, lazy, numbers, task

metrics = lazy("sklearn.metrics")
stats = lazy("scipy.stats")


def ranked(rng: Rng, n: int, skill: int = 1) -> Inputs:
    """Return distinct scores that beat guessing or, with a skill of -1, do worse."""
    y_true = (rng.permutation(n) < rng.integers(1 + n // 5, n - n // 5)).astype(int)
    steps = 10 if n < 10 else 100 if n < 50 else 10_000
    levels = np.sort(rng.choice(np.arange(1, steps), n, replace=False)) / steps
    scores = levels[(skill * y_true + rng.normal(size=n)).argsort().argsort()]
    area = roc_auc(y_true, scores)
    assume(skill * (area - 0.5) > 0.05 and (n == 3 or 0 < area < 1))
    return {"y_true": y_true, "scores": scores}


def one_tie(rng: Rng, n: int) -> Inputs:
    y_true, scores = ranked(rng, n).values()
    scores[y_true.argmin()] = scores[y_true.argmax()]
    return {"y_true": y_true, "scores": scores}


def many_ties(rng: Rng, n: int) -> Inputs:
    """many scores are tied"""
    y_true, scores = rng.integers(2, size=n), rng.integers(1, 3 + n // 6, n) / 10
    assume(np.ptp(y_true[scores == scores.max()]) and np.ptp(scores))
    return {"y_true": y_true, "scores": scores}


def separated(rng: Rng, n: int, skill: int) -> Inputs:
    """the scores separate the classes completely"""
    y_true, scores = ranked(rng, n).values()
    return {"y_true": y_true, "scores": skill * (scores + y_true)}


roc_task = partial(
    task,
    inputs=[ranked, Cases(ranked, 3, 5, 25, skill=-1), Cases(one_tie, 4, 5, 7, 11)],
    sizes=(3, 4, 5, 7, 11, 25, 250),
    edges=[Cases(many_ties, 4, 7, 30), *(Cases(separated, 6, skill=skill) for skill in (1, -1))],
    vary={"y_true": Binary(), "scores": Scores(tiny=1e-13, huge=1e12)},
    vary_sizes=(4, 12),
    skip=["float_labels", "one_class", "one_row"],
    longest={"rows": 600},
    prepare=lambda y_true: assume(np.ptp(y_true)),
)


def untied(y_true: Array, scores: Array) -> list[Array]:
    """Return the scores as ranks, with ties broken in each of the ways that sorting code does."""
    rows = np.arange(len(scores))
    orders = [np.lexsort((key, scores)) for key in (rows, -rows, y_true, -y_true)]
    orders += [scores.argsort(), (-scores).argsort()[::-1]]
    return [np.array(ranks) for ranks in dict.fromkeys(tuple(order.argsort()) for order in orders)]


@roc_task(
    formula=r"\left( \frac{\#\{y_i = 0,\; s_i \ge s\}}{\#\{y_i = 0\}},\;"
    r" \frac{\#\{y_i = 1,\; s_i \ge s\}}{\#\{y_i = 1\}} \right)",
    hints=[
        "The rates change only when the threshold passes a score, so those are all you need try.",
        "Take the distinct scores from high to low. Rows with equal scores enter together.",
        "Start both lists with 0. For each distinct score, add the share of negative rows at or "
        "above it to one, and that of positive rows to the other.",
    ],
)
def roc_curve(y_true: Array, scores: Array) -> tuple[Array, Array]:
    return metrics.roc_curve(y_true, scores, drop_intermediate=False)[:2]


@roc_curve.picture
def curve(ax: Any, answer: Any, right: Any) -> None:
    """Number the points of a short curve: one may be missing, repeated or out of turn."""
    points = numbers(answer, (2, None))
    ax.plot(*right, color="lightgrey", linewidth=6, label="the right curve")
    ax.plot(*points, marker="o", markersize=4, label="this curve")
    for point in np.unique(points, axis=1).T if points.shape[1] <= 12 else ():
        turns = ", ".join(map(str, 1 + np.flatnonzero((point == points.T).all(axis=1))))
        ax.annotate(turns, point, xytext=(5, -12), textcoords="offset points")
    ax.set(xlabel="false positive rate", ylabel="true positive rate")
    ax.set_title(f"{points.shape[1]} points")
    ax.margins(0.1)
    ax.legend()


@roc_curve.mistake(minor=True)
def origin_missing(right: Any) -> Any:
    """Your curve lacks its first point, (0, 0), where the threshold is above every score and
    nothing is called positive."""
    return np.array(right)[:, 1:]


@roc_curve.mistake(minor=True)
def strictly_above(right: Any) -> Any:
    """You count only scores strictly above each threshold, so your curve never reaches (1, 1).
    Here a score equal to the threshold is positive."""
    points = np.array(right)[:, :-1]
    return OneOf([np.c_[[0, 0], points], points])


@roc_curve.mistake
def starts_at_one(scores: Array, right: Any) -> Any:
    """Your first threshold is 1, as if the scores were probabilities. They may be of any size,
    and the first point is always (0, 0)."""
    points, distinct = np.array(right), np.unique(scores)
    passed = np.sum(distinct >= 1), np.sum(distinct > 1)
    return OneOf(np.c_[points[:, first], points[:, 1:]] for first in passed)


@roc_curve.mistake(minor=True)
def end_repeated(right: Any) -> Any:
    """Your curve has (1, 1) twice. The lowest score already calls every row positive."""
    return np.c_[np.array(right), [1, 1]]


@roc_curve.mistake(minor=True)
def tpr_first(right: Any) -> Any:
    """Your two vectors have changed places. The FPR, of the rows with label 0, comes first: it
    is the horizontal axis."""
    return right[::-1]


@roc_curve.mistake
def rising_thresholds(right: Any) -> Any:
    """You go through the scores from low to high. Start with the highest, so that the curve
    runs from (0, 0) to (1, 1)."""
    points = np.array(right)[:, ::-1]
    return OneOf([np.c_[[0, 0], points[:, :-1]], points])


@roc_curve.mistake
def ties_taken_apart(y_true: Array, scores: Array, right: Any) -> Any:
    """You make a point for every row, also among equal scores. No threshold can separate those
    rows, so they move the curve together, to a single point."""
    repeats = np.r_[1, np.unique(scores, return_counts=True)[1][::-1]]
    if repeats.max() == 1:
        return right
    stepped = [roc_curve(y_true, ranks) for ranks in untied(y_true, scores)]
    return OneOf([*stepped, np.repeat(right, repeats, axis=1)])


@roc_curve.mistake(minor=True)
def straight_points_dropped(y_true: Array, scores: Array) -> Any:
    """You leave out points that lie on a straight line, as scikit-learn does by default. This
    task wants one for every distinct score."""
    return metrics.roc_curve(y_true, scores)[:2]


@roc_task(
    formula=r"\mathrm{AUC} = \sum_i (\mathrm{FPR}_{i} - \mathrm{FPR}_{i-1}) \,"
    r" \frac{\mathrm{TPR}_{i} + \mathrm{TPR}_{i-1}}{2}",
    hints=[
        "Either measure the area under your curve, or compare every positive with every negative.",
        "Under a sloping segment, which tied scores make, the area is a trapezoid.",
        "For each pair of neighbouring points, multiply the step in FPR by the mean of the two "
        "TPRs. Add these up.",
    ],
)
def roc_auc(y_true: Array, scores: Array) -> float:
    wins = stats.mannwhitneyu(scores[y_true == 1], scores[y_true == 0], method="asymptotic")
    return wins.statistic / np.bincount(y_true).prod()


def tied_share(y_true: Array, scores: Array) -> float:
    return np.equal.outer(scores[y_true == 1], scores[y_true == 0]).mean()


@roc_auc.mistake
def ties_count_nothing(y_true: Array, scores: Array, right: float) -> float:
    """A tie between a positive and a negative row earns nothing in your code. It counts half:
    the curve crosses it diagonally."""
    return right - tied_share(y_true, scores) / 2


@roc_auc.mistake
def ties_count_fully(y_true: Array, scores: Array, right: float) -> float:
    """A tie between a positive and a negative row counts as a win in your code, so equal scores
    everywhere would be perfect. It counts half."""
    return right + tied_share(y_true, scores) / 2


@roc_auc.mistake
def ties_by_row_order(y_true: Array, scores: Array, right: float) -> Any:
    """Among equal scores, you let the order of the rows decide. Shuffling the rows must not
    change the AUC: each tied pair counts half."""
    if not tied_share(y_true, scores):
        return right
    return OneOf(roc_auc(y_true, ranks) for ranks in untied(y_true, scores))


@roc_auc.mistake
def area_above(right: float) -> float:
    """You return the area above the curve. Count the pairs in which the positive row scores
    higher, with the FPR on the horizontal axis."""
    return 1 - right


@roc_auc.mistake
def flipped_above_a_half(y_true: Array, scores: Array, right: float) -> OneOf:
    """You never go below 0.5. A ranking that is backwards has a smaller area, and that is worth
    knowing."""
    # However the code treats ties, this is the fault to fix first.
    areas = [right, *(roc_auc(y_true, ranks) for ranks in untied(y_true, scores))]
    return OneOf(max(area, other) for area in areas for other in (1 - area, 0.5))


@roc_auc.mistake(minor=True)
def first_segment_missing(y_true: Array, scores: Array, right: float) -> float:
    """Your area starts at the point of the highest score, not at (0, 0). When both classes
    share that score, a triangle is lost."""
    top = scores == scores.max()
    return right - top[y_true == 0].mean() * top[y_true == 1].mean() / 2


@roc_auc.mistake
def one_threshold(y_true: Array, scores: Array) -> Any:
    """You first turn the scores into 0 and 1, at 0.5. The AUC is about all thresholds at once,
    so it needs the scores themselves."""
    sides = scores > 0.5, scores >= 0.5
    return OneOf((1 + side[y_true == 1].mean() - side[y_true == 0].mean()) / 2 for side in sides)
