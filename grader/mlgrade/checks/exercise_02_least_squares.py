"""Checks of least squares, against SciPy's and scikit-learn's."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, numbers, task

from ._data import HAND_SIZE, integers, values, width
from ._linear import EDGE_SIZES, EPSILONS, linear_model, predictions, weights

stats = lazy("scipy.stats")


def least_squares(X: Array, y: Array, *, intercept: bool = True) -> Array:
    unit = np.abs(X).max(axis=0)  # scikit-learn would take a column of tiny values for noise
    fitted = linear_model.LinearRegression(fit_intercept=intercept).fit(X / unit, y)
    return weights(fitted) / np.append(1, unit)


def pairs(x: Array, y: Array) -> Inputs:
    """Keep both results clear of 0, where an absolute tolerance would not suit every scale."""
    assume(np.ptp(x) >= 1 and np.ptp(y) > 0)
    assume(np.abs(fit_line(x, y)).min() > 0.05)
    return {"x": x, "y": y}


def points(rng: Rng, n: int) -> Inputs:
    x, y = values(rng, n), values(rng, n)
    assume(abs(x.mean()) > 0.1)
    return pairs(x, y if n <= HAND_SIZE else y + (-1) ** n * 2 * x)


def whole_points(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    return pairs(integers(rng, n), values(rng, n) if n == 7 else integers(rng, n))


def two_points(rng: Rng, n: int) -> Inputs:
    """there are only two points"""
    return pairs(values(rng, n)[:2], values(rng, n)[:2])


def repeated(rng: Rng, n: int) -> Inputs:
    """a value of x occurs more than once"""
    x = values(rng, n)
    return pairs(np.append(x[:-1], x[0]), values(rng, n))


def flat(rng: Rng, n: int) -> Inputs:
    """y is constant"""
    return points(rng, n) | {"y": np.full(n, rng.integers(1, 19) / 2)}


def tiny_x(rng: Rng, n: int) -> Inputs:
    """the values of x are tiny"""
    x, y = points(rng, n).values()
    return {"x": x * (1e-7 if n == 4 else 1e-5), "y": y}


def tiny_slope(rng: Rng, n: int) -> Inputs:
    """x is much larger than y"""
    x, y = points(rng, n).values()
    return {"x": x * 1.1e3, "y": y * 1.3e-3}


def years(rng: Rng, n: int) -> Inputs:
    """x lies far from zero"""
    x, y = points(rng, n).values()
    return pairs(x + 500.1, y)


@task(
    inputs=points,
    edges=[whole_points, two_points, repeated, flat, tiny_x, tiny_slope, years],
    edge_sizes=EDGE_SIZES,
    formula=r"b = \frac{\sum xy - \sum x \sum y / n}{\sum x^2 - (\sum x)^2 / n},"
    r"\quad a = \bar{y} - b \bar{x}",
    hints=[
        "The best line passes through the point of means, so only its slope is left to find.",
        "The slope compares how x and y vary together with how x varies by itself.",
        "Subtract the means from x and y. Divide the sum of their products by the sum of the "
        "squares of centred x. Then choose the intercept that puts the means on the line.",
    ],
)
def fit_line(x: Array, y: Array) -> tuple[float, float]:
    slope = stats.linregress(x, y).slope
    return through_means(x, y, slope)


def through_means(x: Array, y: Array, slope: float) -> tuple[float, float]:
    return y.mean() - slope * x.mean(), slope


@fit_line.mistake
def denominator_times_n(x: Array, y: Array, right: Array) -> tuple[float, float]:
    """Your slope's denominator is Σx² − n(Σx)², a misprint found in lecture notes. The squared
    sum is divided by n, which makes the whole the spread of x around its mean."""
    return through_means(x, y, right[1] * x.var() / (np.mean(x**2) - x.sum() ** 2))


@fit_line.mistake
def denominator_without_n(x: Array, y: Array, right: Array) -> OneOf:
    """Your slope's denominator subtracts the wrong amount from Σx². It should be (Σx)² / n,
    which is n times the squared mean."""
    spreads = (x @ x - x.sum() ** 2, x @ x - x.mean() ** 2)
    return OneOf(through_means(x, y, right[1] * len(x) * x.var() / spread) for spread in spreads)


@fit_line.mistake
def slope_first(right: Array) -> Array:
    """You return the slope first, as NumPy's polyfit does. The intercept comes first here, as it
    does in every weight vector of this course."""
    return right[::-1]


@fit_line.mistake
def not_centred(x: Array, y: Array) -> OneOf:
    """Your slope is that of the best line through the origin. With an intercept, the means of x
    and y have to be taken out first."""
    slope = least_squares(x[:, None], y, intercept=False)[1]
    return OneOf([through_means(x, y, slope), (0.0, slope)])


@fit_line.mistake
def mixed_denominators(x: Array, y: Array, right: Array) -> OneOf:
    """You divide by n − 1 in one of covariance and variance, and by n in the other, as NumPy's
    defaults do. Both need the same divisor, so that it cancels."""
    ratio = len(x) / (len(x) - 1)
    return OneOf(through_means(x, y, right[1] * factor) for factor in (ratio, 1 / ratio))


@fit_line.mistake
def divided_by_spread_of_y(x: Array, y: Array, right: Array) -> tuple[float, float]:
    """You divide by the spread of y. The slope is the change in y per unit of x, so the
    denominator is the spread of x."""
    return through_means(x, y, right[1] * float(x.var()) * (1 / float(y.var())))


@fit_line.mistake
def correlation_as_slope(x: Array, y: Array, right: Array) -> tuple[float, float]:
    """Your slope is the correlation of x and y. That has no units and never exceeds 1; a slope
    is in units of y per unit of x."""
    return through_means(x, y, right[1] * float(x.std()) * (1 / float(y.std())))


@fit_line.mistake
def intercept_sign(y: Array, right: Array) -> tuple[float, float]:
    """Your slope is right, but the intercept adds slope · mean(x) to mean(y). It is subtracted:
    only then does the line pass through the point of means."""
    return 2 * y.mean() - right[0], right[1]


@fit_line.mistake
def intercept_is_mean(y: Array, right: Array) -> tuple[float, float]:
    """Your slope is right, but the intercept is the mean of y. That is the line's height at the
    mean of x; the intercept is its height at 0."""
    return y.mean(), right[1]


@fit_line.mistake
def through_end_points(x: Array, y: Array) -> OneOf:
    """Your slope comes from just two of the points. A least-squares line takes every point into
    account."""
    lines = []
    for i, j in ((x.argmin(), x.argmax()), (0, -1)):
        slope = (y[j] - y[i]) / (x[j] - x[i])
        lines += [through_means(x, y, slope), (y[i] - slope * x[i], slope)]
    return OneOf(lines)


@fit_line.mistake
def epsilon_in_denominator(x: Array, y: Array, right: Array) -> OneOf:
    """You add a small number to the slope's denominator. That flattens the line when x has small
    units. As x is never constant, the denominator is never 0."""
    spreads = x.var() * len(x) ** np.arange(3)
    shares = [spread / (spread + epsilon) for epsilon in EPSILONS for spread in spreads]
    return OneOf(through_means(x, y, right[1] * share) for share in shares)


@fit_line.picture
def line(ax: Any, answer: Any, x: Array, y: Array) -> None:
    ends = np.array([x.min(), x.max()])
    ax.plot(x, y, "o", label="data")
    ax.plot(ends, predictions(ends[:, None], numbers(answer, (2,))), label="line")
    ax.set(xlabel="x", ylabel="y")
    ax.legend()


def solvable(X: Array, y: Array) -> Inputs:
    """Keep to data on which even the inverse of the normal equations is accurate."""
    condition = np.linalg.cond(np.column_stack([np.ones(len(y)), X]))
    assume(condition < 5000)
    sizes = np.abs(least_squares(X, y))
    assume(sizes.min() > 0.01 and condition**2 * sizes.max() / sizes.min() < 1e9)
    return {"X": X, "y": y}


def rows(rng: Rng, n: int) -> Inputs:
    k = 1 if n == 3 else min(width(rng, n), n - 2)
    return solvable(values(rng, n, k), values(rng, n))


def whole_rows(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    return solvable(integers(rng, n, 2), values(rng, n) if n == 7 else integers(rng, n))


def just_enough(rng: Rng, n: int) -> Inputs:
    """there are as many rows as weights"""
    count = min(n - 1, 5)
    return solvable(values(rng, count, count - 1), values(rng, count))


def correlated(rng: Rng, n: int) -> Inputs:
    """two columns are strongly correlated"""
    x, other = values(rng, n, 2).T
    return solvable(np.column_stack([x, x + other / 20]), values(rng, n))


def other_units(rng: Rng, n: int) -> Inputs:
    """a column has very small or very large units"""
    X, y = rows(rng, n).values()
    assume(np.linalg.cond(np.column_stack([np.ones(n), X])) < 30)
    X[:, -1] *= 1.1e3 if n == 7 else 1e-4
    return {"X": X, "y": y}


def tiny_targets(rng: Rng, n: int) -> Inputs:
    """the targets are tiny"""
    X, y = rows(rng, n).values()
    return {"X": X, "y": y * (1.1e-5 if n < 30 else 1.1e-7)}


def far_rows(rng: Rng, n: int) -> Inputs:
    """the features lie far from zero"""
    return solvable(values(rng, n, 1 + (n > 4)) + 40.1, values(rng, n))


@task(
    inputs=rows,
    edges=[whole_rows, just_enough, correlated, other_units, tiny_targets, far_rows],
    sizes=(3, 4, 4, 5, 8, 16, 60, 200),
    edge_sizes=(4, 7, 30),
    formula=r"A^\top A \, w = A^\top y",
    hints=[
        "The intercept is the weight of a feature that is 1 in every row.",
        "With that column in front, the best weights solve a system of k + 1 linear equations. "
        "NumPy's linear algebra module solves such systems.",
        "Put a column of ones before X to get A. Form both sides of the normal equations, and "
        "solve them for w.",
    ],
)
def fit_linear(X: Array, y: Array) -> Array:
    return least_squares(X, y)


@fit_linear.mistake
def no_intercept(X: Array, y: Array) -> OneOf:
    """You fit a model without an intercept, which has to pass through the origin. A column of
    ones in front of X gives the intercept its place."""
    w = least_squares(X, y, intercept=False)
    return OneOf([w[1:], w, np.append(y.mean(), w[1:]), with_intercept(X, y, w[1:])])


def with_intercept(X: Array, y: Array, slopes: Array) -> Array:
    return np.append(y.mean() - X.mean(axis=0) @ slopes, slopes)


@fit_linear.mistake
def intercept_last(right: Array) -> Array:
    """Your intercept comes last. In this course it is w[0], so the ones go in front of X."""
    return np.roll(right, -1)


@fit_linear.mistake
def intercept_left_out(right: Array) -> Array:
    """You return the slopes alone. The result has k + 1 entries, the intercept first."""
    return right[1:]


@fit_linear.mistake
def intercept_of_centred_data(y: Array, right: Array) -> OneOf:
    """Your slopes are right, but the intercept is that of centred data. It must also make up for
    the column means, so that the fit passes through the point of means."""
    return OneOf(np.append(intercept, right[1:]) for intercept in (y.mean(), 0))


@fit_linear.mistake
def one_feature_at_a_time(X: Array, y: Array) -> Array:
    """You fit each feature's slope by itself. Correlated features then claim the same effect
    twice; the weights have to be found together."""
    return with_intercept(X, y, np.array([fit_line(x, y)[1] for x in X.T]))


@fit_linear.mistake
def standardized_weights(X: Array, y: Array, right: Array) -> Array:
    """You return the weights for standardized columns. They have to be converted back to apply
    to X as it was given."""
    return np.append(y.mean(), right[1:] * X.std(axis=0))


@fit_linear.mistake
def small_penalty(X: Array, y: Array) -> OneOf:
    """You add a small number to the diagonal of the normal equations. That is a Ridge penalty,
    and it shrinks the weights of columns with small units. The solution is unique without it."""
    design = np.column_stack([np.ones(len(y)), X])
    targets = np.tile(y[:, None], len(EPSILONS))
    return OneOf(list(linear_model.ridge_regression(design, targets, np.array(EPSILONS))))


@fit_linear.picture
def fit(ax: Any, answer: Any, X: Array, y: Array) -> None:
    ax.plot(y, predictions(X, numbers(answer, (None,))), "o", label="rows")
    ax.plot([y.min(), y.max()], [y.min(), y.max()], "--", label="no error")
    ax.set(xlabel="target", ylabel="prediction")
    ax.legend()
