"""Checks of AdaBoost, against SciPy's logit and sealed oracles."""

from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Binary,
    Cases,
    Fixed,
    Inputs,
    Numbers,
    OneOf,
    Rng,
    Scores,
    Wrong,
    assume,
    lazy,
    numbers,
    sealed,
    task,
)

from ._data import EPSILONS, HAND_SIZE, width
from ._linear import SIZES, one_number

special = lazy("scipy.special")

LABELS = Binary("rows", values=(-1, 1))


def an_error(rng: Rng, n: int) -> Inputs:
    error = rng.integers(1, 10 * n) / (20 * n)
    return {"error": round(error if n % 3 else 1 - error, 3)}


@task(
    inputs=an_error,
    sizes=(1, 2, 3, 4, 5, 6, 10, 20),
    edges=[
        Cases(one_number, 1, error=error, when=f"the error is at or near {round(error, 1):g}")
        for error in (1e-4, 1e-8, 1e-30, 0.5, 0.499999, 1 - 1e-8)
    ],
    formula=r"\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}",
    hints=[
        "A stump that is right half of the time knows nothing, so its say is 0.",
        "The fraction gives the odds that the stump is right. The logarithm is the natural one.",
        "Divide 1 − error by error, take the logarithm of that, and halve it.",
    ],
)
def stump_weight(error: float) -> float:
    return -special.logit(error) / 2


@stump_weight.mistake(minor=True)
def half_missing(right: float) -> float:
    """You leave out the factor ½, as books do that raise only the wrong rows' weights."""
    return 2 * right


@stump_weight.mistake(minor=True)
def guarded(error: float, right: float) -> OneOf:
    """You keep the error from 0 with a small number, which caps the say of a very good stump.
    The error is never 0 or 1, so no guard is needed."""
    clipped = [stump_weight(np.clip(error, tiny, 1 - tiny)) for tiny in EPSILONS]
    return OneOf(clipped + [right - np.log1p(tiny / error) / 2 for tiny in EPSILONS])


def weighted(rng: Rng, n: int) -> Inputs:
    shares = rng.multinomial(9 * n, rng.dirichlet(np.ones(n))) + 1
    y, predicted = rng.choice([-1, 1], (2, n))
    assume(np.ptp(y) and np.ptp(shares))
    X = rng.permuted(np.tile(np.arange(n) - 1.5, (width(rng, n), 1)), axis=1).T
    return {"X": X, "y": y, "predicted": predicted, "weights": shares / shares.sum()}


