"""Checks of the logistic function and its inverse, against SciPy's."""

from typing import Any

import numpy as np

from mlgrade import Array, Cases, Inputs, Numbers, OneOf, Probabilities, Rng, assume, lazy, task

from ._data import EPSILONS, values
from ._linear import LONGEST, SIZES, one_number, ordinary, predictions, tables

special = lazy("scipy.special")


def scores(rng: Rng, n: int) -> Inputs:
    return {"z": values(rng, n) / 2 * (-1) ** np.arange(n)}


def extreme_scores(rng: Rng, n: int, z: Any) -> Inputs:
    """z reaches 1000 or −1000"""
    return {"z": z}


EXTREMES = (1000.0, -1000.0, np.array([-1000.0, 0.5, 1000]), np.array([720, 1000, -40, -720]))


def tails(rng: Rng, n: int) -> Inputs:
    """the results are close to 0 or 1"""
    return {"z": (np.linspace(18, 8, n) + rng.random(n)).round(1) * (-1) ** np.arange(1, n + 1)}


@task(
    inputs=scores,
    sizes=SIZES,
    edges=[
        Cases(tails, 3, 12),
        *tables(scores, "z"),
        *(Cases(one_number, 1, z=z) for z in (0, -2, 1.25, -0.75)),
        *(Cases(extreme_scores, 3, z=z) for z in EXTREMES),
    ],
    vary={"z": Numbers(huge=100)},
    longest={"rows": 1100},
    prepare=lambda z: assume(np.abs(z).max() <= 1000),
    formula=r"\sigma(z) = \frac{1}{1 + e^{-z}}",
    hints=[
        "The exponential of −z is huge for a very negative z, and nearly 0 for a large one. The "
        "result runs from 0 to 1 accordingly.",
        "NumPy's exponential works on numbers and on arrays of any shape, and overflows to "
        "infinity. That of the math module takes one number, and raises an error.",
        "Negate z, exponentiate, add 1 and take the reciprocal. Make sure that infinity is never "
        "divided by infinity.",
    ],
)
def sigmoid(z: Array) -> Array:
    return special.expit(z)


@sigmoid.mistake
def mirrored(z: Array) -> Array:
    """Your function falls where it should rise: the exponent has the wrong sign. A large score
    means a probability near 1."""
    return sigmoid(-z)


def unless_overflow(exponents: Array, right: Array) -> Array:
    if np.max(exponents) > np.log(np.finfo(float).max):
        raise OverflowError
    return right


@sigmoid.mistake
def overflows_above(z: Array, right: Array) -> Array:
    """Your code breaks down for a large positive z, where eᶻ overflows. Infinity over infinity
    is nan; for such z use the form with e⁻ᶻ."""
    return unless_overflow(z, right)


@sigmoid.mistake
def overflows_below(z: Array, right: Array) -> Array:
    """Your code breaks down for a very negative z, where e⁻ᶻ is too large for a float. For such
    z use the form with eᶻ, or NumPy's exponential, which only warns."""
    return unless_overflow(-z, right)


@sigmoid.mistake
def brackets_missing(z: Array) -> Array:
    """You compute 1 + e⁻ᶻ, which is never below 1. The whole of that sum is the denominator."""
    return 1 + np.exp(-z)


@sigmoid.mistake
def integer_result(z: Array, right: Array) -> OneOf:
    """You store the results in an array of the dtype of z. For integers that cuts nearly every
    probability down to 0, so the result must be a float array."""
    stored = np.asarray(right).astype(np.asarray(z).dtype)
    return OneOf([stored] if np.ndim(z) else [stored, right])


@sigmoid.mistake(minor=True)
def clipped(z: Array, right: Array) -> OneOf:
    """You cut off the tails, so clearly different scores get the same probability. Small
    probabilities matter: the log loss takes their logarithm."""
    limits = (10, 15, 20, 5, 6)
    options = [sigmoid(np.clip(z, -limit, limit)) for limit in limits]
    options += [np.where(np.abs(z) > limit, np.round(right), right) for limit in limits]
    return OneOf(options + [np.clip(right, epsilon, 1 - epsilon) for epsilon in EPSILONS[:4]])


def probabilities(rng: Rng, n: int) -> Inputs:
    p = rng.integers(1, 10, n) / 10 if n < 8 else rng.uniform(0.001, 0.999, n)
    assume(p.min() < 0.5 < p.max())
    return {"p": p}


def near_zero(rng: Rng, n: int) -> Inputs:
    """p is very close to 0"""
    return {"p": rng.integers(1, 10, n) * 10.0 ** -np.linspace(4, 10 + 2 * n, n).round()}


def near_one(rng: Rng, n: int) -> Inputs:
    """p is very close to 1"""
    return {"p": 1 - rng.integers(1, 10, n) * 10.0 ** -np.linspace(4, 9, n).round()}


