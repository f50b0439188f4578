"""Checks of the regularized losses, against scikit-learn's predictions and SciPy's distances."""

from collections.abc import Callable
from functools import partial

import numpy as np

from mlgrade import Array, Cases, Inputs, OneOf, Parameter, Rng, Task, task

from ._data import HAND_SIZE
from ._linear import LONGEST, MODEL, SIZES, distance, exact, ordinary, predictions


def penalised(rng: Rng, n: int) -> Inputs:
    lams = [0.5, 2, 3, 10] if n <= HAND_SIZE else [0.3, 2.5, 40]
    return ordinary(rng, n) | {"lam": float(rng.choice(lams))}


def equal_weights(rng: Rng, n: int) -> Inputs:
    """a weight equals the intercept"""
    case = penalised(rng, n)
    case["w"][-1] = case["w"][0]
    return case


def exact_fit(rng: Rng, n: int) -> Inputs:
    """the model fits the targets exactly"""
    return penalised(rng, n) | exact(rng, n)


def other_units(rng: Rng, n: int, unit: float = 1e8) -> Inputs:
    """the features and lam are huge, and the weights tiny"""
    X, y, w = ordinary(rng, n).values()
    w[1:] /= unit
    return {"X": X * unit, "y": y, "w": w, "lam": unit / 10}


SMALL_UNITS = Cases(other_units, unit=1e-9, when="the features and lam are tiny, the weights huge")
loss_task = partial(
    task,
    inputs=penalised,
    sizes=SIZES,
    edges=[equal_weights, other_units, SMALL_UNITS, exact_fit],
    edge_sizes=(3, 12),
    vary=MODEL | {"lam": Parameter(0, 0.0, 1e-4, 1, 7, 1e9)},
    longest=LONGEST,
)


def sse(X: Array, y: Array, w: Array) -> float:
    return distance.sqeuclidean(y, predictions(X, w))


def absolutes(weights: Array) -> float:
    return distance.cityblock(weights, 0 * weights)


def squares(weights: Array) -> float:
    return distance.sqeuclidean(weights, 0 * weights)


@loss_task(
    formula=r"\frac{1}{n} \left( \mathrm{SSE} + \lambda \sum_{j \ge 1} |w_j| \right)",
    hints=[
        "The loss has two parts: how badly the model fits, and a price for its weights. A weight "
        "of −3 costs as much as one of 3.",
        "The intercept takes part in the predictions, but not in the penalty.",
        "Sum the squared residuals. Add lam times the sum of the absolute weights after the "
        "first. Divide the total by n.",
    ],
)
def lasso_loss(X: Array, y: Array, w: Array, lam: float) -> float:
    return (sse(X, y, w) + lam * absolutes(w[1:])) / len(y)


@loss_task(
    formula=r"\frac{1}{n} \left( \mathrm{SSE} + \lambda \sum_{j \ge 1} w_j^2 \right)",
    hints=[
        "This is the Lasso loss with another price: a weight twice as large costs four times as "
        "much.",
        "Square each weight by itself, and leave the intercept out of the penalty.",
        "Sum the squared residuals. Add lam times the sum of the squared weights after the "
        "first. Divide the total by n.",
    ],
)
def ridge_loss(X: Array, y: Array, w: Array, lam: float) -> float:
    return (sse(X, y, w) + lam * squares(w[1:])) / len(y)


def add_shared_mistakes(loss: Task, price: Callable[[Array], float]) -> None:
    """Name the mistakes that both losses invite. `price` is what lam multiplies."""

    def penalty(y: Array, w: Array, lam: float) -> float:
        return lam * price(w[1:]) / len(y)

    @loss.mistake
    def penalty_outside(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """You add the penalty after dividing by n, so it weighs far too much. In this course it
        is inside the 1/n: add it to SSE, and divide both."""
        share = penalty(y, w, lam)
        return OneOf((right - share) / half + len(y) * share for half in (1, 2))

    @loss.mistake
    def intercept_penalised(y: Array, w: Array, lam: float, right: float) -> float:
        """Your penalty includes the intercept. That only sets the level of the predictions;
        charging for it would punish targets for lying far from zero."""
        return right + lam * price(w[:1]) / len(y)

    @loss.mistake
    def wrong_weight_exempt(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """Your penalty skips the weight of a feature. It covers w[1] to w[k], and leaves out
        only the intercept w[0]."""
        charged = (price(w[:-1]), price(w) - price(w[:2]), price(w[:-1]) - price(w[:1]))
        return OneOf(right + lam * (total - price(w[1:])) / len(y) for total in charged)

    @loss.mistake(minor=True)
    def halved(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """You halve SSE, the penalty or both, as some books do. This course has no factor ½."""
        share = penalty(y, w, lam)
        return OneOf([right / 2, right - share / 2, (right + share) / 2])

    @loss.mistake
    def penalty_averaged(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """You average the penalty over the weights. It is their sum: otherwise adding a useless
        feature would make the others cheaper."""
        share, k = penalty(y, w, lam), len(w) - 1
        return OneOf(right - share + share * factor / k for factor in (1, len(y)))

    @loss.mistake
    def weights_summed_first(y: Array, w: Array, lam: float, right: float) -> float:
        """You add up the weights before taking their size, so opposite weights cancel and cost
        nothing. Each weight is charged by itself."""
        return right + lam * (price(w[1:].sum(keepdims=True)) - price(w[1:])) / len(y)

    @loss.mistake
    def predictions_truncated(X: Array, y: Array, w: Array, lam: float) -> float:
        """You store the predictions in an array of the targets' dtype. With integer targets that
        cuts off their fractions."""
        truncated = predictions(X, w).astype(y.dtype)
        return squares(y - truncated) / len(y) + penalty(y, w, lam)

    @loss.mistake
    def euclidean_length(X: Array, y: Array, w: Array, lam: float) -> float:
        """Your penalty is the length of the weight vector, the root of its summed squares. Lasso
        sums the absolute values, and Ridge the squares, with no root."""
        return (sse(X, y, w) + lam * np.sqrt(squares(w[1:]))) / len(y)


add_shared_mistakes(lasso_loss, absolutes)
add_shared_mistakes(ridge_loss, squares)


@lasso_loss.mistake
def signed_weights(y: Array, w: Array, lam: float, right: float) -> float:
    """Your penalty adds the weights with their signs, so a negative weight earns a reward. Lasso
    charges their absolute values."""
    return right + lam * (w[1:].sum() - absolutes(w[1:])) / len(y)


@ridge_loss.mistake
def lam_squared(X: Array, y: Array, w: Array, lam: float) -> float:
    """You square lam together with the weights. It multiplies the sum of their squares."""
    return ridge_loss(X, y, w, lam**2)
