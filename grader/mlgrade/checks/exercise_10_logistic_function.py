"""Checks of the logistic function and its inverse, against SciPy's."""

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, task

from ._data import integers, values
from ._linear import EDGE_SIZES, EPSILONS, SHAPES, model, ordinary, predictions

special = lazy("scipy.special")

TABLE_SHAPES = {3: (2, 3), 4: (2, 2), 6: (3, 1), 12: (2, 3, 2), 40: (1, 1)}


def scores(rng: Rng, n: int) -> Inputs:
    return {"z": values(rng, n) / 2 * (-1) ** np.arange(n)}


def one_score(rng: Rng, n: int) -> Inputs:
    """z is a single number"""
    return {"z": {6: 0, 12: -2}.get(n, (-1) ** n * int(rng.integers(1, 20)) / 4)}


def score_table(rng: Rng, n: int) -> Inputs:
    """z has more than one axis"""
    return {"z": rng.normal(0, 2, TABLE_SHAPES[n]).round(1)}


def whole_scores(rng: Rng, n: int) -> Inputs:
    """z holds integers"""
    return {"z": np.append(0, integers(rng, n - 1))}


def extreme_scores(rng: Rng, n: int) -> Inputs:
    """z reaches 1000 or −1000"""
    if n in (4, 6):
        return {"z": 1000.0 if n == 4 else -1000.0}
    return {"z": np.append([-1000, 1000], rng.integers(-999, 1000, n - 2)) * (1 if n > 12 else 1.0)}


def tails(rng: Rng, n: int) -> Inputs:
    """the results are close to 0 or 1"""
    return {"z": (np.linspace(18, 8, n) + rng.random(n)).round(1) * (-1) ** np.arange(1, n + 1)}