@task(
    inputs=probabilities,
    sizes=SIZES,
    edges=[
        near_zero,
        near_one,
        *tables(probabilities, "p"),
        *(Cases(one_number, 1, p=p) for p in (0.5, 0.2, 0.97)),
    ],
    edge_sizes=(3, 40),
    vary={"p": Probabilities()},
    skip=["zero_or_one"],
    longest={"rows": 1100},
    prepare=lambda p: assume(np.max(p) < 1 - 1e-10),  # closer to 1, −ln(1/p − 1) loses digits
    formula=r"\mathrm{logit}(p) = \ln \frac{p}{1 - p}",
    hints=[
        "The logit undoes the sigmoid: it tells which score gives the probability p.",
        "A probability of 0.8 means odds of 4 to 1. The logit is the natural logarithm of those.",
        "Divide p by its complement, and take NumPy's logarithm, which works elementwise.",
    ],
)
def logit(p: Array) -> Array:
    return special.logit(p)


@logit.mistake
def odds_only(right: Array) -> Array:
    """You return the odds. The logit is their logarithm, which makes it symmetric around
    p = 0.5."""
    return np.exp(right)


@logit.mistake
def odds_inverted(right: Array) -> Array:
    """You take the odds against the event. The logit has p in the numerator, so that it rises
    with p."""
    return -right


@logit.mistake
def logarithm_misplaced(p: Array) -> OneOf:
    """You take a logarithm first and divide afterwards. It is the whole ratio of p to 1 − p that
    goes into the logarithm."""
    return OneOf([np.log(p) / np.log(1 - p), np.log(p) / (1 - p)])


@logit.mistake(minor=True)
def probability_clipped(p: Array) -> OneOf:
    """You keep p away from 0 and 1 by clipping it, so very small probabilities all get the same
    logit. No guard is needed: p is never 0 or 1."""
    return OneOf(logit(np.clip(p, epsilon, 1 - epsilon)) for epsilon in EPSILONS)


@logit.mistake(minor=True)
def epsilon_added(p: Array, right: Array) -> OneOf:
    """You add a small number inside the logarithm or the ratio. That swamps a probability close
    to 0 or 1. No guard is needed: p is never 0 or 1."""
    options = []
    for epsilon in EPSILONS:
        above, below = np.log1p(epsilon / p), np.log1p(epsilon / (1 - p))
        options += [right + above - below, right - below, np.logaddexp(right, np.log(epsilon))]
    return OneOf(options)


def unsaturated(rng: Rng, n: int) -> Inputs:
    X, _, w = ordinary(rng, n).values()
    assume(np.abs(predictions(X, w / 4)).min() < 2)
    return {"X": X, "w": w / 4}


def extreme_rows(rng: Rng, n: int) -> Inputs:
    """the scores are near 1000 and −1000"""
    X, w = unsaturated(rng, n).values()
    X[:2, 0], w[1] = [490, -490], 2
    return {"X": X, "w": w}


def confident_rows(rng: Rng, n: int) -> Inputs:
    """the probabilities are close to 0 and 1"""
    return {"X": tails(rng, n)["z"][:, None], "w": np.array([0.5, 1])}


@task(
    inputs=unsaturated,
    sizes=SIZES,
    edges=[extreme_rows, confident_rows],
    edge_sizes=(3, 12),
    vary={"X": Numbers(unit="features", huge=100), "w": Numbers("columns+1", huge=100)},
    longest=LONGEST,
    prepare=lambda X, w: assume(np.abs(predictions(X, w)).max() <= 1000),
    formula=r"P(y = 1 \mid x) = \sigma\left(w_0 + \sum_j w_{j+1} x_j\right)",
    hints=[
        "A linear model gives each row a score, and the sigmoid turns it into the probability of "
        "class 1. Class 0 gets the rest.",
        "The scores are the predictions of exercise 01. The result has one row per row of X, and "
        "each row adds up to 1.",
        "Compute the scores, with the intercept. Apply your sigmoid. Put the complements and the "
        "probabilities side by side as columns, in that order.",
    ],
)
def predict_proba(X: Array, w: Array) -> Array:
    return special.softmax(np.outer(predictions(X, w), [0, 1]), axis=1)


@predict_proba.mistake
def classes_swapped(right: Array) -> Array:
    """Your columns are the wrong way round. Column c holds the probability of class c, so the
    sigmoid of the score goes second."""
    return right[:, ::-1]


@predict_proba.mistake
def class_1_only(right: Array) -> OneOf:
    """You return only the probability of class 1. The result has a column for each class, with
    class 0 first."""
    return OneOf([right[:, 1], right[:, 1:]])


@predict_proba.mistake
def intercept_forgotten(X: Array, w: Array) -> Array:
    """Your scores leave out the intercept w[0], which sets how likely class 1 is when all
    features are 0."""
    return predict_proba(X, np.append(0, w[1:]))


@predict_proba.mistake
def scores_doubled(X: Array, w: Array) -> Array:
    """Your probabilities are those of twice the score, as a softmax of −z and z gives. The log
    odds of class 1 are the score itself."""
    return predict_proba(X, 2 * w)


@predict_proba.mistake
def overflows(X: Array, w: Array, right: Array) -> Array:
    """Your code breaks down on scores near ±1000, where an exponential overflows. Use a sigmoid
    that is safe there."""
    return unless_overflow(predictions(X, w), right)


@predict_proba.mistake(minor=True)
def probabilities_clipped(right: Array) -> OneOf:
    """You clip the probabilities away from 0 and 1, so a sure prediction and a very sure one look
    alike. Nothing here needs that guard."""
    return OneOf(right.clip(epsilon, 1 - epsilon) for epsilon in EPSILONS[:4])
