"""Checks of a linear model's predictions and errors, against scikit-learn and SciPy."""

from functools import partial

import numpy as np

from mlgrade import Array, OneOf, Task, task

from ._linear import GOOD_FITS, LONGEST, MODEL, SIZES, distance, ordinary, predictions

linear_task = partial(task, inputs=ordinary, sizes=SIZES, vary=MODEL, longest=LONGEST)


@linear_task(
    vary={name: MODEL[name] for name in ("X", "w")},
    formula=r"\hat{y}_i = w_0 + \sum_j w_{j+1} x_{ij}",
    hints=[
        "Each feature has a weight. The first weight belongs to no feature: it is added as it is.",
        "A matrix times a vector gives the weighted sum of every row at once.",
        "Split w into the intercept and the other k weights. Multiply X by those, and add the "
        "intercept once to each result.",
    ],
)
def predict(X: Array, w: Array) -> Array:
    return predictions(X, w)


@predict.mistake
def intercept_forgotten(w: Array, right: Array) -> Array:
    """You leave out the intercept, so every prediction is off by w[0]. Without it a model can
    only describe planes through the origin."""
    return right - w[0]


@predict.mistake
def intercept_last(X: Array, w: Array) -> Array:
    """You take the last weight for the intercept. In this course it is the first, and the
    weights of the features follow it."""
    return predict(X, np.roll(w, 1))


@predict.mistake
def weights_shifted(X: Array, w: Array) -> OneOf:
    """You pair column j with w[j]. The intercept takes up the first place, so the weight of
    column j is w[j + 1]."""
    return OneOf(predict(X, np.append(intercept, w[:-1])) for intercept in (w[0], 0))


@predict.mistake
def intercept_per_feature(X: Array, w: Array, right: Array) -> Array:
    """You add the intercept once for every feature. It is added once per row, after the sum."""
    return right + (X.shape[1] - 1) * w[0]


@linear_task(
    edges=GOOD_FITS,
    formula=r"\mathrm{SSE} = \sum_i (y_i - \hat{y}_i)^2",
    hints=[
        "A residual is how far the model misses one row. Squaring keeps misses from cancelling.",
        "One task may call another, and you already have the predictions.",
        "Subtract the predictions from the targets, square each difference, and add them up.",
    ],
)
def sum_squared_error(X: Array, y: Array, w: Array) -> float:
    return distance.sqeuclidean(y, predictions(X, w))


@linear_task(
    edges=GOOD_FITS,
    formula=r"Q = \frac{1}{n} \sum_i (y_i - \hat{y}_i)^2",
    hints=[
        "A sum grows with the number of rows. Q tells how bad the model is on a typical row.",
        "You already have the sum. All that is missing is the number of rows.",
        "Compute the sum of the squared residuals, and divide it by the number of targets.",
    ],
)
def error_function(X: Array, y: Array, w: Array) -> float:
    return sum_squared_error(X, y, w) / len(y)


def add_shared_mistakes(error: Task, is_mean: bool) -> None:
    """Name the mistakes that the sum and the mean have in common."""

    def per_row(y: Array) -> int:
        return len(y) if is_mean else 1

    @error.mistake
    def intercept_forgotten(X: Array, y: Array, w: Array) -> float:
        """Your predictions leave out the intercept w[0], so you measure another model's error."""
        return error(X, y + w[0], w)

    @error.mistake
    def square_of_sum(X: Array, y: Array, w: Array) -> OneOf:
        """You combine the residuals first and square afterwards. Misses in opposite directions
        then cancel, and a poor model can score 0."""
        total = y.sum() - predictions(X, w).sum()
        return OneOf([(total / per_row(y)) ** 2, total**2 / per_row(y)])

    @error.mistake
    def all_pairs(X: Array, y: Array, w: Array) -> OneOf:
        """You compare every target with every prediction. That happens when a column of shape
        (n, 1) meets a vector of shape (n,): NumPy makes an n × n table of them."""
        total = distance.cdist(y[:, None], predictions(X, w)[:, None], "sqeuclidean").sum()
        return OneOf([total / per_row(y), total / per_row(y) ** 2])

    @error.mistake
    def variance_of_residuals(X: Array, y: Array, w: Array) -> float:
        """You subtract the mean residual before squaring. A model that is always 10 too high
        would look perfect."""
        return np.var(y - predictions(X, w)) * len(y) / per_row(y)

    @error.mistake
    def predictions_truncated(X: Array, y: Array, w: Array) -> float:
        """You store the predictions in an array of the targets' dtype. With integer targets that
        cuts off their fractions."""
        return distance.sqeuclidean(y, predictions(X, w).astype(y.dtype)) / per_row(y)


add_shared_mistakes(sum_squared_error, is_mean=False)
add_shared_mistakes(error_function, is_mean=True)


@error_function.mistake(minor=True)
def divided_by_2n(right: float) -> float:
    """You divide by 2n, as some books do to simplify the gradient. This course divides by n."""
    return right / 2


@error_function.mistake
def divided_by_columns(X: Array, right: float) -> OneOf:
    """You divide by a count that depends on the features. Q is a mean over the rows, so the sum
    is divided by n alone."""
    n, k = X.shape
    return OneOf(right * n / count for count in (k, k + 1, n * k))