@task(
    inputs=scores,
    edges=[one_score, score_table, whole_scores, extreme_scores, tails],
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
def numbers_only(z: Array, right: Array) -> Array:
    """Your code works on a single number, but not on an array. An if statement and the math
    module take one value at a time; NumPy's functions work elementwise."""
    if np.size(z) > 1:
        raise ValueError
    return right


@sigmoid.mistake
def arrays_only(z: Array, right: Array) -> Array:
    """Your code works on arrays, but not on a plain number, which has no shape and cannot be
    indexed. Turn z into an array first."""
    if not np.ndim(z):
        raise ValueError
    return right


@sigmoid.mistake
def sign_ignored(z: Array) -> OneOf:
    """You give z and −z the same result. Their probabilities lie on opposite sides of one half,
    and add up to 1."""
    return OneOf([sigmoid(np.abs(z)), sigmoid(-np.abs(z))])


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


@sigmoid.mistake
def clipped(z: Array, right: Array) -> OneOf:
    """You cut off the tails, so clearly different scores get the same probability. Small
    probabilities matter: the log loss takes their logarithm."""
    limits = (10, 15, 5, 6)
    options = [sigmoid(np.clip(z, -limit, limit)) for limit in limits]
    options += [np.where(np.abs(z) > limit, np.round(right), right) for limit in limits]
    return OneOf(options + [np.clip(right, epsilon, 1 - epsilon) for epsilon in EPSILONS[:4]])


def probabilities(rng: Rng, n: int) -> Inputs:
    p = rng.integers(1, 10, n) / 10 if n < 8 else rng.uniform(0.001, 0.999, n)
    assume(p.min() < 0.5 < p.max())
    return {"p": p}


def one_probability(rng: Rng, n: int) -> Inputs:
    """p is a single number"""
    return {"p": 0.5 if n == 6 else int(rng.integers(1, 100)) / 100}


def probability_table(rng: Rng, n: int) -> Inputs:
    """p has more than one axis"""
    return {"p": rng.integers(1, 100, TABLE_SHAPES[n]) / 100}


def near_zero(rng: Rng, n: int) -> Inputs:
    """p is very close to 0"""
    return {"p": rng.integers(1, 10, n) * 10.0 ** -np.linspace(4, 10 + 2 * n, n).round()}


def near_one(rng: Rng, n: int) -> Inputs:
    """p is very close to 1"""
    return {"p": 1 - rng.integers(1, 10, n) * 10.0 ** -np.linspace(4, 9, n).round()}


@task(
    inputs=probabilities,
    edges=[one_probability, probability_table, near_zero, near_one],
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
def log_probability(p: Array) -> Array:
    """You take the logarithm of p itself, which is never positive, and not that of the odds."""
    return np.log(p)


@logit.mistake
def logarithm_misplaced(p: Array) -> OneOf:
    """You take a logarithm first and divide afterwards. It is the whole ratio of p to 1 − p that
    goes into the logarithm."""
    return OneOf([np.log(p) / np.log(1 - p), np.log(p) / (1 - p)])


@logit.mistake
def probability_clipped(p: Array) -> OneOf:
    """You keep p away from 0 and 1 by clipping it, so very small probabilities all get the same
    logit. No guard is needed: p is never 0 or 1."""
    epsilons = (*EPSILONS, np.finfo(float).eps)
    return OneOf(logit(np.clip(p, epsilon, 1 - epsilon)) for epsilon in epsilons)


@logit.mistake
def epsilon_added(p: Array, right: Array) -> OneOf:
    """You add a small number inside the logarithm or the ratio. That swamps a probability close
    to 0 or 1. No guard is needed: p is never 0 or 1."""
    options = []
    for epsilon in EPSILONS:
        above, below = np.log1p(epsilon / p), np.log1p(epsilon / (1 - p))
        options += [right + above - below, right - below, np.logaddexp(right, np.log(epsilon))]
    return OneOf(options)


def unsaturated(rng: Rng, n: int) -> Inputs:
    X, y, w = ordinary(rng, n).values()
    assume(np.abs(predictions(X, w / 2)).min() < 3)
    return {"X": X, "y": y, "w": w / 2}


def two_rows(rng: Rng, n: int) -> Inputs:
    """there are two rows, so the table is square"""
    X, _, w = unsaturated(rng, n).values()
    scores = predictions(X[:2], w)
    assume(abs(scores.sum()) > 0.1 and abs(scores).min() < 3)  # and it is not symmetric
    return {"X": X[:2], "w": w}


def extreme_rows(rng: Rng, n: int) -> Inputs:
    """the scores are near 1000 and −1000"""
    X, _, w = model(rng, n, 2).values()
    X[:2, 0], w[1] = [500, -500], 2
    return {"X": X, "w": w}


def confident_rows(rng: Rng, n: int) -> Inputs:
    """the probabilities are close to 0 and 1"""
    return {"X": tails(rng, n)["z"][:, None], "w": np.array([0.5, 1])}


@task(
    inputs=unsaturated,
    edges=[*SHAPES, two_rows, extreme_rows, confident_rows],
    edge_sizes=EDGE_SIZES,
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
def intercept_last(X: Array, w: Array) -> Array:
    """You take the last weight for the intercept. In this course it is the first."""
    return predict_proba(X, np.roll(w, 1))


@predict_proba.mistake
def no_sigmoid(X: Array, w: Array) -> Array:
    """You use the raw scores as probabilities. They can be any number; the sigmoid brings them
    between 0 and 1."""
    return np.outer(predictions(X, w), [-1, 1]) + np.array([1, 0])


@predict_proba.mistake
def hard_labels(right: Array) -> OneOf:
    """You return only zeros and ones, which hides how sure the model is. The task asks for the
    probabilities themselves."""
    decided = [right[:, 1] > 0.5, right[:, 1] >= 0.5]
    return OneOf(np.eye(2)[labels.astype(int)] for labels in decided)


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


@predict_proba.mistake
def probabilities_clipped(right: Array) -> OneOf:
    """You clip the probabilities away from 0 and 1, so a sure prediction and a very sure one look
    alike. Nothing here needs that guard."""
    return OneOf(right.clip(epsilon, 1 - epsilon) for epsilon in EPSILONS[:4])
