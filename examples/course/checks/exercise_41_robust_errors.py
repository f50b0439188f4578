from mlgrade import Array, Cases, Inputs, Numbers, OneOf, Rng, assume, lazy, sealed, task

metrics = lazy("sklearn.metrics")


def pairs(rng: Rng, n: int) -> Inputs:
    return {"y_true": rng.normal(5, 3, n).round(1), "y_pred": rng.normal(5, 3, n).round(1)}


@task(
    inputs=pairs,
    vary={"y_true": Numbers(), "y_pred": Numbers()},
    hints=["Sort the sizes of the errors, and look in the middle."],
)
def median_error(y_true: Array, y_pred: Array) -> float:
    return metrics.median_absolute_error(y_true, y_pred)


@median_error.mistake
def mean_not_median(y_true: Array, y_pred: Array) -> float:
    """You take the mean of the errors, which a single outlier can move at will."""
    return metrics.mean_absolute_error(y_true, y_pred)


@median_error.mistake(minor=True)
def lower_middle(y_true: Array, y_pred: Array) -> float:
    """You take the lower of the two middle errors. For even n, the median is their mean."""
    return sorted(abs(y_true - y_pred))[(len(y_true) - 1) // 2]


def tied(rng: Rng, n: int) -> Inputs:
    """several rows share the largest error"""
    errors = rng.integers(-2, 3, n)
    assume((abs(errors) == 2).sum() > 1)
    y_true = rng.integers(1, 10, n)
    return {"y_true": y_true, "y_pred": y_true + errors}


@task(inputs=pairs, edges=[tied])
def worst_row(y_true: Array, y_pred: Array) -> OneOf:
    worst = metrics.max_error(y_true, y_pred)
    return OneOf(i for i, error in enumerate(y_true - y_pred) if abs(error) > worst - 1e-9)


@task(inputs=[pairs, Cases(pairs, 5, shows="smallest_dropped")], edges=[tied])
@sealed
def trimmed_error(y_true: Array, y_pred: Array) -> None:
    """The reference solution is the oracle."""
