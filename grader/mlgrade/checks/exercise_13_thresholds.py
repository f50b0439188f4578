"""Checks of thresholds and class weights, against SciPy and scikit-learn."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, sealed, task

from ._trees import ANSWERS, NUMBERS, codes, counts, need_positions, renamed

stats = lazy("scipy.stats")
preprocessing = lazy("sklearn.preprocessing")
class_weight = lazy("sklearn.utils.class_weight")

SIZES = (3, 4, 5, 7, 11, 25, 61, 200)
EDGE_SIZES = (3, 6, 20)


def scored(rng: Rng, n: int, trap: str = "") -> Inputs:
    """Return labels, their probabilities and thresholds, none of which equals a probability."""
    y_true = codes(rng, n, 2)
    steps = 10 if n < 10 else 1000
    p = np.round(rng.beta(1.5 + y_true, 2.5 - y_true) * steps) / steps
    candidates = (rng.choice(steps, min(n, 9), replace=False) * 2 + 1) / (2 * steps)
    assume(p.min() < candidates[0] < p.max())
    threshold = float(candidates[0])
    candidates = rng.permutation(candidates)
    return {
        "y_true": y_true,
        "p": p,
        "threshold": threshold,
        "candidates": candidates,
        "trap": trap,
    }


def typical(rng: Rng, n: int) -> Inputs:
    return scored(rng, n)


def on_threshold(rng: Rng, n: int) -> Inputs:
    """a probability equals the threshold"""
    case = scored(rng, n)
    case["p"][np.unique(case["y_true"], return_index=True)[1]] = case["threshold"]
    return case


def near_threshold(rng: Rng, n: int) -> Inputs:
    """the probabilities lie very close to the threshold"""
    case = scored(rng, n)
    middle = 0 if n == 6 else case["threshold"]
    case["p"][np.unique(case["y_true"], return_index=True)[1]] = case["p"].max()
    return case | {name: middle + case[name] * 1e-12 for name in ("p", "threshold")}


def extreme(rng: Rng, n: int) -> Inputs:
    """the threshold is 0 or 1"""
    case = scored(rng, n)
    case["p"][:3] = rng.permutation([0, 0.25, 1])
    return case | {"threshold": float(n == 6)}


def certain(rng: Rng, n: int) -> Inputs:
    """the probabilities are the integers 0 and 1"""
    return scored(rng, n) | {"p": codes(rng, n, 2)}


def no_positives(rng: Rng, n: int) -> Inputs:
    """no row is truly positive"""
    return scored(rng, n) | {"y_true": np.zeros(n, int)}


def no_negatives(rng: Rng, n: int) -> Inputs:
    """every row is truly positive"""
    return scored(rng, n) | {"y_true": np.ones(n, int)}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    case = scored(rng, n)
    return case | {"y_true": np.array([n % 2]), "p": case["p"].max(keepdims=True)}


EDGES = [on_threshold, near_threshold, extreme, certain, one_row]


def just_below(threshold: float) -> float:
    return float(np.nextafter(threshold, -1))


@task(
    inputs=typical,
    sizes=SIZES,
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
    formula=r"\hat{y}_i = 1 \iff p_i > t",
    hints=[
        "Each probability is judged alone, against the same threshold.",
        "Comparing an array with a number gives a new array of True and False.",
        "Compare strictly, and turn the result into integers.",
    ],
)
def apply_threshold(p: Array, threshold: float) -> Array:
    return preprocessing.binarize([p / 1], threshold=threshold)[0].astype(int)


@apply_threshold.mistake
def equal_is_positive(p: Array, threshold: float) -> Array:
    """A probability equal to the threshold gives 1 in your code. In this course it must be
    strictly greater."""
    return apply_threshold(p, just_below(threshold))


@apply_threshold.mistake
def always_a_half(p: Array) -> OneOf:
    """You cut at 0.5, whatever threshold is given. Moving that cut is the point of this task."""
    return OneOf(apply_threshold(p, half) for half in (0.5, just_below(0.5)))


@apply_threshold.mistake
def low_is_positive(p: Array, threshold: float, right: Array) -> OneOf:
    """You give 1 to the low probabilities. They are probabilities of class 1, so the high ones
    get it."""
    return OneOf([1 - right, (1 - right) * (p != threshold)])


@apply_threshold.mistake
def zero_is_missing(p: Array, threshold: float, right: Array) -> Array:
    """You replace a threshold of 0 by 0.5. Zero is false in a condition, but it is a threshold
    like any other."""
    return right if threshold else apply_threshold(p, 0.5)


@apply_threshold.mistake
def tolerant_comparison(p: Array, threshold: float) -> Array:
    """A probability just above the threshold gives 0 in your code. Compare the numbers as they
    are, without rounding and without a margin."""
    return apply_threshold(p, threshold + 1e-9)


@task(
    inputs=typical,
    sizes=SIZES,
    edges=[*EDGES, no_positives, no_negatives],
    edge_sizes=EDGE_SIZES,
    formula=r"\mathrm{TPR} = \frac{TP}{TP + FN}, \quad \mathrm{FPR} = \frac{FP}{FP + TN}",
    hints=[
        "Both rates ask what share was called positive: of the positive rows, and of the negative.",
        "Each denominator is the size of a true class, so it does not depend on the threshold.",
        "Apply the threshold. For class 1 and then class 0, find the share of its rows predicted "
        "1, or 0 if it has no rows.",
    ],
)
def tpr_fpr(y_true: Array, p: Array, threshold: float) -> tuple[float, float]:
    tpr, fpr = (
        1 - stats.percentileofscore(own, threshold, kind="weak") / 100 if len(own) else 0.0
        for own in (p[y_true == 1], p[y_true == 0])
    )
    return tpr, fpr


def alarms(y_true: Array, right: Sequence[float]) -> Array:
    """Return TP and FP."""
    return np.round(np.multiply(right, [y_true.sum(), (1 - y_true).sum()]))


@tpr_fpr.mistake
def equal_counts_as_positive(y_true: Array, p: Array, threshold: float) -> Any:
    """You count a probability equal to the threshold as positive. In this exercise it must be
    strictly greater."""
    return tpr_fpr(y_true, p, just_below(threshold))


@tpr_fpr.mistake
def fpr_first(right: Sequence[float]) -> Any:
    """You return the FPR first. This task returns the TPR first, as its name says."""
    return right[::-1]


@tpr_fpr.mistake
def specificity(y_true: Array, right: Sequence[float]) -> Any:
    """Your second rate is the share of negative rows that are called negative. The FPR is the
    rest: the share that is called positive."""
    return right[0], 0.0 if y_true.all() else 1 - right[1]


@tpr_fpr.mistake
def divided_by_all_rows(y_true: Array, right: Sequence[float]) -> Any:
    """You divide by the number of all rows. Each rate is a share of one true class."""
    tp, fp = alarms(y_true, right) / len(y_true)
    return OneOf([(tp, fp), (right[0], fp)])


@tpr_fpr.mistake
def divided_by_alarms(y_true: Array, right: Sequence[float]) -> Any:
    """You divide by the number of predicted positives, as precision does. Each rate is a share
    of one true class."""
    tp, fp = alarms(y_true, right) / max(alarms(y_true, right).sum(), 1)
    return OneOf([(tp, fp), (right[0], fp), (tp, right[1])])


@tpr_fpr.mistake
def errors_swapped(y_true: Array, right: Sequence[float]) -> Any:
    """Your FP and FN have changed places. A false positive is predicted 1 but truly 0, and a
    false negative is the reverse."""
    tp, fp = alarms(y_true, right)
    return tp / max(tp + fp, 1), (y_true.sum() - tp) / max(len(y_true) - tp - fp, 1)


@tpr_fpr.mistake
def threshold_ignored(y_true: Array, p: Array) -> Any:
    """You cut at 0.5, whatever threshold is given. The rates are those of the given one."""
    return tpr_fpr(y_true, p, 0.5)


@tpr_fpr.mistake
def missing_class_unguarded(y_true: Array, right: Any) -> Any:
    """You divide by zero when one class has no rows. Its rate is 0 then."""
    if not np.ptp(y_true):
        raise ZeroDivisionError
    return right


@tpr_fpr.mistake
def both_rates_zeroed(y_true: Array, right: Any) -> Any:
    """When one class has no rows, you return 0 for both rates. The other class still has a rate."""
    return right if np.ptp(y_true) else (0.0, 0.0)


@tpr_fpr.mistake
def missing_class_scores_one(y_true: Array, right: Sequence[float]) -> Any:
    """You give a rate of 1 to a class without rows. A ratio with a zero denominator is 0 here."""
    tpr, fpr = right[0] if y_true.any() else 1.0, 1.0 if y_true.all() else right[1]
    return OneOf([(tpr, fpr), right])


def uneven(rng: Rng, n: int, m: int) -> Array:
    """Return m classes, of which the first met is not the lowest, and the largest is neither."""
    y = codes(rng, n, m)
    sizes = np.bincount(y)
    assume(y[0] > 0 and sizes[0] < sizes.max() and sizes[0] != sizes[y[0]])
    return y


def classes(rng: Rng, n: int) -> Inputs:
    y = uneven(rng, n, 2 if n < 6 else 3 if n < 20 else 5)
    assume(n < 20 or (np.diff(np.bincount(y)) < 0).any())
    return {"y": y}


def strings(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    return {"y": renamed(rng, uneven(rng, n, 2 + n // 6), ANSWERS)}


def gaps(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and some are negative"""
    return {"y": renamed(rng, uneven(rng, n, 2 + n // 6), NUMBERS)}


def digits(rng: Rng, n: int) -> Inputs:
    """the labels sort differently as numbers and as text"""
    return {"y": np.array(["10", "9"] if n == 6 else [9, 10])[uneven(rng, n, 2)]}


def one_class(rng: Rng, n: int) -> Inputs:
    """all rows have the same class"""
    return {"y": np.zeros(n // 2, int)}


def very_rare(rng: Rng, n: int) -> Inputs:
    """one class is very rare"""
    return {"y": (rng.permutation(12 * n) == 0).astype(int)}


def many_rare(rng: Rng, n: int) -> Inputs:
    """many classes have a single row"""
    return {"y": rng.permutation(np.minimum(np.arange(13 * n), n))}


@task(
    inputs=classes,
    sizes=SIZES,
    edges=[strings, gaps, digits, one_class, very_rare, many_rare],
    edge_sizes=EDGE_SIZES,
    formula=r"w_c = \frac{n}{m \cdot n_c}",
    hints=[
        "With these weights, the rows of each class add up to the same total.",
        "NumPy can list the distinct labels, already sorted, with their counts.",
        "Count the rows of each class, multiply by the number of classes, and divide n by that.",
    ],
)
def balanced_weights(y: Array) -> Array:
    return class_weight.compute_class_weight("balanced", classes=np.unique(y), y=y)


@balanced_weights.mistake
def always_two_classes(right: Array) -> Array:
    """You take the number of classes to be 2. Count the distinct labels: there may be one, or
    many."""
    return right * len(right) / 2


@balanced_weights.mistake
def classes_left_out(right: Array) -> Array:
    """You do not divide by the number of classes. With it, the weights of all rows add up to n,
    so the loss keeps its size."""
    return right * len(right)


@balanced_weights.mistake
def rescaled(right: Array) -> OneOf:
    """You rescale the weights of the classes. They need no further step: those of all rows
    already add up to n."""
    return OneOf(right / unit for unit in (right.sum(), right.mean(), right.max(), right.min()))


@balanced_weights.mistake
def multiplied_by_count(y: Array, right: Array) -> OneOf:
    """Your weights grow with the size of the class. The count belongs in the denominator, so
    that rare classes weigh more."""
    return OneOf([1 / right, counts(y) / len(y), right * counts(y) ** 2])


@balanced_weights.mistake
def order_of_appearance(y: Array, right: Array) -> Array:
    """Your weights are in the order in which the labels first occur. Sort the labels, so that
    shuffling the rows changes nothing."""
    return right[np.unique(y, return_index=True)[1].argsort()]


@balanced_weights.mistake
def order_of_size(right: Array) -> OneOf:
    """Your weights are ordered by the size of the class. They should follow the sorted labels,
    or nobody can tell which is whose."""
    return OneOf([np.sort(right), np.sort(right)[::-1]])


@balanced_weights.mistake
def sorted_as_text(y: Array, right: Array) -> Array:
    """You sort integer labels as text, which puts 10 before 9. Sort them as they are."""
    return right[np.unique(y).astype(str).argsort()]


@balanced_weights.mistake
def one_weight_per_row(y: Array, right: Array) -> Array:
    """You return a weight for each row. The task asks for one per class."""
    return right[np.unique(y, return_inverse=True)[1]]


@balanced_weights.mistake
def dict_of_weights(y: Array, right: Array) -> Any:
    """You return a dict. The task asks for the weights alone, in the order of the sorted labels."""
    return dict(zip(np.unique(y), right, strict=True))


@balanced_weights.mistake
def labels_as_positions(y: Array, right: Array) -> Any:
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings,
    or have gaps, or be negative."""
    need_positions(y)
    if y.min() > 0:
        raise ZeroDivisionError
    return right


# By the number of rows, the trap. A second name is a mistake to tell the first apart from.
CHOOSING = {
    4: "index_returned",
    5: "lowest_f1",
    7: "best_precision",
    9: "best_recall",
    12: "best_accuracy",
    14: "mean_of_precision_and_recall",
    21: "best_youden best_accuracy",
    23: "stops_at_first_drop",
    25: "best_of_class_0",
    200: "",
}


def choosing(rng: Rng, n: int) -> Inputs:
    return scored(rng, n, CHOOSING[n])


def candidates_from_p(rng: Rng, n: int) -> Inputs:
    """the candidates equal some of the probabilities"""
    case = scored(rng, n, "equal_is_an_alarm")
    return case | {"candidates": rng.permutation(np.unique(case["p"]))}


def best_at_end(rng: Rng, n: int) -> Inputs:
    """the best candidate is the first or the last"""
    return scored(rng, n, "skips_first" if n == 6 else "skips_last")


def best_is_zero(rng: Rng, n: int) -> Inputs:
    """the best candidate is 0"""
    case = no_negatives(rng, n)
    assume(case["p"].all())
    candidates = [0, *case["candidates"][case["candidates"] > case["p"].min()]]
    return case | {"candidates": np.roll(candidates, -(n % 3))}


def too_high(rng: Rng, n: int) -> Inputs:
    """a candidate is so high that nothing is predicted positive"""
    case = scored(rng, n)
    return case | {"candidates": np.r_[1, case["candidates"]]}


def hopeless(rng: Rng, n: int) -> Inputs:
    """every candidate has an F1 of 0"""
    case = too_high(rng, n)
    case["p" if n == 6 else "y_true"][case["y_true"] == 1] = 0
    return case


def one_candidate(rng: Rng, n: int) -> Inputs:
    """there is a single candidate"""
    return scored(rng, n) | {"candidates": rng.random(1) / n**2}


def close_call(rng: Rng, n: int) -> Inputs:
    """the two best candidates have nearly the same F1"""
    # The lower candidate takes in one more hit and two more false alarms. That would be a tie if
    # F1 were 2/3, and it is one false alarm away from that.
    hits = 6 * n
    false_alarms = hits - 1 + (1 if n == 6 else -1)
    y_true = np.repeat([1, 0, 1, 0], [hits, false_alarms, 1, 2])
    p = np.repeat([0.9, 0.5], [hits + false_alarms, 3])
    order = rng.permutation(len(p))
    candidates = np.array([0.7, 0.3] if n == 6 else [0.3, 0.7])  # the loser first
    return {"y_true": y_true[order], "p": p[order], "candidates": candidates, "trap": ""}


@task(
    inputs=choosing,
    sizes=list(CHOOSING),
    edges=[
        *(candidates_from_p, best_at_end, best_is_zero, too_high),
        *(hopeless, one_candidate, close_call),
    ],
    edge_sizes=EDGE_SIZES,
    formula=r"\arg\max_t \; \frac{2\,TP}{2\,TP + FP + FN}",
    hints=[
        "F1 can rise and fall several times as the threshold moves, so try every candidate.",
        "Write a helper that gives the F1 of one threshold. Mind its zero denominator.",
        "Score each candidate, find where the score is highest, and return the candidate that "
        "stands there, even if every score is 0.",
    ],
)
@sealed
def best_threshold(y_true: Array, p: Array, candidates: Array) -> OneOf:
    """Every candidate that ties for the highest F1."""


@best_threshold.mistake
@sealed
def equal_is_an_alarm() -> OneOf:
    """You count a probability equal to the threshold as positive. In this exercise it must be
    strictly greater, and that can change the winner."""


@best_threshold.mistake
@sealed
def index_returned() -> OneOf:
    """You return the position of the best candidate. Return the threshold that stands there."""


@best_threshold.mistake
@sealed
def f1_returned() -> OneOf:
    """You return the highest F1. Return the threshold that reaches it."""


@best_threshold.mistake
@sealed
def lowest_f1() -> OneOf:
    """You return the candidate with the lowest F1. A higher F1 is better."""


@best_threshold.mistake
@sealed
def best_accuracy() -> OneOf:
    """You choose by accuracy. It rewards true negatives, so with a rare class it favours raising no
    alarms; choose by F1."""


@best_threshold.mistake
@sealed
def best_precision() -> OneOf:
    """You choose by precision alone, which favours high thresholds that miss most positives. F1
    weighs in the recall too."""


@best_threshold.mistake
@sealed
def best_recall() -> OneOf:
    """You choose by recall alone, which the lowest threshold always wins. F1 weighs in the
    precision too."""


@best_threshold.mistake
@sealed
def best_youden() -> OneOf:
    """You choose by TPR − FPR. That is a fair rule, but another one: this task asks for the highest
    F1."""


@best_threshold.mistake
@sealed
def mean_of_precision_and_recall() -> OneOf:
    """You choose by the ordinary mean of precision and recall. F1 is their harmonic mean, which
    punishes a low one more."""


@best_threshold.mistake
@sealed
def best_of_class_0() -> OneOf:
    """You compute F1 with 0 as the positive class. The positive class is 1."""


@best_threshold.mistake
@sealed
def stops_at_first_drop() -> OneOf:
    """You stop searching once F1 falls. It can rise again, so every candidate must be tried."""


@best_threshold.mistake
@sealed
def skips_first() -> OneOf:
    """You never choose the first candidate. Check where your loop starts."""


@best_threshold.mistake
@sealed
def skips_last() -> OneOf:
    """You never choose the last candidate. Check where your loop ends."""


@best_threshold.mistake
@sealed
def starts_from_zero() -> OneOf:
    """When every F1 is 0, you return a starting value that is no candidate. One of the candidates
    must win even then."""


@best_threshold.mistake
@sealed
def rounded_f1() -> OneOf:
    """You round the F1 scores, or ignore small differences between them. The best candidate may win
    by very little."""
