"""Checks of feature scaling, against scikit-learn's scalers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Numbers,
    OneOf,
    Rng,
    Task,
    Wrong,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import EPSILONS, integers, values, width

preprocessing = lazy("sklearn.preprocessing")

VARY = {
    "X_train": Numbers("rows columns", tiny=5e-14, huge=1e9, far=True),
    "X": Numbers("new_rows columns", tiny=5e-14, huge=1e9),
}
LONGEST = {"rows": 1100, "new_rows": 1100, "columns": 40}


def tables(rng: Rng, n: int) -> Inputs:
    """Return training rows, and new rows that reach beyond them on both sides."""
    k = width(rng, n)
    X_train, X = values(rng, n, k), values(rng, n // 2 + 2, k)
    assume((X_train.max(axis=0) < X).any() and (X_train.min(axis=0) > X).any())
    assume(np.ptp(X_train, axis=0).min() > 0.1)
    return {"X_train": X_train, "X": X}


def narrow(rng: Rng, n: int) -> Inputs:
    """a column's range is narrow beside the size of its values"""
    # Halves, and four rows, so that even a variance from raw moments is exact.
    X_train, X = (integers(rng, rows, 2) / 2 + 2**20 for rows in (4, n))
    assume(np.ptp(X_train, axis=0).all())
    return {"X_train": X_train, "X": X}


def trained_on(rng: Rng, n: int, column: list[float]) -> Inputs:
    return {"X_train": np.column_stack([column, [0.5, 0.25, 0.75]]), "X": values(rng, n, 2)}


def transform(scaler: Any, X_train: Array, X: Array) -> Array:
    # A shift and a unit change no result. They keep the scaler from cancellation, and from
    # taking a tiny spread for none.
    origin, size = X_train[0], np.ptp(X_train, axis=0)
    unit = np.where(size, size, 1)
    return scaler.fit((X_train - origin) / unit).transform((X - origin) / unit)


EDGES = [
    Cases(narrow, 3, 4),
    Cases(trained_on, 4, column=[0, 1, 0.5], when="the training values lie between 0 and 1"),
    Cases(trained_on, 4, column=[2, -2, 2], when="a column holds only a value and its negative"),
    Cases(trained_on, 4, column=[50000.3] * 3, when="a column is constant and large"),
]
scaling = partial(task, inputs=tables, edges=EDGES, vary=VARY, longest=LONGEST)


@scaling(
    formula=r"x' = \frac{x - \min}{\max - \min}",
    hints=[
        "The training rows fix a ruler for each column: their smallest value reads 0, and their "
        "largest 1. Then X is measured with that ruler.",
        "Statistics along axis 0 give one number per column, and NumPy applies such a vector to "
        "every row of a matrix.",
        "Find each training column's minimum and range. Replace ranges of exactly 0 by 1. "
        "Subtract the minima from X, and divide by the ranges.",
    ],
)
def normalize(X_train: Array, X: Array) -> Array:
    return transform(preprocessing.MinMaxScaler(), X_train, X)


@scaling(
    formula=r"z = \frac{x - \mu}{\sigma}, \quad \sigma = \sqrt{\frac{1}{n} \sum_i (x_i - \mu)^2}",
    hints=[
        "A z-score says how many deviations a value lies above the mean. Both of those come "
        "from the training rows.",
        "Statistics along axis 0 give one number per column. NumPy's deviation divides by n, "
        "but that of pandas by n − 1.",
        "Find each training column's mean and deviation. Use 1 as the deviation of a constant "
        "column. Subtract the means from X, and divide by the deviations.",
    ],
)
def standardize(X_train: Array, X: Array) -> Array:
    return transform(preprocessing.StandardScaler(), X_train, X)


def deviation(table: Array, axis: int) -> Array:
    return np.std(table - table[0], axis)  # exactly 0 for a constant column


