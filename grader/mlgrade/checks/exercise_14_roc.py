"""Checks of the ROC curve, against scikit-learn's curve and SciPy's Mann-Whitney statistic."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, task

from ._trees import codes

metrics = lazy("sklearn.metrics")
stats = lazy("scipy.stats")

SIZES = (3, 4, 5, 7, 11, 25, 61, 250)
EDGE_SIZES = (4, 7, 30)


def typical(rng: Rng, n: int) -> Inputs:
    y_true = codes(rng, n, 2)
    steps = 10 if n < 10 else 100 if n < 50 else 10_000
    levels = np.sort(rng.choice(np.arange(1, steps), n, replace=False)) / steps
    scores = levels[(y_true + rng.normal(size=n)).argsort().argsort()]
    ranked = y_true[scores.argsort()]
    assume(n == 3 or (np.diff(ranked) < 0).any())
    assume(ranked @ np.arange(n) > ranked @ np.arange(n)[::-1])  # better than guessing
    return {"y_true": y_true, "scores": scores}


def tied(rng: Rng, n: int) -> Inputs:
    """some scores are tied"""
    y_true, scores = codes(rng, n, 2), (1 + codes(rng, n, 2 + n // 6)) / 10
    assume(set(scores[y_true == 0]) & set(scores[y_true == 1]))
    return {"y_true": y_true, "scores": scores}


def all_tied(rng: Rng, n: int) -> Inputs:
    """all scores are equal"""
    y_true = np.sort(codes(rng, n, 2))
    return {"y_true": y_true[:: (-1) ** n], "scores": np.full(n, 0.5)}


def any_size(rng: Rng, n: int) -> Inputs:
    """the scores are not probabilities"""
    y_true, scores = typical(rng, n).values()
    shift = {4: -100, 7: 100, 30: -50}[n]
    return {"y_true": y_true, "scores": (100 * scores + shift).round()}


def whole(rng: Rng, n: int) -> Inputs:
    """the scores are integers"""
    y_true, scores = typical(rng, n).values()
    return {"y_true": y_true, "scores": scores.argsort().argsort() - n // 4}


def close(rng: Rng, n: int) -> Inputs:
    """the scores are very close together, but not equal"""
    y_true, scores = typical(rng, n).values()
    middle, spread = {4: (0, 1e-9), 7: (0.5, 1e-12), 30: (0, 1e-20)}[n]
    return {"y_true": y_true, "scores": middle + spread * scores}


def huge(rng: Rng, n: int) -> Inputs:
    """the scores are huge"""
    y_true, scores = typical(rng, n).values()
    return {"y_true": y_true, "scores": scores + 1e9 if n == 7 else scores * 1e12}


def backwards(rng: Rng, n: int) -> Inputs:
    """the ranking is worse than guessing"""
    y_true, scores = typical(rng, n).values()
    return {"y_true": 1 - y_true, "scores": scores}


def separated(rng: Rng, n: int) -> Inputs:
    """a single row of one class lies beyond all the others"""
    ranks = rng.permutation(2 if n == 4 else n)
    y_true = ranks == (0 if n == 7 else ranks.max())
    return {"y_true": y_true.astype(int), "scores": ranks / ranks.max()}


EDGES = [tied, all_tied, any_size, whole, close, huge, backwards, separated]


def untied(y_true: Array, scores: Array) -> list[Array]:
    """Return the scores as ranks, with ties broken in each of the ways that sorting code does."""
    rows = np.arange(len(scores))
    orders = [np.lexsort((key, scores)) for key in (rows, -rows, y_true, -y_true)]
    orders += [scores.argsort(), (-scores).argsort()[::-1]]
    return [np.array(ranks) for ranks in dict.fromkeys(tuple(order.argsort()) for order in orders)]


@task(
    inputs=typical,
    sizes=SIZES,
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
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
def curve(ax: Any, answer: Any) -> None:
    fpr, tpr = answer
    ax.plot([0, 1], [0, 1], linestyle=":", color="grey", label="guessing")
    ax.plot(fpr, tpr, marker="o", markersize=4, label="ROC curve")
    ax.set(xlabel="false positive rate", ylabel="true positive rate")
    ax.legend(loc="lower right")


@roc_curve.mistake
def origin_missing(right: Any) -> Any:
    """Your curve lacks its first point, (0, 0), where the threshold is above every score and
    nothing is called positive."""
    return np.array(right)[:, 1:]


@roc_curve.mistake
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


@roc_curve.mistake
def end_repeated(right: Any) -> Any:
    """Your curve has (1, 1) twice. The lowest score already calls every row positive."""
    return np.c_[np.array(right), [1, 1]]


@roc_curve.mistake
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
def low_scores_first(right: Any) -> Any:
    """You call the lowest scores positive first. A higher score means class 1."""
    return 1 - np.array(right)[:, ::-1]


@roc_curve.mistake
def ties_taken_apart(y_true: Array, scores: Array, right: Any) -> Any:
    """You make a point for every row, also among equal scores. No threshold can part those rows,
    so they move the curve together, to a single point."""
    repeats = np.r_[1, np.unique(scores, return_counts=True)[1][::-1]]
    if repeats.max() == 1:
        return right
    stepped = [roc_curve(y_true, ranks) for ranks in untied(y_true, scores)]
    return OneOf([*stepped, np.repeat(right, repeats, axis=1)])


@roc_curve.mistake
def straight_points_dropped(y_true: Array, scores: Array) -> Any:
    """You leave out points that lie on a straight line, as scikit-learn does by default. This
    task wants one for every distinct score."""
    return metrics.roc_curve(y_true, scores)[:2]


@roc_curve.mistake
def wrong_totals(y_true: Array, right: Any) -> Any:
    """Your curve does not end at (1, 1). Divide the false positives by the number of negative
    rows, and the true positives by the number of positive rows."""
    sizes = np.bincount(y_true)[:, None]
    return OneOf(right * sizes / total for total in (len(y_true), 1, sizes[::-1], sizes[1]))


@roc_curve.mistake
def list_of_points(right: Any) -> Any:
    """You return a list of points. The task asks for two vectors: all the FPRs, and all the
    TPRs."""
    return np.transpose(right)


@task(
    inputs=typical,
    sizes=SIZES,
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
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
def ties_left_out(y_true: Array, scores: Array, right: float) -> Any:
    """You leave tied pairs out altogether. They stay among the pairs, and each earns a half."""
    share = tied_share(y_true, scores)
    return (right - share / 2) / (1 - share) if share < 1 else OneOf([0.5, 0.0, np.nan])


@roc_auc.mistake
def area_above(right: float) -> float:
    """You return the area above the curve. Count the pairs in which the positive row scores
    higher, with the FPR on the horizontal axis."""
    return 1 - right


@roc_auc.mistake
def flipped_above_a_half(right: float) -> Any:
    """You never go below 0.5. A ranking that is backwards has a smaller area, and that is worth
    knowing."""
    return OneOf([max(right, 1 - right), max(right, 0.5)])


@roc_auc.mistake
def first_segment_missing(y_true: Array, scores: Array, right: float) -> float:
    """Your area starts at the point of the highest score, not at (0, 0). When both classes
    share that score, a triangle is lost."""
    top = scores == scores.max()
    return right - top[y_true == 0].mean() * top[y_true == 1].mean() / 2


@roc_auc.mistake
def divided_by_all_pairs(y_true: Array, right: float) -> Any:
    """You divide by the number of all pairs of rows. Only pairs of one positive and one negative
    row count."""
    n, wins = len(y_true), right * np.bincount(y_true).prod()
    return OneOf(wins / pairs for pairs in (n * n, n * (n - 1), n * (n - 1) / 2))


@roc_auc.mistake
def one_threshold(y_true: Array, scores: Array) -> Any:
    """You first turn the scores into 0 and 1, at 0.5. The AUC is about all thresholds at once,
    so it needs the scores themselves."""
    sides = scores > 0.5, scores >= 0.5
    return OneOf((1 + side[y_true == 1].mean() - side[y_true == 0].mean()) / 2 for side in sides)
