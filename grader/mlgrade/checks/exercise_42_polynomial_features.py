"""Checks of polynomial fits and learning curves, against scikit-learn."""

from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Fixed,
    Inputs,
    Numbers,
    OneOf,
    Parameter,
    Rng,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import HAND_SIZE, values
from ._linear import LONGEST, assume_solvable, distance, least_squares, predictions

preprocessing = lazy("sklearn.preprocessing")


def points(rng: Rng, n: int) -> Inputs:
    x = rng.choice([-2, -1, -0.5, 1.5, 2, 3], n) if n <= HAND_SIZE else values(rng, n) / 3
    return {"x": x, "y": values(rng, n), "degree": min(n // 2, int(rng.integers(3, 5)))}


@task(
    inputs=points,
    sizes=(4, 5, 6, 8, 25, 60),
    vary={"x": Numbers(huge=1e3), "degree": Parameter(1, 12)},
    vary_sizes=(4, 12),
    longest=LONGEST,
    formula=r"x \mapsto (x, x^2, \ldots, x^d)",
    hints=[
        "Each number becomes a row, and each power a column.",
        "The powers run from 1 to degree, both included. Python's range leaves out its end.",
        "Raise x to each power with **, and put the results side by side as columns.",
    ],
)
def polynomial_features(x: Array, degree: int) -> Array:
    return preprocessing.PolynomialFeatures(degree, include_bias=False).fit_transform(x[:, None])


@polynomial_features.mistake
def starts_at_power_zero(right: Array) -> OneOf:
    """Your first column is all ones, the power 0. The columns are the powers from 1 to degree,
    since the fit has its own intercept."""
    longer = np.c_[np.ones(len(right)), right]
    return OneOf([longer, longer[:, :-1]])


@polynomial_features.mistake(minor=True)
def highest_power_first(right: Array) -> Array:
    """Your highest power comes first, as in NumPy's vander. Here the columns start with x."""
    return right[:, ::-1]


def unique_polynomial(x: Array, y: Array, degree: int) -> None:
    assume(len(set(x)) > degree)
    assume_solvable(polynomial_features(x, degree), y, fit_polynomial(x, y, degree))


@task(
    inputs=points,
    sizes=(4, 5, 6, 8, 25, 60),
    vary={
        "x": Numbers(unit="features", tiny=0.03, huge=10),
        "y": Numbers(tiny=1e-7),
        "degree": Parameter(1, 7, as_high_as_the_points_allow=lambda x: len(set(x)) - 1),
    },
    vary_sizes=(4, 12),
    skip=["one_row", "two_rows", "constant x"],
    longest=LONGEST,
    prepare=unique_polynomial,
    formula=r"\min_w \sum_i \left( y_i - w_0 - w_1 x_i - \ldots - w_d x_i^d \right)^2",
    hints=[
        "Once the powers are columns, this is an ordinary linear fit.",
        "Your polynomial_features makes the columns, and fit_linear of exercise 02 fits them.",
        "Build the powers, put a column of ones in front, and solve by least squares.",
    ],
)
def fit_polynomial(x: Array, y: Array, degree: int) -> Array:
    return least_squares(polynomial_features(x, degree), y)


@fit_polynomial.mistake(minor=True)
def intercept_last(right: Array) -> OneOf:
    """Your intercept comes last, as in NumPy's polyfit. Here w[j] belongs to the j-th power."""
    return OneOf([right[::-1], np.roll(right, -1)])


@fit_polynomial.mistake
def no_intercept(x: Array, y: Array, degree: int) -> OneOf:
    """You fit without an intercept, so your curve passes through the origin. A column of ones in
    front of the powers gives it its place."""
    w = least_squares(polynomial_features(x, degree), y, intercept=False)
    return OneOf([w[1:], w])


@fit_polynomial.picture
def curve(ax: Any, answer: Any, x: Array, y: Array) -> None:
    w, grid = numbers(answer, (None,)), np.linspace(x.min(), x.max(), 100)
    ax.plot(x, y, "o", label="data")
    ax.plot(grid, predictions(polynomial_features(grid, len(w) - 1), w), label="polynomial")
    ax.set(xlabel="x", ylabel="y")
    ax.legend()


def two_sets(rng: Rng, n: int) -> Inputs:
    k, valid = 1 + n // 8 % 3, min(n - 2, 9) if n % 2 else 2 * n // 3
    sizes = np.unique([k + 2, (k + 2 + n) // 2, n])
    train = {"X_train": values(rng, n, k), "y_train": values(rng, n), "sizes": sizes}
    return train | {"X_valid": values(rng, valid, k), "y_valid": values(rng, valid)}


def chosen_sizes(rng: Rng, n: int, sizes: list[int]) -> Inputs:
    return two_sets(rng, n) | {"sizes": np.array(sizes)}


def unique_fits(X_train: Array, y_train: Array, sizes: Array) -> Inputs:
    """Keep the sizes in range when the rows or the columns are varied."""
    n, k = X_train.shape
    assume(n > k)
    sizes = sizes.clip(k + 1, n)
    for size in sizes:
        assume(np.linalg.cond(np.c_[np.ones(size), X_train[:size]]) < 1e3)
    return {"sizes": sizes}


FEATURES: Inputs = {"unit": "features", "tiny": 0.01, "huge": 10}


@task(
    inputs=two_sets,
    sizes=(4, 5, 7, 8, 16, 41),
    edges=[
        Cases(chosen_sizes, 7, sizes=[5, 7, 3], when="the sizes are not sorted"),
        Cases(chosen_sizes, 9, sizes=[3, 4], when="a size is k + 1, and none takes all rows"),
        Cases(chosen_sizes, 601, sizes=[8, 600], when="a size is large"),
    ],
    vary={
        "X_train": Numbers("rows columns", **FEATURES),
        "y_train": Numbers("rows", huge=100),
        "X_valid": Numbers("others columns", **FEATURES),
        "y_valid": Numbers("others", huge=100),
        "sizes": Fixed("sizes"),
    },
    vary_sizes=[8],
    skip=["one_row", "two_rows", "constant X_train", "nearly_equal", "sorted X_valid y_valid"],
    longest={"others": 300},
    prepare=unique_fits,
    hints=[
        "Each size is an experiment of its own: a new fit, which sees only that many rows.",
        "The training rows are cut to the size, for the fit and for its error. The validation "
        "rows are never cut, and never fitted.",
        "For each size, slice the training rows, fit them with an intercept, and append the two "
        "mean squared errors to two lists. Return both.",
    ],
)
def learning_curve(
    X_train: Array, y_train: Array, X_valid: Array, y_valid: Array, sizes: Array
) -> tuple[Array, Array]:
    fits = [(size, least_squares(X_train[:size], y_train[:size])) for size in sizes]
    train = [error(X_train[:size], y_train[:size], w) for size, w in fits]
    return np.array(train), np.array([error(X_valid, y_valid, w) for _, w in fits])


def error(X: Array, y: Array, w: Array) -> float:
    return distance.sqeuclidean(y, predictions(X, w)) / len(y)


@learning_curve.mistake
def error_on_all_training_rows(X_train: Array, y_train: Array, sizes: Array, right: Any) -> Any:
    """You measure the training error on all training rows. Use only those that the fit saw."""
    return learning_curve(X_train, y_train, X_train, y_train, sizes)[1], right[1]


@learning_curve.mistake
def validation_rows_cut(X_valid: Array, y_valid: Array, sizes: Array, **case: Any) -> Array:
    """You cut the validation rows to the size too. Every fit is tested on all of them, so that
    the errors can be compared."""
    cut = [{"X_valid": X_valid[:s], "y_valid": y_valid[:s], "sizes": [s]} for s in sizes]
    return np.hstack([learning_curve(**case, **part) for part in cut])


@learning_curve.picture
def curves(ax: Any, answer: Any, sizes: Array) -> None:
    train, valid = numbers(answer, (2, len(sizes)))[:, sizes.argsort()]
    ax.plot(np.sort(sizes), train, "o-", label="training error")
    ax.plot(np.sort(sizes), valid, "s--", label="validation error")
    ax.set(xlabel="size", ylabel="mean squared error", xticks=sizes)
    ax.legend()
