"""Checks of logistic regression, against SciPy's relative entropy and scikit-learn's fit."""

from collections.abc import Callable
from functools import partial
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
    Probabilities,
    Rng,
    Wrong,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import EPSILONS, HAND_SIZE
from ._linear import (
    LONGEST,
    SIZES,
    linear_model,
    one_digit,
    ordinary,
    predictions,
    quadratic_form,
    require_minimum,
    weights,
)

preprocessing = lazy("sklearn.preprocessing")
special = lazy("scipy.special")


def labels(rng: Rng, n: int) -> Array:
    """Return both classes, one about twice as often as the other."""
    return rng.permutation((np.arange(n) % 3 == 0) ^ rng.integers(2))


def forecasts(rng: Rng, n: int) -> Inputs:
    p = rng.integers(1, 10, n) / 10 if n <= HAND_SIZE else rng.uniform(0.01, 0.99, n).round(3)
    return {"y_true": labels(rng, n), "p": p}


def sure_and_wrong(rng: Rng, n: int, label: int) -> Inputs:
    """a very confident prediction is wrong"""
    y_true, p = forecasts(rng, n).values()
    y_true[0], p[0] = label, 1e-12 if label else 1 - 1e-12
    return {"y_true": y_true, "p": p}


def sure_and_right(rng: Rng, n: int) -> Inputs:
    """all predictions are very confident and right"""
    y_true = labels(rng, n)
    return {"y_true": y_true, "p": np.abs(y_true - rng.integers(1, 10, n) * 10.0 ** -min(n, 12))}


@task(
    inputs=forecasts,
    sizes=SIZES,
    edges=[
        *(Cases(sure_and_wrong, 3, label=label) for label in (0, 1)),
        Cases(sure_and_right, 4, 7, 12),
        Cases(forecasts, 1200, when="there are very many rows"),
    ],
    vary={"y_true": Binary(), "p": Probabilities()},
    skip=["zero_or_one"],
    formula=r"-\frac{1}{n} \sum_i \left( y_i \ln p_i + (1 - y_i) \ln (1 - p_i) \right)",
    hints=[
        "Each row is charged for the probability that it gave to what really happened: the lower "
        "that was, the higher the charge.",
        "That probability is p where the label is 1, and 1 − p where it is 0.",
        "Find each row's probability of its true label, take the natural logarithms, average "
        "them, and change the sign.",
    ],
)
def log_loss(y_true: Array, p: Array) -> float:
    return charges(y_true, p).mean()


def charges(y_true: Array, p: Array) -> Array:
    return special.rel_entr([y_true, 1 - y_true], [p, 1 - p]).sum(axis=0)


@log_loss.mistake
def log_likelihood(right: float) -> float:
    """You return the mean log likelihood, which is negative. The loss is its opposite, so that
    lower is better."""
    return -right


@log_loss.mistake
def one_class_charged(y_true: Array, p: Array) -> OneOf:
    """You charge only the rows of class 1. A model that always says 1 would then be perfect;
    rows of class 0 are charged for 1 − p."""
    charged = charges(y_true, p) * y_true
    return OneOf([charged.mean(), charged.sum() / y_true.sum()])


@log_loss.mistake(minor=True)
def clipped(y_true: Array, p: Array) -> OneOf:
    """You clip the probabilities, which caps the charge for a confident error. Here p is never 0
    or 1, and is used as it is."""
    return OneOf(log_loss(y_true, p.clip(epsilon, 1 - epsilon)) for epsilon in EPSILONS)


@log_loss.mistake(minor=True)
def epsilon_added(y_true: Array, p: Array) -> OneOf:
    """You add a small number inside the logarithms, which lowers the charge for a confident
    error. Here p is never 0 or 1, so no guard is needed."""
    logs = -charges(y_true, p)
    return OneOf(-np.logaddexp(logs, np.log(epsilon)).mean() for epsilon in EPSILONS)


def unsaturated(rng: Rng, n: int) -> Inputs:
    X, _, w = ordinary(rng, n).values()
    return {"X": X, "y": labels(rng, n), "w": w / 4}


def large_scores(rng: Rng, n: int) -> Inputs:
    """some scores are in the hundreds"""
    X, y, w = unsaturated(rng, n).values()
    X[:2, 0], w[1] = [300, -300], 2
    return {"X": X, "y": y, "w": w}


