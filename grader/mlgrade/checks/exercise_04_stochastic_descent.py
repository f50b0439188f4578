"""Checks of stochastic descent, against scikit-learn's batches and products of step matrices."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Fixed, Inputs, OneOf, Parameter, Rng, assume, lazy, task

from ._linear import LONGEST, MODEL, exact, moved, ordinary, stable_rate, step_map

utils = lazy("sklearn.utils")

SIZES = (3, 4, 5, 7, 11, 25, 200)
BATCHING = {
    "order": Fixed("rows"),
    "batch_size": Parameter(
        1,
        1000,
        half_the_number_of_rows=lambda order: len(order) // 2,
        one_less_than_the_number_of_rows=lambda order: len(order) - 1,
        the_number_of_rows=lambda order: len(order),
        one_more_than_the_number_of_rows=lambda order: len(order) + 1,
    ),
}


def batched(rng: Rng, n: int) -> Inputs:
    """Return an order that is not its own inverse. Beyond tiny sizes, the last batch is short."""
    order, size = rng.permutation(n), 2 if n < 6 else int(rng.integers(max(3, n // 5), n // 2 + 2))
    assume(order[0] > order[1] and (order[order] != np.arange(n)).any() and (n < 6 or n % size > 1))
    return {"order": order, "batch_size": size}


def each_row_once(order: Array) -> Inputs:
    return {"order": order.argsort(kind="stable").argsort()}


@task(
    inputs=batched,
    sizes=SIZES,
    vary=BATCHING,
    vary_sizes=(4, 6, 18),
    skip=["missing_values"],
    longest=LONGEST,
    prepare=each_row_once,
    hints=[
        "Cut the order into pieces as you would a ribbon: from the front, each as long as the "
        "batch size, until nothing is left.",
        "A slice that reaches past the end of an array simply stops there, so the short last "
        "batch needs no special care.",
        "Let a start position run from 0 to the length of the order, in steps of the batch size. "
        "Collect the slice that begins at each start.",
    ],
)
def minibatches(order: Array, batch_size: int) -> list[Array]:
    return [order[part] for part in utils.gen_batches(len(order), batch_size)]


def full(batches: list[Array], batch_size: int) -> list[Array]:
    return [batch for batch in batches if len(batch) == batch_size]


@minibatches.mistake
def short_batch_dropped(batch_size: int, right: list[Array]) -> list[Array]:
    """You drop the rows that do not fill a last batch, so the model never sees them in this
    epoch. Keep them as a shorter batch."""
    return full(right, batch_size)


@minibatches.mistake
def lone_row_dropped(right: list[Array]) -> list[Array]:
    """You lose the last batch when it holds a single row. Every row belongs to a batch."""
    return right[:-1] if len(right[-1]) == 1 else right


@minibatches.mistake
def empty_last_batch(order: Array, batch_size: int, right: list[Array]) -> list[Array]:
    """You add an empty batch when the rows divide evenly. Its mean error would be a division by
    zero."""
    return right if len(order) % batch_size else [*right, order[:0]]


@minibatches.mistake(minor=True)
def evenly_split(order: Array, batch_size: int, right: list[Array]) -> OneOf:
    """You spread the rows evenly over the batches. Every batch but the last holds exactly
    batch_size rows."""
    counts = (len(right), max(len(order) // batch_size, 1))
    return OneOf(np.array_split(order, count) for count in counts)


@minibatches.mistake
def order_ignored(order: Array, batch_size: int) -> list[Array]:
    """Your batches hold 0, 1, 2, … in turn, which undoes the shuffle. They are slices of the
    order as it is given."""
    return minibatches(np.sort(order), batch_size)


def batched_data(rng: Rng, n: int) -> Inputs:
    return ordinary(rng, n) | batched(rng, n) | {"learning_rate": None}


def fitted_batch(rng: Rng, n: int) -> Inputs:
    """the weights already fit the first batch exactly"""
    case = batched_data(rng, n) | exact(rng, n)
    case["y"][case["order"][case["batch_size"] :]] += rng.integers(1, 5)
    return case | {"y": case["y"] / 4, "w": case["w"] / 4}


@task(
    inputs=batched_data,
    sizes=SIZES,
    edges=[Cases(fitted_batch, 3, 7)],
    vary=MODEL | BATCHING | {"learning_rate": Parameter(1e-5, 1)},
    vary_sizes=(4, 12),
    skip=["missing_values"],
    longest=LONGEST,
    prepare=lambda X, learning_rate, order: stable_rate(X, learning_rate) | each_row_once(order),
    formula=r"w \leftarrow w - \eta \, \nabla Q_B(w), \qquad "
    r"Q_B = \frac{1}{|B|} \sum_{i \in B} (y_i - \hat{y}_i)^2",
    hints=[
        "Treat each batch as a small data set of its own, and take one ordinary descent step on "
        "it.",
        "A batch holds row numbers: indexing X and y with it picks out its rows. The mean is over "
        "as many rows as the batch really has.",
        "For each minibatch in turn, select its rows, compute the gradient on them at the current "
        "weights, and step. Return the weights after the last batch.",
    ],
)
def sgd_epoch(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    return epoch(minibatches(order, batch_size), X=X, y=y, w=w, learning_rate=learning_rate)


def epoch(batches: Sequence[Array], divisor: float = 0, **case: Any) -> Array:
    """Apply the product of the batches' step matrices. A divisor takes the place of their sizes."""
    X, y, w, rate = (case[name] for name in ("X", "y", "w", "learning_rate"))
    matrices = [step_map(X[b], y[b], rate * len(b) / (divisor or len(b))) for b in batches]
    return moved(w, reduce(np.matmul, matrices[::-1], np.eye(len(w) + 1)))


