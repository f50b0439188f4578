"""Checks of least squares, against SciPy's and scikit-learn's."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Numbers, OneOf, Rng, assume, lazy, numbers, task

from ._data import EPSILONS, values, width
from ._linear import LONGEST, SIZES, assume_solvable, least_squares, linear_model, predictions

stats = lazy("scipy.stats")


def points(rng: Rng, n: int) -> Inputs:
    x, y = values(rng, n), values(rng, n)
    assume(np.ptp(x) >= 1 and abs(x.mean()) > 0.1 and np.abs(fit_line(x, y)).min() > 0.05)
    return {"x": x, "y": y}


def unique_line(x: Array, y: Array) -> None:
    assume(np.ptp(x) > 0)
    assume_solvable(x[:, None], y, np.array(fit_line(x, y)), limit=np.inf)


@task(
    inputs=points,
    sizes=SIZES,
    vary={"x": Numbers(unit="features", tiny=1e-7, huge=1e5), "y": Numbers(far=True)},
    skip=["one_row", "constant x"],
    longest=LONGEST,
    prepare=unique_line,
    formula=r"b = \frac{\sum xy - \sum x \sum y / n}{\sum x^2 - (\sum x)^2 / n},"
    r"\qquad a = \bar{y} - b \bar{x}",
    hints=[
        "The best line passes through the point of means, so only its slope is left to find.",
        "The slope compares how x and y vary together with how x varies by itself.",
        "Subtract the means from x and y. Divide the sum of their products by the sum of the "
        "squares of centred x. Then choose the intercept that puts the means on the line.",
    ],
)
def fit_line(x: Array, y: Array) -> tuple[float, float]:
    return through_means(x, y, stats.linregress(x, y).slope)


def through_means(x: Array, y: Array, slope: float) -> tuple[float, float]:
    return y.mean() - slope * x.mean(), slope


@fit_line.mistake
def denominator_times_n(x: Array, y: Array, right: Array) -> tuple[float, float]:
    """Your slope's denominator is Σx² − n(Σx)², a misprint found in lecture notes. The squared
    sum is divided by n, which makes the whole the spread of x around its mean."""
    return through_means(x, y, right[1] * x.var() / (np.mean(x**2) - x.sum() ** 2))


@fit_line.mistake(minor=True)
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
def intercept_sign(y: Array, right: Array) -> tuple[float, float]:
    """Your slope is right, but the intercept adds slope · mean(x) to mean(y). It is subtracted:
    only then does the line pass through the point of means."""
    return 2 * y.mean() - right[0], right[1]


@fit_line.mistake(minor=True)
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


def rows(rng: Rng, n: int) -> Inputs:
    k = min(width(rng, n), n - 2)
    return {"X": values(rng, n, k), "y": values(rng, n)}


def far_rows(rng: Rng, n: int) -> Inputs:
    """the features lie far from zero"""
    return {"X": values(rng, n, 2) + 40.1, "y": values(rng, n)}


def correlated(rng: Rng, n: int) -> Inputs:
    """two columns are strongly correlated"""
    x, other = values(rng, n, 2).T
    return {"X": np.column_stack([x, x + other / 200]), "y": values(rng, n)}


def many_features(rng: Rng, n: int) -> Inputs:
    """there are nearly as many features as rows"""
    return {"X": values(rng, n, n - 2), "y": values(rng, n)}


def unique_fit(X: Array, y: Array) -> None:
    assume(len(X) > X.shape[1] and np.ptp(X, axis=0).all())
    assume_solvable(X, y, least_squares(X, y))


@task(
    inputs=rows,
    sizes=SIZES,
    edges=[correlated, far_rows, many_features],
    edge_sizes=(4, 30),
    vary={"X": Numbers(unit="features", tiny=1e-4, huge=1e3), "y": Numbers("rows", tiny=1e-7)},
    vary_sizes=(4, 12),
    skip=["constant X", "far_from_zero X", "one_row", "two_rows", "wide", "repeated_columns"],
    longest={"rows": 1100},
    prepare=unique_fit,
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


@fit_linear.mistake(minor=True)
def intercept_last(right: Array) -> Array:
    """Your intercept comes last. In this course it is w[0], so the ones go in front of X."""
    return np.roll(right, -1)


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


@fit_linear.mistake(minor=True)
def small_penalty(X: Array, y: Array) -> OneOf:
    """You add a small number to the diagonal of the normal equations. That is a Ridge penalty,
    and it shrinks the weights of columns with small units. The solution is unique without it."""
    design = np.column_stack([np.ones(len(y)), X])
    targets, alphas = np.tile(y[:, None], len(EPSILONS)), np.array(EPSILONS)
    centred = linear_model.Ridge(alphas).fit(X, targets)
    spared = np.column_stack([centred.intercept_, centred.coef_])
    return OneOf([*linear_model.ridge_regression(design, targets, alphas), *spared])


@fit_linear.picture
def fit(ax: Any, answer: Any, X: Array, y: Array) -> None:
    ax.plot(y, predictions(X, numbers(answer, (None,))), "o", label="rows")
    ax.plot([y.min(), y.max()], [y.min(), y.max()], "--", label="no error")
    ax.set(xlabel="target", ylabel="prediction")
    ax.legend()
