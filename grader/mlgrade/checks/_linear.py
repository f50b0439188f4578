"""Linear models: random ones, and what the libraries say about them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, lazy

from ._data import HAND_SIZE, integers, values, width

blas = lazy("scipy.linalg.blas")
distance = lazy("scipy.spatial.distance")
linear_model = lazy("sklearn.linear_model")

Generator = Callable[[Rng, int], Inputs]

EDGE_SIZES = (3, 4, 7, 30)
EPSILONS = (1e-8, 1e-5, 1e-6, 1e-7, 1e-9, 1e-10, 1e-12, 1e-15)


def predictions(X: Array, w: Array) -> Array:
    """Ask a scikit-learn model. For several rows of weights, each gives a column."""
    model = linear_model.LinearRegression()
    model.intercept_, model.coef_ = w[..., 0] * 1.0, w[..., 1:] * 1.0
    return model.predict(X)


def weights(fitted: Any) -> Array:
    """Return a scikit-learn model's weights, the intercept first."""
    return np.append(fitted.intercept_, fitted.coef_)


def quadratic_form(X: Array, y: Array) -> Array:
    """Return the matrix M for which Q is vᵀMv, where v is the weights followed by a 1."""
    columns = np.column_stack([np.ones(len(y)), X, -y])
    return blas.dgemm(1 / len(y), columns, columns, trans_a=True)


def step_map(X: Array, y: Array, rate: float | Array) -> Array:
    """Return the matrix that takes v, as above, one step down Q. Rates may differ by weight."""
    form = quadratic_form(X, y)
    rates = np.append(np.full(len(form) - 1, rate), 0)
    return np.eye(len(form)) - 2 * rates[:, None] * form


def moved(w: Array, matrix: Array) -> Array:
    return (matrix @ np.append(w, 1))[:-1]


def one_digit(number: float) -> float:
    return float(f"{number:.0e}")


def extended(generator: Generator, more: Callable[[Rng, Inputs], Inputs]) -> Generator:
    """Return a generator of the same situation, with more inputs."""

    @wraps(generator)
    def generate(rng: Rng, n: int) -> Inputs:
        inputs = generator(rng, n)
        return inputs | more(rng, inputs)

    return generate


def model(rng: Rng, n: int, k: int) -> Inputs:
    """Return X, y and weights of both signs, none of them 0."""
    sizes = rng.integers(1, 5, k + 1) if n <= HAND_SIZE else rng.uniform(0.1, 3, k + 1).round(2)
    w = sizes * rng.permutation((-1.0) ** np.arange(k + 1))
    return {"X": values(rng, n, k), "y": values(rng, n), "w": w}


def ordinary(rng: Rng, n: int) -> Inputs:
    return model(rng, n, width(rng, n))


def whole(rng: Rng, n: int) -> Inputs:
    """some or all of the inputs are integers"""
    k = width(rng, n)
    inputs = {"X": integers(rng, n, k), "y": integers(rng, n), "w": integers(rng, k + 1) // 2}
    assume(inputs["w"].all())
    fractional = {4: ["w"], 7: ["X", "y"]}.get(n, [])
    return inputs | {name: inputs[name] + 0.3 for name in fractional}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    X, y, w = ordinary(rng, n).values()
    return {"X": X[:1], "y": y[:1], "w": w}


def one_column(rng: Rng, n: int) -> Inputs:
    """there is a single feature"""
    return model(rng, n, 1)


def wide(rng: Rng, n: int) -> Inputs:
    """there are at least as many weights as rows"""
    rows = min(n, 7) - 1
    return model(rng, rows, rows + {4: -1, 7: 2}.get(n, 0))


def ones(rng: Rng, n: int) -> Inputs:
    """the first feature is 1 in every row"""
    inputs = ordinary(rng, n)
    inputs["X"][:, 0] = 1
    return inputs


def tiny(rng: Rng, n: int) -> Inputs:
    """the targets and the weights are tiny"""
    X, y, w = ordinary(rng, n).values()
    scale = 1.1e-3 if n < 4 else 1.1e-4 if n < 30 else 1e-7
    return {"X": X, "y": y * scale, "w": w * scale}


def huge(rng: Rng, n: int) -> Inputs:
    """the targets and the weights are huge"""
    X, y, w = ordinary(rng, n).values()
    # The jitter keeps sums from cancelling to 0, which rounding would miss at this scale.
    return {"X": X, "y": rng.normal(y) * 1e6, "w": rng.normal(w) * 1e6}


def far(rng: Rng, n: int) -> Inputs:
    """the targets lie far from zero"""
    X, y, w = ordinary(rng, n).values()
    w[0] += 2000.3
    return {"X": X, "y": y + 2000.1, "w": w}


def exact(rng: Rng, n: int) -> Inputs:
    """the model fits the targets exactly"""
    X, _, w = ordinary(rng, n).values()
    return {"X": X.round(), "y": predictions(X.round(), w.round()), "w": w.round()}


SHAPES: list[Generator] = [whole, one_row, one_column, wide, ones]
