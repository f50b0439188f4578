from mlgrade import Array, Inputs, Rng, task

from .exercise_41_robust_errors import metrics, pairs


def with_outlier(rng: Rng, n: int) -> Inputs:
    inputs = pairs(rng, n)
    inputs["y_true"][rng.integers(n)] = 1e12
    return inputs


@task(inputs=with_outlier, points=2)
def median_error(y_true: Array, y_pred: Array) -> float:
    return metrics.median_absolute_error(y_true, y_pred)
