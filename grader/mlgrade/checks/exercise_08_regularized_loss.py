"""Checks of the regularized losses, against scikit-learn's predictions and SciPy's distances."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, task

from ._data import HAND_SIZE
from ._linear import (
    EDGE_SIZES,
    SHAPES,
    distance,
    exact,
    extended,
    far,
    huge,
    ordinary,
    predictions,
    tiny,
)


def some_lam(rng: Rng, inputs: Inputs) -> Inputs:
    if inputs["X"].dtype.kind == "i":
        return {"lam": int(rng.integers(2, 10))}
    return {"lam": float(rng.choice([0.5, 2, 3, 10] if len(inputs["y"]) <= HAND_SIZE else LAMS))}


def mixed_signs(rng: Rng, n: int) -> Inputs:
    X, y, w = ordinary(rng, n).values()
    w[1:3] = np.abs(w[1:3]) * [1, -1]
    return {"X": X, "y": y, "w": w}


def unpenalised(rng: Rng, n: int) -> Inputs:
    """lam is 0"""
    return ordinary(rng, n) | {"lam": 0.0}


def sparse(rng: Rng, n: int) -> Inputs:
    """some weights are 0"""
    X, y, w = ordinary(rng, n).values()
    w[{3: slice(1, None), 4: slice(1)}.get(n, slice(1, 2))] = 0
    return {"X": X, "y": y, "w": w}


def equal_weights(rng: Rng, n: int) -> Inputs:
    """a weight equals the intercept"""
    X, y, w = ordinary(rng, n).values()
    w[-1] = w[0]
    return {"X": X, "y": y, "w": w}


def large_units(rng: Rng, n: int) -> Inputs:
    """the features and lam are huge, and the weights tiny"""
    X, y, w = ordinary(rng, n).values()
    w[1:] /= 1e8
    return {"X": X * 1e8, "y": y, "w": w, "lam": 1e7}


LAMS = (0.01, 0.3, 2.5, 40, 1000)
EDGES = [
    extended(edge, some_lam) for edge in (*SHAPES, sparse, equal_weights, tiny, huge, far, exact)
]
EDGES += [unpenalised, large_units]


def sse(X: Array, y: Array, w: Array) -> float:
    return distance.sqeuclidean(y, predictions(X, w))


def absolutes(weights: Array) -> float:
    return distance.cityblock(weights, 0 * weights)


def squares(weights: Array) -> float:
    return distance.sqeuclidean(weights, 0 * weights)


@task(
    inputs=extended(mixed_signs, some_lam),
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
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


@task(
    inputs=extended(mixed_signs, some_lam),
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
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


def add_shared_mistakes(loss: Any, price: Callable[[Array], float]) -> None:
    """Name the mistakes that both losses invite. `price` is what lam multiplies."""
    mistake: Callable[[Any], object] = loss.mistake

    def penalty(y: Array, w: Array, lam: float) -> float:
        return lam * price(w[1:]) / len(y)

    @mistake
    def penalty_outside(y: Array, w: Array, lam: float, right: float) -> float:
        """You add the penalty to the mean squared error, so it weighs n times too much. In this
        course it is inside the 1/n: add it to SSE, and divide both."""
        return right + (len(y) - 1) * penalty(y, w, lam)

    @mistake
    def intercept_penalised(y: Array, w: Array, lam: float, right: float) -> float:
        """Your penalty includes the intercept. That only sets the level of the predictions;
        charging for it would punish targets for lying far from zero."""
        return right + lam * price(w[:1]) / len(y)

    @mistake
    def outside_with_intercept(y: Array, w: Array, lam: float, right: float) -> float:
        """Your penalty includes the intercept, and stands outside the 1/n. It leaves out w[0],
        and is added to SSE before the division."""
        return right - penalty(y, w, lam) + lam * price(w)

    @mistake
    def wrong_weight_exempt(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """Your penalty skips the weight of a feature. It covers w[1] to w[k], and leaves out
        only the intercept w[0]."""
        charged = (price(w[:-1]), price(w) - price(w[:2]), price(w[:-1]) - price(w[:1]))
        return OneOf(right + lam * (total - price(w[1:])) / len(y) for total in charged)

    @mistake
    def no_penalty(y: Array, w: Array, lam: float, right: float) -> float:
        """You return the mean squared error alone. Without the penalty, large weights are free."""
        return right - penalty(y, w, lam)

    @mistake
    def lam_ignored(X: Array, y: Array, w: Array) -> float:
        """You do not multiply the penalty by lam, so its strength cannot be chosen."""
        return loss(X, y, w, 1)

    @mistake
    def penalty_halved(y: Array, w: Array, lam: float, right: float) -> float:
        """You halve the penalty, as some books do. This course has no factor ½."""
        return right - penalty(y, w, lam) / 2

    @mistake
    def error_halved(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """You divide SSE by 2n, as scikit-learn's Lasso does. This course divides SSE and the
        penalty alike by n."""
        share = penalty(y, w, lam)
        return OneOf((right - share) / 2 + share * factor for factor in (len(y), 1))

    @mistake
    def only_penalty_divided(y: Array, w: Array, lam: float, right: float) -> float:
        """You divide only the penalty by n. The division applies to SSE too, so the sum needs
        brackets."""
        return right * len(y) - (len(y) - 1) * penalty(y, w, lam)

    @mistake
    def penalty_averaged(y: Array, w: Array, lam: float, right: float) -> OneOf:
        """You average the penalty over the weights. It is their sum: otherwise adding a useless
        feature would make the others cheaper."""
        share, k = penalty(y, w, lam), len(w) - 1
        return OneOf(right - share + share * factor / k for factor in (1, len(y)))

    @mistake
    def weights_summed_first(y: Array, w: Array, lam: float, right: float) -> float:
        """You add up the weights before taking their size, so opposite weights cancel and cost
        nothing. Each weight is charged by itself."""
        return right + lam * (price(w[1:].sum(keepdims=True)) - price(w[1:])) / len(y)

    @mistake
    def intercept_not_predicted(X: Array, y: Array, w: Array, lam: float) -> float:
        """Your predictions leave out the intercept. It is exempt from the penalty, but still
        part of the model."""
        return loss(X, y + w[0], w, lam)

    @mistake
    def predictions_truncated(X: Array, y: Array, w: Array, lam: float) -> float:
        """You store the predictions in an array of the targets' dtype. With integer targets that
        cuts off their fractions."""
        truncated = predictions(X, w).astype(y.dtype)
        return squares(y - truncated) / len(y) + penalty(y, w, lam)

    @mistake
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


@lasso_loss.mistake
def absolute_residuals(X: Array, y: Array, w: Array, lam: float) -> float:
    """You take the absolute values of the residuals too. Lasso changes only the penalty; the
    residuals are still squared."""
    return (absolutes(y - predictions(X, w)) + lam * absolutes(w[1:])) / len(y)


@ridge_loss.mistake
def lam_squared(X: Array, y: Array, w: Array, lam: float) -> float:
    """You square lam together with the weights. It multiplies the sum of their squares."""
    return ridge_loss(X, y, w, lam**2)