@sgd_epoch.mistake
def short_batch_skipped(order: Array, batch_size: int, **case: Any) -> Array:
    """You skip a last batch that is not full. It gets a step like the others."""
    return epoch(full(minibatches(order, batch_size), batch_size), **case)


@sgd_epoch.mistake(minor=True)
def divided_by_batch_size(order: Array, batch_size: int, **case: Any) -> OneOf:
    """You divide by batch_size even when a batch has fewer rows. Each batch's mean is over its
    own rows."""
    sizes = batch_size, min(batch_size, len(order))
    return OneOf(epoch(minibatches(order, batch_size), size, **case) for size in sizes)


@sgd_epoch.mistake
def divided_by_all_rows(order: Array, batch_size: int, **case: Any) -> Array:
    """You divide a batch's sums by the number of all rows, so the steps are too short. Each step
    is on the batch's own mean."""
    return epoch(minibatches(order, batch_size), len(order), **case)


@sgd_epoch.mistake
def batch_not_averaged(order: Array, batch_size: int, **case: Any) -> OneOf:
    """You step on a batch's summed error, so larger batches take longer steps. Divide by the
    number of rows in the batch."""
    return OneOf(epoch(minibatches(order, batch_size), half, **case) for half in (1, 2))


@sgd_epoch.mistake(minor=True)
def half_steps(learning_rate: float, **case: Any) -> Array:
    """Your steps are half as long as they should be. The gradient of a batch's Q has the factor
    2/m, not 1/m."""
    return sgd_epoch(learning_rate=learning_rate / 2, **case)


@sgd_epoch.mistake
def goes_uphill(learning_rate: float, **case: Any) -> Array:
    """You step along each batch's gradient, where its error rises. Descent goes the opposite
    way."""
    return sgd_epoch(learning_rate=-learning_rate, **case)


@sgd_epoch.mistake
def rows_not_shuffled(order: Array, **case: Any) -> Array:
    """You take the rows as they lie in X. The batches follow the given order, so that each one
    resembles the whole data set."""
    return sgd_epoch(order=np.sort(order), **case)


@sgd_epoch.mistake
def targets_not_shuffled(X: Array, order: Array, **case: Any) -> Array:
    """You reorder the rows of X but not those of y, so rows meet the wrong targets."""
    return sgd_epoch(X=X[order], order=np.sort(order), **case)


@sgd_epoch.mistake
def gradients_at_start(order: Array, batch_size: int, **case: Any) -> OneOf:
    """You take every batch's gradient at the starting weights. Each batch starts from the
    weights that the one before left: that is why an epoch gets further than one big step."""
    changes = np.array([epoch([b], **case) for b in minibatches(order, batch_size)]) - case["w"]
    return OneOf(case["w"] + change for change in (changes.sum(0), changes.mean(0), changes[-1]))


@sgd_epoch.mistake
def first_batch_only(order: Array, batch_size: int, **case: Any) -> Array:
    """You return after the first batch. An epoch takes a step on every batch."""
    return epoch([order[:batch_size]], **case)


@sgd_epoch.mistake(minor=True)
def batches_evenly_split(order: Array, batch_size: int, **case: Any) -> Array:
    """You spread the rows evenly over the batches. Every batch but the last holds exactly
    batch_size rows."""
    return epoch(np.array_split(order, len(minibatches(order, batch_size))), **case)