def well_fitted(rng: Rng, n: int, score: float) -> Inputs:
    """the model fits well, so the gradient is tiny"""
    y = labels(rng, n)
    X = ((2 * y - 1) * rng.uniform(score, score + 2, n)).round(1)[:, None]
    return {"X": X, "y": y, "w": np.array([0.5, 1])}


@task(
    inputs=unsaturated,
    sizes=SIZES,
    edges=[
        Cases(large_scores, 3, 7),
        Cases(well_fitted, 3, score=11),
        Cases(well_fitted, 7, score=19),
    ],
    vary={
        "X": Numbers(unit="features", huge=100),
        "y": Binary("rows"),
        "w": Numbers("columns+1", huge=100),
    },
    longest=LONGEST,
    prepare=lambda X, w: assume(np.abs(predictions(X, w)).max() < 700),
    formula=r"\frac{\partial L}{\partial w_0} = \frac{1}{n} \sum_i (p_i - y_i), \qquad "
    r"\frac{\partial L}{\partial w_{j+1}} = \frac{1}{n} \sum_i (p_i - y_i) x_{ij}",
    hints=[
        "The derivatives of the logarithm and of the sigmoid cancel. What is left of each row is "
        "its error: probability minus label.",
        "This has the shape of the gradient in exercise 03, with other errors and no factor 2.",
        "Compute the scores and their sigmoids, and subtract the labels. Take the sum of these "
        "errors, then their dot product with each column, and divide all by n.",
    ],
)
def log_loss_gradient(X: Array, y: Array, w: Array) -> Array:
    return pull(X, y - special.expit(predictions(X, w)))


def pull(X: Array, residuals: Array) -> Array:
    """Return the gradient of half the mean squared error where a model has these residuals."""
    return quadratic_form(X, residuals)[:-1, -1]


@log_loss_gradient.mistake
def points_downhill(right: Array) -> Array:
    """Your gradient has the opposite sign: it is that of the likelihood. For the loss, a row's
    error is probability minus label."""
    return -right


@log_loss_gradient.mistake
def no_sigmoid(X: Array, y: Array, w: Array) -> Array:
    """You subtract the labels from the raw scores, as in linear regression. The scores must pass
    through the sigmoid first."""
    return pull(X, y - predictions(X, w))


@log_loss_gradient.mistake
def hard_predictions(X: Array, y: Array, w: Array) -> OneOf:
    """You round the probabilities to labels, as a perceptron does. The gradient uses the
    probabilities, so even a correct row pulls until the model is sure of it."""
    z = predictions(X, w)
    return OneOf([pull(X, y - (z > 0)), pull(X, y - (z >= 0))])


@log_loss_gradient.mistake
def sigmoid_slope_kept(X: Array, y: Array, w: Array) -> OneOf:
    """You multiply each error by the sigmoid's slope p(1 − p), as for a squared error. In the log
    loss that factor cancels, so confident errors still pull hard."""
    p = special.expit(predictions(X, w))
    return OneOf(pull(X, factor * (y - p) * p * (1 - p)) for factor in (1, 2))


@log_loss_gradient.mistake(minor=True)
def probabilities_clipped(X: Array, y: Array, w: Array) -> OneOf:
    """You clip the scores or the probabilities, so a very good fit still has a gradient. There
    is no logarithm here, so no guard is needed."""
    z = predictions(X, w)
    limits = (10, 15, 20, *-special.logit(EPSILONS[:4]))
    return OneOf(pull(X, y - special.expit(z.clip(-limit, limit))) for limit in limits)


def standardized(X: Array, y: Array, strength: float) -> Inputs:
    """Standardize X, and set lam to `strength` times n. The stub states its range."""
    assume(np.ptp(X, axis=0).all() and np.ptp(y))
    X = preprocessing.scale(X)
    signed_rows = np.column_stack([np.ones(len(y)), X]) * (2 * y[:, None] - 1)
    return {"X": X, "lam": one_digit(strength * len(y)), "signed_rows": signed_rows}


def classes(rng: Rng, y: Array, k: int, gap: float) -> Array:
    return rng.normal(np.outer(y, gap * rng.choice([-1, 1], k) / np.arange(1, k + 1)))


