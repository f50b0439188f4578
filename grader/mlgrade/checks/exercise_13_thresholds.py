"""Checks of thresholds and class weights, against SciPy and scikit-learn."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Binary,
    Cases,
    Inputs,
    Labels,
    OneOf,
    Parameter,
    Probabilities,
    Rng,
    assume,
    lazy,
    sealed,
    task,
)

stats = lazy("scipy.stats")
preprocessing = lazy("sklearn.preprocessing")
class_weight = lazy("sklearn.utils.class_weight")

SIZES = (3, 4, 5, 7, 11, 25, 200)


def scored(rng: Rng, n: int) -> Inputs:
    """Return labels, their probabilities and thresholds, none of which equals a probability."""
    y_true = (rng.permutation(n) < rng.integers(1 + n // 5, n - n // 5)).astype(int)
    steps = 10 if n < 10 else 1000
    p = np.round(rng.beta(1.5 + y_true, 2.5 - y_true) * steps) / steps
    candidates = (rng.choice(steps, min(n, 9), replace=False) * 2 + 1) / (2 * steps)
    threshold = float(rng.choice(candidates))
    assume(p.min() < threshold < p.max())
    return {"y_true": y_true, "p": p, "threshold": threshold, "candidates": candidates}


def on_threshold(rng: Rng, n: int, threshold: float) -> Inputs:
    """a probability equals the threshold"""
    case = scored(rng, n)
    case["p"][np.unique(case["y_true"], return_index=True)[1]] = threshold
    return case | {"threshold": threshold}


def near_threshold(rng: Rng, n: int, middle: float) -> Inputs:
    """the probabilities lie very close to the threshold"""
    case = scored(rng, n)
    case["p"][np.unique(case["y_true"], return_index=True)[1]] = case["p"].max()
    return case | {name: middle + case[name] * 1e-12 for name in ("p", "threshold")}


VARY = {"p": Probabilities(), "threshold": Parameter(0, 0.0, 0.5, 1)}
threshold_task = partial(
    task,
    inputs=scored,
    sizes=SIZES,
    edges=[
        *(Cases(on_threshold, 4, threshold=level) for level in (0.3, 0.5, 0.7, 0.0, 1.0)),
        *(Cases(near_threshold, 4, 12, middle=level) for level in (0, 0.4)),
    ],
    longest={"rows": 1100},
)


def just_below(threshold: float) -> float:
    return float(np.nextafter(threshold, -1))


@threshold_task(
    vary=VARY,
    formula=r"\hat{y}_i = 1 \iff p_i > t",
    hints=[
        "Each probability is judged alone, against the same threshold.",
        "Comparing an array with a number gives a new array of True and False.",
        "Compare strictly, and turn the result into integers.",
    ],
)
def apply_threshold(p: Array, threshold: float) -> Array:
    return preprocessing.binarize([p / 1], threshold=threshold)[0].astype(int)


@apply_threshold.mistake(minor=True)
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


@threshold_task(
    vary={"y_true": Binary()} | VARY,
    skip=["float_labels"],
    formula=r"\mathrm{TPR} = \frac{TP}{TP + FN}, \qquad \mathrm{FPR} = \frac{FP}{FP + TN}",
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


@tpr_fpr.mistake(minor=True)
def equal_counts_as_positive(y_true: Array, p: Array, threshold: float) -> Any:
    """You count a probability equal to the threshold as positive. In this exercise it must be
    strictly greater."""
    return tpr_fpr(y_true, p, just_below(threshold))


@tpr_fpr.mistake(minor=True)
def fpr_first(right: Sequence[float]) -> Any:
    """You return the FPR first. This task returns the TPR first, as its name says."""
    return right[::-1]


@tpr_fpr.mistake
def specificity(y_true: Array, right: Sequence[float]) -> Any:
    """Your second rate is the share of negative rows that are called negative. The FPR is the
    rest: the share that is called positive."""
    return right[0], 0.0 if y_true.all() else 1 - right[1]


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
def missing_class_unguarded(y_true: Array, right: Any) -> Any:
    """You divide by zero when one class has no rows. Its rate is 0 then."""
    if not np.ptp(y_true):
        raise ZeroDivisionError
    return right


@tpr_fpr.mistake
def missing_class_nan(y_true: Array, right: Any) -> Array:
    """You return nan for a class without rows. The task asks for 0 then."""
    return np.where([1 in y_true, 0 in y_true], right, np.nan)


@tpr_fpr.mistake
def both_rates_zeroed(y_true: Array, right: Any) -> Any:
    """When one class has no rows, you return 0 for both rates. The other class still has a rate."""
    return right if np.ptp(y_true) else (0.0, 0.0)


@tpr_fpr.mistake
def missing_class_scores_one(y_true: Array, right: Sequence[float]) -> Any:
    """You give a rate of 1 to a class without rows. A ratio with a zero denominator is 0 here."""
    tpr, fpr = right[0] if y_true.any() else 1.0, 1.0 if y_true.all() else right[1]
    return OneOf([(tpr, fpr), right])


def classes(rng: Rng, n: int) -> Inputs:
    """Return classes of unequal sizes, of which the first met is not the lowest."""
    m = 2 if n < 6 else 3 if n < 20 else 5
    y = rng.choice(m, n, p=rng.dirichlet(np.full(m, 4)))
    sizes = np.bincount(y, minlength=m)
    assume(sizes.all() and sizes[0] != sizes[y[0]] and len(set(sizes)) >= min(m, 4))
    return {"y": y}


def very_rare(rng: Rng, n: int) -> Inputs:
    """one class is very rare"""
    return {"y": (rng.permutation(n) == 0).astype(int)}


@task(
    inputs=classes,
    sizes=SIZES,
    edges=[Cases(very_rare, 40, 2500)],
    vary={"y": Labels()},
    vary_sizes=(3, 7, 25),
    longest={"rows": 1100},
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
def order_of_appearance(y: Array, right: Array) -> Array:
    """Your weights are in the order in which the labels first occur. Sort the labels, so that
    shuffling the rows changes nothing."""
    return right[np.unique(y, return_index=True)[1].argsort()]


@balanced_weights.mistake
def sorted_as_text(y: Array, right: Array) -> Array:
    """You sort integer labels as text, which puts 10 before 9. Sort them as they are."""
    return right[np.unique(y).astype(str).argsort()]


@balanced_weights.mistake
def one_weight_per_row(y: Array, right: Array) -> Array:
    """You return a weight for each row. The task asks for one per class."""
    return right[np.unique(y, return_inverse=True)[1]]


@balanced_weights.mistake(minor=True)
def dict_of_weights(y: Array, right: Array) -> Any:
    """You return a dict. The task asks for the weights alone, in the order of the sorted labels."""
    return dict(zip(np.unique(y), right, strict=True))


def candidates_from_p(rng: Rng, n: int) -> Inputs:
    """the candidates equal some of the probabilities"""
    case = scored(rng, n)
    return case | {"candidates": rng.permutation(np.unique(case["p"]))}


def best_is_zero(rng: Rng, n: int, place: int) -> Inputs:
    """the best candidate is 0"""
    _, p, _, candidates = scored(rng, n).values()
    assume(p.all())
    candidates = np.insert(candidates[candidates > p.min()], place, 0)
    return {"y_true": np.ones(n, int), "p": p, "candidates": candidates}


def hopeless(rng: Rng, n: int) -> Inputs:
    """every candidate has an F1 of 0"""
    case = scored(rng, n)
    return case | {"p": case["p"] * (1 - case["y_true"])}


def close_call(rng: Rng, n: int, lead: int) -> Inputs:
    """the two best candidates have nearly the same F1"""
    # The lower candidate takes in one more hit and two more false alarms. That would be a tie if
    # F1 were 2/3, and it is one false alarm away from that. The loser comes first.
    y_true = np.repeat([1, 0, 1, 0], [n, n - 1 + lead, 1, 2])
    p = np.repeat([0.9, 0.5], [len(y_true) - 3, 3])
    order = rng.permutation(len(p))
    return {"y_true": y_true[order], "p": p[order], "candidates": np.array([0.7, 0.3])[::lead]}


@task(
    inputs=[
        scored,
        Cases(scored, 4, shows="index_returned lowest_f1"),
        Cases(scored, 9, shows="best_precision best_accuracy"),
        Cases(scored, 21, shows="best_youden stops_at_first_drop"),
    ],
    sizes=(3, 5, 25, 200),
    edges=[
        Cases(candidates_from_p, 3, 6, 20, shows="equal_is_an_alarm"),
        Cases(candidates_from_p, 150),
        Cases(hopeless, 3, 6),
        *(Cases(best_is_zero, 6, place=place) for place in (0, 1)),
        *(Cases(close_call, 36, 120, lead=lead) for lead in (1, -1)),
    ],
    vary={"y_true": Binary(), "p": Probabilities(), "candidates": Probabilities("candidates")},
    vary_sizes=(4, 12, 25),
    skip=["float_labels"],
    longest={"rows": 1100},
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
