"""Checks of the regression metrics, against scikit-learn's."""

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, task

from ._data import integers, values

metrics = lazy("sklearn.metrics")

EPSILONS = (1e-8, 1e-6, 1e-7, 1e-9, 1e-10, 1e-12, 1e-15, np.finfo(float).eps)


def usable(y_true: Array, y_pred: Array) -> Inputs:
    assume(y_true.all() and np.ptp(y_true) > 0 and (y_true != y_pred).any())
    return {"y_true": y_true, "y_pred": y_pred}


def positive(rng: Rng, n: int) -> Inputs:
    y_true, y_pred = np.abs(values(rng, n)), np.abs(values(rng, n))
    assume((y_pred > y_true).any() and (y_pred < y_true).any())
    if n % 2 == 0:  # a model that is some good
        y_pred = (3 * y_true + y_pred) / 4
    return usable(y_true, y_pred)


def negative(rng: Rng, n: int) -> Inputs:
    """some targets are negative"""
    return usable(values(rng, n) * (-1) ** np.arange(n), values(rng, n) - 5)


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    y_pred = np.abs(integers(rng, n)) if n != 6 else np.abs(values(rng, n))
    return usable(rng.integers(1, 10, n), y_pred)


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    scale = 1e-4 if n < 6 else 1e-7 if n < 12 else 1e-13
    return {name: column * scale for name, column in positive(rng, n).items()}


def huge(rng: Rng, n: int) -> Inputs:
    """the values are large and close together"""
    scale = 1e9 if n % 4 else 1
    inputs = positive(rng, n)
    assume(abs(r2(**inputs)) > 0.01)  # near 0, rounding would decide for the one-pass formula
    return {name: (column + 1000.1) * scale for name, column in inputs.items()}


def perfect(rng: Rng, n: int) -> Inputs:
    """some or all predictions are exact"""
    y_true, y_pred = positive(rng, n).values()
    return {"y_true": y_true, "y_pred": np.where(np.arange(n) < 4, y_true, y_pred)}


def nearly_perfect(rng: Rng, n: int) -> Inputs:
    """the errors are tiny beside the targets"""
    y_true = positive(rng, n)["y_true"] + 10
    return {"y_true": y_true, "y_pred": y_true + 6e-5 * rng.choice([-1, 1], n)}


def constant(rng: Rng, n: int) -> Inputs:
    """all predictions are the same"""
    y_true = positive(rng, n)["y_true"]
    return {"y_true": y_true, "y_pred": np.full(n, y_true.max())}