def overlapping(rng: Rng, n: int) -> Inputs:
    y = labels(rng, n)
    return {"X": classes(rng, y, min(n // 3, 4), 2), "y": y, "strength": rng.uniform(0.03, 0.15)}


def separable(rng: Rng, n: int, k: int, strength: float) -> Inputs:
    """the classes are separable, and lam is small"""
    y = labels(rng, n)
    X = classes(rng, y, k, 1)
    X[:, 0] = y + rng.uniform(-0.3, 0.3, n)
    return {"X": X, "y": y, "strength": strength}


def strong_penalty(rng: Rng, n: int, strength: float) -> Inputs:
    """lam is large"""
    y = labels(rng, n)
    return {"X": classes(rng, y, 2, 3), "y": y, "strength": strength}


@task(
    inputs=overlapping,
    sizes=(4, 5, 6, 10, 20, 60),
    edges=[
        Cases(separable, 6, k=2, strength=0.01),
        Cases(separable, 13, k=9, strength=0.002),
        Cases(strong_penalty, 6, strength=1.1),
        Cases(strong_penalty, 13, strength=0.3),
    ],
    # Few variations, since a right answer may take many steps on each.
    vary={"X": Fixed(), "y": Binary("rows")},
    vary_sizes=[12],
    skip=["one_row", "one_class", "two_columns"],
    prepare=standardized,
    formula=r"\min_w \frac{1}{n} \left( \sum_i \ell_i + \lambda \sum_{j \ge 1} w_j^2 \right)",
    hints=[
        "The loss is a smooth bowl, so the descent of exercise 03 finds its bottom. Only the "
        "gradient is new.",
        "Add the penalty's derivative to your log loss gradient: it has a factor 2, is divided "
        "by n, and is 0 for the intercept.",
        "Start from zeros. Step against the penalised gradient, at a rate such as 0.1, until "
        "the gradient is nearly 0. That can take a few thousand steps.",
    ],
)
def fit_logistic(X: Array, y: Array, lam: float) -> Array:
    return logistic(X, y, lam, solver="newton-cholesky", tol=1e-10)


def logistic(X: Array, y: Array, lam: float, **options: Any) -> Array:
    """Fit with scikit-learn. Its quickest solver spares the intercept only if that is scaled up."""
    options = {"solver": "liblinear", "intercept_scaling": 100, "tol": 1e-8} | options
    return weights(linear_model.LogisticRegression(C=1 / (2 * lam), **options).fit(X, y))


@fit_logistic.judge
def near_minimum(answer: Any, right: Array, lam: float, signed_rows: Array) -> None:
    def loss(w: Array) -> float:
        return (np.logaddexp(0, -signed_rows @ w).sum() + lam * w[1:] @ w[1:]) / len(signed_rows)

    require_minimum(loss, answer, right)


def close_weights(answer: Any, right: OneOf) -> None:
    """Recognise an iterative fit, which only comes close to one of a mistake's weights."""
    found = numbers(answer, (None,))
    if not any(found.shape == w.shape and np.allclose(found, w, 0.03, 0.01) for w in right.items):
        raise Wrong("These are other weights.")


def fit_mistake(model: Callable[..., OneOf], minor: bool = False) -> None:
    fit_logistic.mistake(model, minor=minor).judge(close_weights)


@fit_mistake
def penalty_outside(X: Array, y: Array, lam: float) -> OneOf:
    """You fit with the penalty outside the 1/n, so it is about n times too strong. Its
    derivative is divided by n, like that of the log loss."""
    return OneOf(logistic(X, y, lam * len(y) * factor) for factor in (1, 0.5))


@partial(fit_mistake, minor=True)
def penalty_halved(X: Array, y: Array, lam: float) -> OneOf:
    """You fit with half the penalty, so the weights come out too large. The derivative of
    lam · w² is 2 · lam · w."""
    return OneOf([logistic(X, y, lam / 2)])


@fit_mistake
def intercept_penalised(X: Array, y: Array, lam: float) -> OneOf:
    """You penalise the intercept too. That pulls the probabilities towards one half, even when
    one class is much more common."""
    return OneOf([logistic(X, y, lam, intercept_scaling=1)])


@fit_mistake
def no_intercept(X: Array, y: Array, lam: float) -> OneOf:
    """You fit no intercept. The columns have mean 0, but the classes may differ in size, and it
    is the intercept that says so."""
    w = logistic(X, y, lam, fit_intercept=False)
    return OneOf([w, w[1:]])