def add_shared_mistakes(scale: Task, spread: Callable[..., Array]) -> None:
    """Name the mistakes that both tasks invite. `spread` is the statistic that one divides by."""

    @scale.mistake
    def fitted_on_new_rows(X: Array) -> Array:
        """You take the statistics from X. They must come from X_train alone: otherwise the same
        value turns into a different number from the one that the model was trained on."""
        return scale(X, X)

    @scale.mistake
    def fitted_on_all_rows(X_train: Array, X: Array) -> Array:
        """You take the statistics from X_train and X together. That leaks the new rows into the
        model; a scaler learns from the training rows alone."""
        return scale(np.vstack([X_train, X]), X)

    @scale.mistake
    def spread_of_new_rows(X_train: Array, X: Array, right: Array) -> Array:
        """You shift by the training statistic, but divide by the spread of X. Both numbers must
        come from X_train, or the units change with every new set of rows."""
        trained, new = (spread(table, axis=0) for table in (X_train, X))
        return right * (trained + (trained == 0)) / (new + (new == 0))

    @scale.mistake
    def scales_training_rows(X_train: Array) -> Array:
        """You return the scaled X_train. It only supplies the statistics: the rows to transform
        are those of X."""
        return scale(X_train, X_train)

    @scale.mistake
    def one_scale_for_all_columns(X_train: Array, X: Array) -> Array:
        """You take the statistics of the whole matrix at once. Each column needs its own, or a
        column with large units still dominates the others."""
        return scale(X_train.reshape(-1, 1), X.reshape(-1, 1)).reshape(X.shape)

    @scale.mistake
    def not_shifted(X_train: Array, right: Array) -> Array:
        """You divide by the spread, but subtract nothing first. The columns then have like sizes
        and still lie at different levels."""
        return right - scale(X_train, 0 * X_train[:1])

    @scale.mistake
    def divides_by_zero(X_train: Array, right: Array) -> Array:
        """A constant training column has no spread, and your code breaks down on it. Such a
        column is still shifted, and then divided by 1."""
        if not np.ptp(X_train, axis=0).all():
            raise ZeroDivisionError
        return right

    @scale.mistake(minor=True)
    def constant_column_zeroed(X_train: Array, right: Array) -> Array:
        """You return zeros for a constant training column. X may hold other values there: shift
        them as usual and divide by 1, so that the difference is not lost."""
        return np.where(np.ptp(X_train, axis=0), right, 0)

    @scale.mistake(minor=True)
    def constant_column_not_shifted(X_train: Array, X: Array, right: Array) -> Array:
        """You leave a constant training column as it is. Only the division is skipped: the
        column is still shifted, so that its training value becomes 0."""
        return np.where(np.ptp(X_train, axis=0), right, X)

    @scale.mistake(minor=True)
    def tolerance_for_constant(X_train: Array, right: Array) -> OneOf:
        """You treat a column with a very small spread as constant. It may just have small units,
        and needs scaling most of all. Constant means that the maximum equals the minimum."""
        size = spread(X_train, axis=0)
        limits = (1e-8, 1e-4, 1e-12, 0)
        return OneOf(right * np.where((size > 0) & (size < limit), size, 1) for limit in limits)

    def guarded(X_train: Array, epsilon: float) -> list[Array]:
        """Return what the answer is multiplied by, for each way to add a guard."""
        size = spread(X_train, axis=0)
        divisor = size + (size == 0)
        ways = size + epsilon, divisor + epsilon, np.maximum(size, epsilon)
        return [divisor / way for way in (*ways, np.sqrt(size**2 + epsilon))]

    @scale.mistake(minor=True)
    def epsilon_in_denominator(X_train: Array, right: Array) -> Array:
        """You keep the denominator from zero with a small number. That distorts columns with
        small units. Divide by the spread itself, and by 1 where a column is constant."""
        return right * guarded(X_train, 1e-8)[0]

    @epsilon_in_denominator.judge
    def any_epsilon(X_train: Array, right: Array, answer: Any) -> None:
        plain = right / guarded(X_train, 1e-8)[0]
        found = numbers(answer, plain.shape)
        factors = (factor for epsilon in EPSILONS for factor in guarded(X_train, epsilon))
        if not any(np.allclose(found, plain * factor, 1e-6, 1e-9) for factor in factors):
            raise Wrong("No epsilon gives this.")


add_shared_mistakes(normalize, np.ptp)
add_shared_mistakes(standardize, deviation)


@normalize.mistake
def clipped(right: Array) -> Array:
    """You clip the result to [0, 1]. A new value beyond the training range belongs outside it;
    clipping makes it look like the most extreme training value."""
    return right.clip(0, 1)


@normalize.mistake
def divided_by_maximum(X_train: Array, right: Array) -> OneOf:
    """You divide by the maximum and not by the range. The largest training value then lands on
    1 only if the smallest is 0."""
    size, top = np.ptp(X_train, axis=0), X_train.max(axis=0)
    divisors = top + (top == 0), np.where(size, top, 1), top
    return OneOf(right * (size + (size == 0)) / divisor for divisor in divisors)


@normalize.mistake
def shifted_by_mean(X_train: Array, right: Array) -> Array:
    """You subtract the mean and not the minimum. The training values then lie around 0, and not
    between 0 and 1."""
    return right - normalize(X_train, X_train.mean(axis=0, keepdims=True))


@standardize.mistake(minor=True)
def sample_deviation(X_train: Array, right: Array) -> OneOf:
    """Your answers are those of the sample deviation, which divides by n − 1, as pandas does.
    Standardization divides by n."""
    n = len(X_train)
    shrunk = right * np.where(np.ptp(X_train, axis=0), np.sqrt((n - 1) / n), 1)
    return OneOf([shrunk, right * np.nan] if n == 1 else [shrunk])


@standardize.mistake
def deviation_tested_for_zero(X_train: Array, X: Array) -> Array:
    """You find a constant column by testing its deviation for 0. Rounding can leave it just
    above 0, as for three times 0.1. Test whether the maximum equals the minimum."""
    computed = X_train.std(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(computed == 0, 1, computed)


@standardize.mistake
def divided_by_variance(X_train: Array, right: Array) -> Array:
    """You divide by the variance, which is in squared units. The deviation is its square root,
    and only that leaves a number without units."""
    return right / np.where(np.ptp(X_train, axis=0), X_train.std(axis=0), 1)


@standardize.mistake
def deviation_without_mean(X_train: Array, right: Array) -> Array:
    """Your deviation is the root of the summed squares, not of their mean. It grows with the
    number of training rows, so the z-scores shrink."""
    return right / np.where(np.ptp(X_train, axis=0), np.sqrt(len(X_train)), 1)