def single(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    return {name: column[:1] for name, column in positive(rng, n).items()}


EDGES = [negative, whole, tiny, huge, perfect, nearly_perfect, constant]


@task(
    inputs=positive,
    edges=[*EDGES, single],
    formula=r"\mathrm{MAE} = \frac{1}{n} \sum_i |y_i - \hat{y}_i|",
    hints=[
        "A miss of 2 upwards is as bad as a miss of 2 downwards, and the two must not cancel.",
        "Subtracting two arrays gives all the errors at once.",
        "Find the errors, drop their signs, and only then average them.",
    ],
)
def mae(y_true: Array, y_pred: Array) -> float:
    return metrics.mean_absolute_error(y_true, y_pred)


@mae.mistake
def absolute_of_mean(y_true: Array, y_pred: Array) -> float:
    """You average the errors first and drop the sign afterwards. Errors in opposite directions
    then cancel, and a poor model can score 0."""
    return abs(y_true.mean() - y_pred.mean())


@mae.mistake
def signed_errors(y_true: Array, y_pred: Array) -> float:
    """Your errors keep their signs, so misses in opposite directions cancel. MAE averages their
    sizes."""
    return y_true.mean() - y_pred.mean()


@mae.mistake
def median_error(y_true: Array, y_pred: Array) -> float:
    """You return the median of the absolute errors. It ignores how large the worst misses are;
    MAE is their mean."""
    return metrics.median_absolute_error(y_true, y_pred)


@task(
    inputs=positive,
    edges=[*EDGES, single],
    formula=r"\mathrm{MSE} = \frac{1}{n} \sum_i (y_i - \hat{y}_i)^2",
    hints=[
        "Squaring makes every error positive, and large ones count for more.",
        "The order matters: the mean of squares is not the square of the mean.",
        "Find the errors, square each one, and average the squares over all n rows.",
    ],
)
def mse(y_true: Array, y_pred: Array) -> float:
    return metrics.mean_squared_error(y_true, y_pred)


@mse.mistake
def square_of_mean(y_true: Array, y_pred: Array) -> float:
    """You average the errors and then square. Opposite errors cancel before they are squared."""
    return (y_true.mean() - y_pred.mean()) ** 2


@mse.mistake
def variance_of_errors(y_true: Array, y_pred: Array) -> float:
    """You return the variance of the errors, which takes their mean out first. A model that is
    always 10 too high would look perfect."""
    return np.var(y_true - y_pred)


@task(
    inputs=positive,
    edges=[*EDGES, single],
    formula=r"\mathrm{RMSE} = \sqrt{\mathrm{MSE}}",
    hints=[
        "MSE is in squared units. RMSE is in the units of the target.",
        "You have already written most of this: one task may call another.",
        "Compute the MSE, and take one square root as the very last step.",
    ],
)
def rmse(y_true: Array, y_pred: Array) -> float:
    return metrics.root_mean_squared_error(y_true, y_pred)


@rmse.mistake
def root_before_dividing(y_true: Array, right: float) -> float:
    """You take the root of the summed squares and then divide by n. The division belongs under
    the root; otherwise the metric shrinks as rows are added."""
    return right / np.sqrt(len(y_true))


@rmse.mistake
def root_of_each_error(y_true: Array, y_pred: Array) -> float:
    """You take the root of each squared error before averaging. That undoes the squares, and
    gives the MAE."""
    return mae(y_true, y_pred)


@rmse.mistake
def deviation_of_errors(y_true: Array, y_pred: Array) -> float:
    """You return the deviation of the errors, which takes their mean out first. A model that is
    always 10 too high would look perfect."""
    return np.std(y_true - y_pred)


@rmse.mistake
def root_of_sum(y_true: Array, right: float) -> float:
    """You take the root of the summed squares, which grows as rows are added. Average the squares
    first."""
    return right * np.sqrt(len(y_true))


@rmse.mistake
def epsilon_under_root(right: float) -> OneOf:
    """You add a small number under the root, so tiny errors look larger than they are. The root
    of 0 is no problem."""
    return OneOf(np.hypot(right, np.sqrt(epsilon)) for epsilon in EPSILONS)


@task(
    inputs=positive,
    edges=EDGES,
    formula=r"R^2 = 1 - \frac{\sum_i (y_i - \hat{y}_i)^2}{\sum_i (y_i - \bar{y})^2}",
    hints=[
        "R² compares your model with one that always predicts the mean of the targets.",
        "You need two sums of squares: the model's errors, and the errors of that mean.",
        "Divide the model's sum by the mean's sum and subtract from 1. Do not clip the result.",
    ],
)
def r2(y_true: Array, y_pred: Array) -> float:
    return metrics.r2_score(y_true, y_pred)


@r2.mistake
def clipped_at_zero(right: float) -> float:
    """You never go below 0. R² is negative for a model that is worse than predicting the mean,
    and that is worth knowing."""
    return max(right, 0)


@r2.mistake
def unexplained_share(right: float) -> float:
    """You return the share of the variance that the model leaves unexplained. R² is the rest,
    so that higher is better."""
    return 1 - right


@r2.mistake
def squared_correlation(y_true: Array, y_pred: Array) -> float:
    """You return the squared correlation. It equals R² only for a least-squares fit, and it
    forgives predictions that are shifted, scaled or even reversed."""
    return np.corrcoef(y_true, y_pred)[0, 1] ** 2


@r2.mistake
def explained_over_total(y_true: Array, y_pred: Array) -> float:
    """You divide the spread of the predictions by that of the targets. That equals R² only for
    a least-squares fit: it never looks at the errors."""
    return np.mean((y_pred - y_true.mean()) ** 2) / np.var(y_true)


@r2.mistake
def baseline_from_predictions(y_true: Array, y_pred: Array, right: float) -> float:
    """Your baseline predicts the mean of the predictions. It should predict the mean of the
    targets, so that it does not depend on the model being judged."""
    return 1 - (1 - right) * np.var(y_true) / np.mean((y_true - y_pred.mean()) ** 2)


@r2.mistake
def explained_variance(y_true: Array, y_pred: Array) -> float:
    """You use the variance of the errors, which takes their mean out first. A model that is
    always 10 too high would score 1; R² uses the squared errors themselves."""
    return metrics.explained_variance_score(y_true, y_pred)


@r2.mistake
def baseline_of_zero(y_true: Array, right: float) -> float:
    """You do not subtract the mean from the targets, so your baseline always predicts 0. Almost
    any model beats that when the targets lie far from zero."""
    return 1 - (1 - right) * np.var(y_true) / np.mean(y_true**2)


@r2.mistake
def mixed_denominators(y_true: Array, right: float) -> OneOf:
    """You do not divide the two sums of squares by the same count, so it fails to cancel. Compare
    a sum with a sum, or a mean over n with a mean over n."""
    n = len(y_true)
    return OneOf(1 - (1 - right) * factor for factor in ((n - 1) / n, n, 1 / n))


@r2.mistake
def epsilon_in_denominator(y_true: Array, right: float) -> OneOf:
    """You add a small number to the denominator. R² should not depend on the units, but yours
    does for small ones. The targets are never constant, so no guard is needed."""
    spreads = np.var(y_true) * np.array([len(y_true), 1])
    return OneOf(1 - (1 - right) * s / (s + epsilon) for epsilon in EPSILONS for s in spreads)


@task(
    inputs=positive,
    edges=[*EDGES, single],
    formula=r"\mathrm{MAPE} = \frac{100}{n} \sum_i \frac{|y_i - \hat{y}_i|}{|y_i|}",
    hints=[
        "An error of 1 is large for a target of 2 and small for a target of 1000.",
        "Each row has its own percentage, and it is positive also for a negative target.",
        "Divide each error by its target, drop the signs, average, and convert to percent.",
    ],
)
def mape(y_true: Array, y_pred: Array) -> float:
    unit = np.abs(y_true).min()  # scikit-learn never divides by less than 2e-16
    return 100 * metrics.mean_absolute_percentage_error(y_true / unit, y_pred / unit)


@mape.mistake
def fraction_not_percent(right: float) -> float:
    """You return a fraction, as scikit-learn does. This course reports MAPE in percent."""
    return right / 100


@mape.mistake
def signed_targets(y_true: Array, y_pred: Array) -> float:
    """You divide by the target and not by its size. A negative target then gives a negative
    percentage, which cancels real errors."""
    return 100 * np.mean(np.abs(y_true - y_pred) / y_true)


@mape.mistake
def ratio_of_totals(y_true: Array, y_pred: Array) -> float:
    """You divide the total error by the total of the targets, so large targets dominate. MAPE
    gives each row its own percentage and averages those."""
    return 100 * mae(y_true, y_pred) / np.abs(y_true).mean()


@mape.mistake
def divided_by_prediction(y_true: Array, y_pred: Array) -> float:
    """You divide each error by the prediction. It is measured against the target; otherwise a
    model could lower its error by predicting too much."""
    if not y_pred.all():
        raise ZeroDivisionError
    return mape(y_pred, y_true)


@mape.mistake
def signed_percentages(y_true: Array, y_pred: Array) -> OneOf:
    """You average the percentages with their signs, so misses in opposite directions cancel."""
    signed = 100 * (1 - np.mean(y_pred / y_true))
    return OneOf([signed, -signed, abs(signed)])


@mape.mistake
def guarded_denominator(y_true: Array, y_pred: Array) -> OneOf:
    """You keep the denominator from zero with a small number, which understates the errors of
    tiny targets. No target is zero, so no guard is needed."""
    errors, size = np.abs(y_true - y_pred), np.abs(y_true)
    guarded = [
        denominator
        for epsilon in EPSILONS
        for denominator in (size + epsilon, np.abs(y_true + epsilon), np.maximum(size, epsilon))
    ]
    return OneOf(list(100 * np.mean(errors / guarded, axis=1)))
