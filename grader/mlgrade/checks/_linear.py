"""Linear models: random ones, and what the libraries say about them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Inputs, Numbers, Rng, Wrong, assume, lazy, numbers

from ._data import HAND_SIZE, values, width

blas = lazy("scipy.linalg.blas")
distance = lazy("scipy.spatial.distance")
linear_model = lazy("sklearn.linear_model")

SIZES = (3, 4, 5, 8, 25, 200)
LONGEST = {"rows": 1100, "columns": 40}
FEATURES = Numbers(unit="features")
MODEL = {"X": FEATURES, "y": Numbers("rows", tiny=1e-7), "w": Numbers("columns+1", tiny=1e-7)}
SLACK = 1e-3  # how far above the minimum the loss of an iterative fit may lie, relatively


def predictions(X: Array, w: Array) -> Array:
    """Ask a scikit-learn model. For several rows of weights, each gives a column."""
    model = linear_model.LinearRegression()
    model.intercept_, model.coef_ = w[..., 0] * 1.0, w[..., 1:] * 1.0
    return model.predict(X)


def weights(fitted: Any) -> Array:
    """Return a scikit-learn model's weights, the intercept first."""
    return np.append(fitted.intercept_, fitted.coef_)


def least_squares(X: Array, y: Array, *, intercept: bool = True) -> Array:
    unit = np.abs(X).max(axis=0)  # scikit-learn would take a column of tiny values for noise
    fitted = linear_model.LinearRegression(fit_intercept=intercept).fit(X / unit, y)
    return weights(fitted) / np.append(1, unit)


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


def stable_rate(X: Array, learning_rate: float | None) -> Inputs:
    """Unless a case has its own rate, choose one at which no step on any rows of X overshoots."""
    steepest = 1 + np.linalg.norm(X, axis=1).max() ** 2
    return {"learning_rate": learning_rate or one_digit(0.4 / steepest)}


def assume_solvable(X: Array, y: Array, w: Array, lam: float = 0, limit: float = 1e11) -> None:
    """Keep to data on which even an inverse of the normal equations gives `w` accurately."""
    gram = quadratic_form(X, y)[:-1, :-1] + np.diag([0] + [lam / len(y)] * X.shape[1])
    units = np.sqrt(gram.diagonal())
    error = 2e-15 * np.linalg.cond(gram / np.outer(units, units)) * np.abs([*w * units, *y]).max()
    assume(np.linalg.cond(gram) < limit and (error / units < 1e-6 * np.abs(w) + 1e-9).all())


def require_minimum(loss: Callable[[Array], float], answer: Any, right: Array) -> None:
    found, least = loss(numbers(answer, right.shape)), loss(right)
    if not found <= least * (1 + SLACK):
        raise Wrong(
            f"Your weights have the loss {found:.6g}, but the minimum is {least:.6g}. "
            f"They must come within {SLACK:.1%} of it."
        )


def ordinary(rng: Rng, n: int) -> Inputs:
    """Return X, y and weights. None is 0, and the first two features have opposite signs."""
    k = width(rng, n)
    sizes = rng.integers(1, 5, k + 1) if n <= HAND_SIZE else rng.uniform(0.1, 3, k + 1).round(2)
    signs = np.append(rng.choice([-1, 1]), rng.choice([-1.0, 1.0]) * (-1) ** np.arange(k))
    return {"X": values(rng, n, k), "y": values(rng, n), "w": sizes * signs}


def exact(rng: Rng, n: int, miss: float = 0, level: float = 0) -> Inputs:
    """the model fits the targets exactly"""
    X, _, w = (part.round() for part in ordinary(rng, n).values())
    w[0] += level
    return {"X": X, "y": predictions(X, w) + miss * (-1) ** np.arange(n), "w": w}


GOOD_FITS = [
    Cases(exact, 3, 12),
    *(Cases(exact, 3, miss=miss, when="the residuals are tiny") for miss in (6e-5, 3.4e-4)),
    Cases(exact, 4, miss=0.5, level=2**20, when="the residuals are small beside the targets"),
]


def one_number(rng: Rng, n: int, **inputs: float) -> Inputs:
    """the input is a single number"""
    return inputs


def tables(source: Callable[[Rng, int], Inputs], name: str) -> list[Cases]:
    """Return edge cases in which the vector `name` of an elementwise function has other shapes."""

    def table(rng: Rng, n: int, shape: tuple[int, ...]) -> Inputs:
        case = source(rng, n)
        return case | {name: np.resize(case[name], shape)}

    shapes = (2, 3), (2, 2), (3, 1), (1, 3), (1, 1), (2, 3, 2)
    return [Cases(table, 5, shape=s, when=f"{name} has more than one axis") for s in shapes]
