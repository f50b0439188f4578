"""Checks of stochastic descent, against scikit-learn's batches and products of step matrices."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, task

from ._linear import (
    SHAPES,
    Generator,
    exact,
    extended,
    huge,
    moved,
    one_digit,
    ordinary,
    step_map,
    tiny,
)

utils = lazy("sklearn.utils")

SIZES = (3, 4, 5, 5, 7, 8, 11, 16, 25, 200)
EDGE_SIZES = (3, 4, 7, 18)


def shuffled(rng: Rng, n: int, batch_size: int) -> Inputs:
    order = rng.permutation(n)
    assume(n < 3 or (order[0] > order[1] and (order[order] != np.arange(n)).any()))
    return {"order": order, "batch_size": batch_size}


def batched(rng: Rng, n: int) -> Inputs:
    if n < 6:
        return shuffled(rng, n, 2)
    size = int(rng.integers(max(3, n // 5), n // 2 + 2))
    assume(n % size > 1)
    return shuffled(rng, n, size)


def even(rng: Rng, n: int) -> Inputs:
    """the batch size divides the number of rows"""
    return shuffled(rng, n, n // next(count for count in range(2, n + 1) if n % count == 0))


def one_left(rng: Rng, n: int) -> Inputs:
    """the last batch has a single row"""
    return shuffled(rng, n, n - 1)


def singles(rng: Rng, n: int) -> Inputs:
    """the batch size is 1"""
    return shuffled(rng, n, 1)


def one_batch(rng: Rng, n: int) -> Inputs:
    """the batch size is the number of rows, or more"""
    return shuffled(rng, n, n if n % 2 == 0 else 3 * n - 5)


def lone_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    return shuffled(rng, 1, n - 2)


BATCHINGS = [even, one_left, singles, one_batch]


@task(
    inputs=batched,
    edges=[*BATCHINGS, lone_row],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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
def last_batch_dropped(right: list[Array]) -> list[Array]:
    """You leave out the last batch, even a full one. Every row belongs to a batch."""
    return right[:-1]


@minibatches.mistake
def lone_row_dropped(right: list[Array]) -> list[Array]:
    """You lose the last batch when it holds a single row. Your start positions end one too
    early."""
    return right[:-1] if len(right[-1]) == 1 else right


@minibatches.mistake
def short_batch_merged(batch_size: int, right: list[Array]) -> list[Array]:
    """You add the leftover rows to the batch before them, which then exceeds the batch size.
    They form a shorter batch of their own."""
    if len(right) == 1 or len(right[-1]) == batch_size:
        return right
    return [*right[:-2], np.concatenate(right[-2:])]


@minibatches.mistake
def short_batch_filled(order: Array, batch_size: int, right: list[Array]) -> OneOf:
    """You fill up the last batch with rows that were already used, so these count twice in one
    epoch. The last batch may be shorter."""
    wrapped = np.resize(order, len(right) * batch_size)[-batch_size:]
    return OneOf([*right[:-1], last] for last in (wrapped, order[-batch_size:]))


@minibatches.mistake
def empty_last_batch(order: Array, batch_size: int, right: list[Array]) -> list[Array]:
    """You add an empty batch when the rows divide evenly. Its mean error would be a division by
    zero."""
    return right if len(order) % batch_size else [*right, order[:0]]


@minibatches.mistake
def evenly_split(order: Array, batch_size: int, right: list[Array]) -> OneOf:
    """You spread the rows evenly over the batches. Every batch but the last holds exactly
    batch_size rows."""
    counts = (len(right), max(len(order) // batch_size, 1))
    return OneOf(np.array_split(order, count) for count in counts)


@minibatches.mistake
def size_as_count(order: Array, batch_size: int) -> list[Array]:
    """You make batch_size batches. It is the number of rows in each batch, not the number of
    batches."""
    return np.array_split(order, batch_size)


@minibatches.mistake
def order_ignored(order: Array, batch_size: int) -> list[Array]:
    """Your batches hold 0, 1, 2, … in turn, which undoes the shuffle. They are slices of the
    order as it is given."""
    return minibatches(np.sort(order), batch_size)


@minibatches.mistake
def batches_sorted(right: list[Array]) -> list[Array]:
    """You sort the rows within each batch. A batch is a slice of the order, as it stands."""
    return [np.sort(batch) for batch in right]


@minibatches.mistake
def dealt_in_turn(order: Array, right: list[Array]) -> list[Array]:
    """You deal the rows out like cards, one to each batch in turn. A batch is a run of
    consecutive entries."""
    return [order[start :: len(right)] for start in range(len(right))]


def stable_rate(rng: Rng, inputs: Inputs) -> Inputs:
    steepest = 1 + np.linalg.norm(inputs["X"], axis=1).max() ** 2
    return {"learning_rate": one_digit(rng.uniform(0.1, 0.5) / steepest)}


def data_in_batches(data: Generator) -> Generator:
    return extended(data, lambda rng, x: stable_rate(rng, x) | batched(rng, len(x["y"])))


def batches_of_data(batching: Generator) -> Generator:
    data = extended(ordinary, stable_rate)
    return extended(batching, lambda rng, inputs: data(rng, len(inputs["order"])))


def fitted_batch(rng: Rng, n: int) -> Inputs:
    """the weights already fit the first batch exactly"""
    inputs = data_in_batches(exact)(rng, n)
    inputs["y"][inputs["order"][inputs["batch_size"] :]] += rng.integers(1, 5)
    return inputs


@task(
    inputs=data_in_batches(ordinary),
    edges=[
        *map(batches_of_data, BATCHINGS),
        *map(data_in_batches, [*SHAPES, tiny, huge]),
        fitted_batch,
    ],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"w \leftarrow w - \eta \, \nabla Q_B(w), \quad "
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
    return epoch(X, y, w, learning_rate, minibatches(order, batch_size))


def epoch(X: Array, y: Array, w: Array, rates: float | Array, batches: Sequence[Array]) -> Array:
    """Apply the product of the batches' step matrices. The rate may differ by batch."""
    steps = zip(batches, np.broadcast_to(rates, len(batches)), strict=True)
    matrices = [step_map(X[batch], y[batch], rate) for batch, rate in steps]
    return moved(w, reduce(np.matmul, matrices[::-1], np.eye(len(w) + 1)))