def unusual_weights(rng: Rng, n: int, first: float, others: float) -> Inputs:
    return weighted(rng, n) | {"weights": np.where(np.arange(n) < n // 2, first, others)}


WEIGHTS = [
    Cases(unusual_weights, 4, 6, 12, first=1, others=1, when="all weights are equal"),
    Cases(unusual_weights, 4, 6, 12, first=0, others=1, when="some weights are 0"),
    Cases(unusual_weights, 4, 6, 12, first=1, others=1e-7, when="some weights are tiny"),
]


def adding_up(weights: Array) -> Inputs:
    return {} if np.isclose(weights.sum(), 1, 1e-14, 0) else {"weights": weights / weights.sum()}


def nearly_perfect(rng: Rng, n: int) -> Inputs:
    """the error is tiny"""
    _, y, predicted, weights = weighted(rng, n).values()
    return {"y": y, "predicted": predicted, "weights": weights * np.where(y == predicted, 1, 1e-20)}


@task(
    inputs=[weighted, Cases(weighted, 4, shows="flips_a_bad_stump")],
    sizes=SIZES,
    edges=[*WEIGHTS, Cases(nearly_perfect, 3)],
    vary={"weights": Fixed("rows"), "y": LABELS, "predicted": LABELS},
    skip=["one_row", "equal", "opposite"],
    longest={"rows": 1100},
    prepare=adding_up,
    formula=r"w_i \leftarrow \frac{w_i \, e^{-\alpha y_i h_i}}{\sum_j w_j \, e^{-\alpha y_j h_j}}",
    hints=[
        "The error is a sum of weights, not a count of rows.",
        "A label times its prediction is +1 where the stump is right, and −1 where it is wrong.",
        "Add up the weights of the wrong rows, and get alpha from your stump_weight. Multiply each "
        "weight by its exponential, and divide the results by their sum.",
    ],
)
@sealed
def reweight(weights: Array, y: Array, predicted: Array) -> Array:
    """Its body would be a legal answer."""


def votes(answer: Any, X: Array) -> Array:
    """Return what a stump predicts, or raise `Wrong` if the answer is no stump."""
    if isinstance(answer, list | tuple) and len(answer) == 3 and isinstance(answer[1], float):
        answer = answer[0], np.nan_to_num(answer[1], nan=np.nan), answer[2]  # ±inf will do
    feature, threshold, sign = numbers(answer, (3,), "Your stump")
    if feature not in range(X.shape[1]) or abs(sign) != 1:
        raise Wrong("Return (feature, threshold, sign): a column's number first, and ±1 last.")
    return sign * (-1) ** (X[:, int(feature)] <= threshold)


def as_good(answer: Any, right: OneOf, X: Array, y: Array, weights: Array) -> None:
    """Accept a stump that predicts as one of `right` does."""
    found = votes(answer, X)
    if not any((found == votes(stump, X)).all() for stump in right.items):
        error, least = (weights @ (v != y) for v in (found, votes(right.items[0], X)))
        raise Wrong(f"Your stump has the error {error:.9g}, but the lowest is {least:.9g}.")


def splittable(rng: Rng, n: int) -> Inputs:
    """Return rows with one clearly heavier class on each side of some threshold."""
    case = weighted(rng, n)
    X, y, _, weights = case.values()
    sums = (weights * y)[X.argsort(axis=0)].cumsum(axis=0)
    assume(((sums * (sums[-1] - sums)) < -1e-9).any())
    return case


def narrow_gap(rng: Rng, n: int) -> Inputs:
    """the only good threshold lies between two close values"""
    case, cut = weighted(rng, n), rng.integers(1, n - 2)
    ranks = case["X"][:, -1].argsort().argsort()
    case["X"][:, -1] = ranks - 0.9999 * (ranks > cut)
    return case | {"y": np.where(ranks > cut, 1, -1)}


@task(
    inputs=[
        splittable,
        Cases(splittable, 4, 7, shows="weights_ignored one_sign_only first_feature_only"),
        Cases(splittable, 5, shows="equal_is_above"),
    ],
    sizes=(3, 4, 5, 8, 25, 60),
    edges=[
        *WEIGHTS,
        Cases(narrow_gap, 6, 13, 150),
        Cases(weighted, 4, 5, shows="always_splits", when="it is best to predict one label"),
    ],
    vary={"X": Scores(), "y": LABELS, "weights": Fixed("rows")},
    vary_sizes=(4, 8, 12),
    longest={"rows": 200, "columns": 20},
    prepare=adding_up,
    formula=r"\min_h \sum_{i :\, h(x_i) \ne y_i} w_i",
    hints=[
        "There are only so many different stumps, so you can try them all.",
        "Write a helper that gives one stump's predictions. Its error is the total weight of the "
        "rows where they differ from y.",
        "Loop over the columns, the values in each, and the two signs. Keep the stump with the "
        "lowest error so far, and return it at the end.",
    ],
)
@sealed
def best_stump(X: Array, y: Array, weights: Array) -> OneOf:
    """Every stump that ties for the lowest error."""


best_stump.judge(as_good)


def committee(rng: Rng, n: int) -> Inputs:
    X, count = rng.integers(-4, 5, (n, width(rng, n))) * 1.0, 3 if n <= HAND_SIZE else 6
    features, signs = rng.integers(X.shape[1], size=count), rng.choice([-1, 1], count)
    stumps = {"features": features, "thresholds": rng.integers(-3, 3, count) + 0.5, "signs": signs}
    return stumps | {"X": X, "alphas": rng.permutation(2 ** np.arange(count)) / 10}


def on_threshold(rng: Rng, n: int) -> Inputs:
    """a value equals a threshold"""
    case = committee(rng, n)
    return case | {"thresholds": case["X"][0, case["features"]]}


def tied(rng: Rng, n: int) -> Inputs:
    """the votes cancel"""
    pair = {"features": [0, 0], "thresholds": [0.5, 0.5], "signs": [1, -1], "alphas": np.ones(2)}
    return committee(rng, n) | pair


def as_stumps(X: Array, features: Array, thresholds: Array, signs: Array) -> Inputs:
    parts = zip(features, thresholds, signs, strict=True)
    return {"stumps": [(int(j) % X.shape[1], float(t), int(sign)) for j, t, sign in parts]}


@task(
    inputs=[committee, Cases(committee, 3, 8, shows="equal_votes signs_ignored")],
    sizes=SIZES,
    edges=[on_threshold, tied],
    edge_sizes=(3, 8),
    vary={
        "X": Numbers(),
        "alphas": Numbers("stumps", unit="votes", tiny=1e-12),
        "thresholds": Numbers("stumps"),
        "features": Fixed("stumps"),
        "signs": Fixed("stumps"),
    },
    skip=["equal", "nearly_equal"],
    longest={"rows": 1100, "stumps": 120},
    prepare=as_stumps,
    formula=r"\hat{y} = \mathrm{sign} \sum_t \alpha_t \, h_t(x)",
    hints=[
        "Every stump votes −1 or +1 on every row, and its vote counts alpha times.",
        "Keep a running total for each row, in an array of floats. Take the sign only at the end.",
        "For each stump and its alpha, add alpha times its predictions to the totals. Return +1 "
        "where the total is above 0, and −1 elsewhere.",
    ],
)
@sealed
def adaboost_predict(stumps: list[tuple[int, float, int]], alphas: Array, X: Array) -> Array:
    """The label of each row, or both where the votes cancel."""
