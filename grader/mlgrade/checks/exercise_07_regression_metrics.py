"""Checks of the regression metrics, against scikit-learn's."""

from functools import partial

import numpy as np

from mlgrade import Array, Cases, Inputs, Numbers, OneOf, Rng, assume, lazy, task

from ._data import EPSILONS, values

metrics = lazy("sklearn.metrics")


def forecast(rng: Rng, n: int, skill: float = 0) -> Inputs:
    """Return positive targets, and predictions that miss on both sides."""
    y_true, guesses = np.abs(values(rng, n)), np.abs(values(rng, n))
    assume(
        y_true.all() and np.ptp(y_true) and (guesses > y_true).any() and (guesses < y_true).any()
    )
    return {"y_true": y_true, "y_pred": skill * y_true + (1 - skill) * guesses}


def both_zero(rng: Rng, n: int) -> Inputs:
    """a target and its prediction are both 0"""
    y_true = np.r_[0, values(rng, n)[1:]]
    return {"y_true": y_true, "y_pred": y_true + np.arange(n)}


def targets_vary(y_true: Array) -> None:
    assume(np.ptp(y_true) > 0)


def no_target_is_zero(y_true: Array) -> None:
    assume(y_true.all())


metric = partial(
    task,
    inputs=[forecast, Cases(forecast, skill=0.75)],
    sizes=(3, 4, 5, 8, 25, 200),
    edges=[Cases(both_zero, 4)],
    vary=dict.fromkeys(["y_true", "y_pred"], Numbers(tiny=1e-20, huge=1e9, far=True)),
    longest={"rows": 1100},
)


@metric(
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


@metric(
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


@metric(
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


@rmse.mistake(minor=True)
def epsilon_under_root(right: float) -> OneOf:
    """You add a small number under the root, so tiny errors look larger than they are. The root
    of 0 is no problem."""
    return OneOf(np.hypot(right, np.sqrt(epsilon)) for epsilon in EPSILONS)


@metric(
    prepare=targets_vary,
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


@r2.mistake(minor=True)
def epsilon_in_denominator(y_true: Array, right: float) -> OneOf:
    """You add a small number to the denominator. R² should not depend on the units, but yours
    does for small ones. The targets are never constant, so no guard is needed."""
    spreads = np.var(y_true) * np.array([len(y_true), 1])
    return OneOf(1 - (1 - right) * s / (s + epsilon) for epsilon in EPSILONS for s in spreads)


@metric(
    edges=[],
    prepare=no_target_is_zero,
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


@mape.mistake(minor=True)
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