def lengths(batches: Sequence[Array]) -> Array:
    return np.array([len(batch) for batch in batches])


@sgd_epoch.mistake
def short_batch_skipped(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You skip a last batch that is not full, so its rows have no say in this epoch. It gets a
    step like the others."""
    return epoch(X, y, w, learning_rate, full(minibatches(order, batch_size), batch_size))


@sgd_epoch.mistake
def divided_by_batch_size(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You divide by batch_size even when a batch has fewer rows, so its step is too short. Each
    batch's mean is over its own rows."""
    batches = minibatches(order, batch_size)
    return epoch(X, y, w, learning_rate * lengths(batches) / batch_size, batches)


@sgd_epoch.mistake
def divided_by_all_rows(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You divide a batch's sums by the number of all rows, so the steps are too short. Each step
    is on the batch's own mean."""
    batches = minibatches(order, batch_size)
    return epoch(X, y, w, learning_rate * lengths(batches) / len(y), batches)


@sgd_epoch.mistake
def batch_not_averaged(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> OneOf:
    """You step on a batch's summed error, so larger batches take longer steps. Divide by the
    number of rows in the batch."""
    batches = minibatches(order, batch_size)
    rates = learning_rate * lengths(batches)
    return OneOf(epoch(X, y, w, rates / share, batches) for share in (1, 2))


@sgd_epoch.mistake
def half_steps(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """Your steps are half as long as they should be. The gradient of a batch's Q has the factor
    2/m, not 1/m."""
    return sgd_epoch(X, y, w, learning_rate / 2, order, batch_size)


@sgd_epoch.mistake
def goes_uphill(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You step along each batch's gradient, where its error rises. Descent goes the opposite
    way."""
    return sgd_epoch(X, y, w, -learning_rate, order, batch_size)


@sgd_epoch.mistake
def rows_not_shuffled(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You take the rows as they lie in X. The batches follow the given order, so that each one
    resembles the whole data set."""
    return sgd_epoch(X, y, w, learning_rate, np.sort(order), batch_size)


@sgd_epoch.mistake
def order_misapplied(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> OneOf:
    """You apply the order twice, or backwards. Its entries are already the row numbers, in the
    sequence in which they are used."""
    orders = (order[order], order.argsort())
    return OneOf(sgd_epoch(X, y, w, learning_rate, other, batch_size) for other in orders)


@sgd_epoch.mistake
def targets_not_shuffled(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You reorder the rows of X but not those of y, so rows meet the wrong targets."""
    return sgd_epoch(X[order], y, w, learning_rate, np.sort(order), batch_size)


@sgd_epoch.mistake
def gradients_at_start(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> OneOf:
    """You take every batch's gradient at the starting weights. Each batch starts from the
    weights that the one before left: that is why an epoch gets further than one big step."""
    batches = minibatches(order, batch_size)
    changes = np.array([epoch(X, y, w, learning_rate, [batch]) - w for batch in batches])
    return OneOf(w + change for change in (changes.sum(0), changes.mean(0), changes[-1]))


@sgd_epoch.mistake
def first_batch_only(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You return after the first batch. An epoch takes a step on every batch."""
    return epoch(X, y, w, learning_rate, [order[:batch_size]])


@sgd_epoch.mistake
def steps_on_all_rows(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> OneOf:
    """Your gradient uses all the rows, which is plain gradient descent. Each step should see
    only the rows of its batch."""
    counts = (1, len(minibatches(order, batch_size)))
    return OneOf(epoch(X, y, w, learning_rate, [order] * count) for count in counts)


@sgd_epoch.mistake
def step_per_row(X: Array, y: Array, w: Array, learning_rate: float, order: Array) -> Array:
    """You step after every row, whatever the batch size. The rows of a batch share one step, on
    their mean error."""
    return sgd_epoch(X, y, w, learning_rate, order, 1)


@sgd_epoch.mistake
def batches_evenly_split(
    X: Array, y: Array, w: Array, learning_rate: float, order: Array, batch_size: int
) -> Array:
    """You spread the rows evenly over the batches. Every batch but the last holds exactly
    batch_size rows."""
    batches = np.array_split(order, len(minibatches(order, batch_size)))
    return epoch(X, y, w, learning_rate, batches)
