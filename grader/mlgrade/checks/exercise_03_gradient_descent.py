"""Checks of gradient descent, against Q as a quadratic form and powers of the step's matrix."""

from functools import partial, reduce
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Inputs, OneOf, Parameter, Rng, numbers, task

from ._linear import (
    GOOD_FITS,
    LONGEST,
    MODEL,
    SIZES,
    distance,
    exact,
    moved,
    ordinary,
    predictions,
    quadratic_form,
    stable_rate,
    step_map,
)


@task(
    inputs=ordinary,
    sizes=SIZES,
    edges=[*GOOD_FITS, Cases(exact, 4, 6, miss=2, when="the residuals add up to 0")],
    vary=MODEL,
    longest=LONGEST,
    formula=r"\frac{\partial Q}{\partial w_0} = -\frac{2}{n} \sum_i r_i, \qquad "
    r"\frac{\partial Q}{\partial w_{j+1}} = -\frac{2}{n} \sum_i r_i x_{ij}",
    hints=[
        "Raising a weight raises each prediction by that row's feature. It helps in rows whose "
        "residual has the same sign as the feature.",
        "The intercept behaves like the weight of a column of ones. One product of the residuals "
        "with the matrix gives the sums for all columns.",
        "Find the residuals. Take their sum, and then their dot product with each column. "
        "Multiply these k + 1 numbers by −2/n.",
    ],
)
def gradient(X: Array, y: Array, w: Array) -> Array:
    return 2 * moved(w, quadratic_form(X, y))


@gradient.mistake(minor=True)
def factor_2_missing(right: Array) -> Array:
    """Your gradient is half of the true one. Differentiating a square brings down a 2, and this
    course's Q has no ½ to cancel it."""
    return right / 2


@gradient.mistake
def points_downhill(right: Array) -> Array:
    """Your gradient has the opposite sign. It points to where Q rises: with residuals as target
    minus prediction, the factor is −2/n."""
    return -right


@gradient.mistake
def gradient_of_sum(y: Array, right: Array) -> OneOf:
    """You do not divide by n. Q is a mean, so its gradient does not grow with the number of
    rows."""
    return OneOf([right * len(y), right * len(y) / 2])


@gradient.mistake
def intercept_entry_missing(right: Array) -> OneOf:
    """You give no derivative for the intercept, so descent could never move it. It has one like
    any weight, that of a column of ones, and it comes first."""
    return OneOf([right[1:], np.append(0, right[1:])])


@gradient.mistake
def intercept_entry_scaled(y: Array, right: Array) -> OneOf:
    """Only your derivative for the intercept is off, by a factor. It has the same −2/n as the
    other entries."""
    factors = (0.5, -1, len(y), len(y) / 2, -len(y) / 2, 1 / len(y))
    return OneOf(np.append(right[0] * factor, right[1:]) for factor in factors)


@gradient.mistake
def residuals_without_intercept(X: Array, y: Array, w: Array) -> Array:
    """Your residuals come from predictions without the intercept w[0], so this is the gradient
    at another point."""
    return gradient(X, y + w[0], w)


def descent(rng: Rng, n: int, steps: int = 0) -> Inputs:
    return ordinary(rng, n) | {"learning_rate": None, "steps": steps or min(n - 1, 40)}


def at_minimum(rng: Rng, n: int) -> Inputs:
    """the model fits the targets exactly"""
    return descent(rng, n, steps=1) | exact(rng, n)


def creeping(rng: Rng, n: int, steps: int, scale: float, rate: float = 0.4) -> Inputs:
    """there are many steps, and the gradient is tiny"""
    X, y, w = ordinary(rng, n).values()
    return {"X": X * 1e-3, "y": y * scale, "w": 0 * abs(w), "learning_rate": rate, "steps": steps}


descent_task = partial(task, sizes=SIZES, edge_sizes=[3], longest=LONGEST, prepare=stable_rate)
VARY = MODEL | {"learning_rate": Parameter(1e-5, 1, 2.5)}  # the larger ones make Q rise


@descent_task(
    inputs=Cases(descent, steps=1),
    edges=[at_minimum, Cases(creeping, steps=1, scale=1e-11, rate=1e6, when="the rate is huge")],
    vary=VARY,
    formula=r"w \leftarrow w - \eta \, \nabla Q(w)",
    hints=[
        "The gradient points uphill, and you want to go down.",
        "One task may call another. Arithmetic on whole arrays makes a new array, and so leaves "
        "the old weights as they were.",
        "Compute the gradient once, at the old weights. Scale it by the learning rate, and "
        "subtract it from them.",
    ],
)
def descent_step(X: Array, y: Array, w: Array, learning_rate: float) -> Array:
    return moved(w, step_map(X, y, learning_rate))


def bouncing(rng: Rng, n: int) -> Inputs:
    """each step leads to other weights with the same error"""
    X, y = (-1.0) ** np.arange(n)[:, None], rng.integers(1, 10, n) / 1
    return {"X": X, "y": y, "w": np.zeros(2), "learning_rate": 1.0, "steps": 4}


def slow(rng: Rng, n: int) -> Inputs:
    """there are many steps, at a small learning rate"""
    return descent(rng, n, steps=1200) | {"learning_rate": 1e-5}


@descent_task(
    inputs=descent,
    edges=[
        at_minimum,
        slow,
        Cases(bouncing, 4),
        Cases(creeping, 3, steps=1200, scale=1e-7),
        Cases(creeping, 4, 12, steps=300, scale=1e-4),
    ],
    vary=VARY | {"steps": Parameter(0, 1)},
    formula=r"w^{(t+1)} = w^{(t)} - \eta \, \nabla Q(w^{(t)})",
    hints=[
        "Each step starts where the last one ended, and the slope is different there.",
        "You have already written one step. What is left is a loop that carries the weights.",
        "Start from w. As many times as there are steps, replace the weights by the result of "
        "one descent step from them. Return the last weights, after the loop.",
    ],
)
def gradient_descent(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    return repeated(w, step_map(X, y, learning_rate), steps)


def repeated(w: Array, matrix: Array, steps: int) -> Array:
    return moved(w, np.linalg.matrix_power(matrix, steps))


def path(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """Return the weights before the first step and after each one, as rows."""
    matrix = step_map(X, y, learning_rate)
    points = np.append(w, 1)[None]
    while len(points) <= steps:
        points, matrix = np.vstack([points, points @ matrix.T]), matrix @ matrix
    return points[: steps + 1, :-1]


@gradient_descent.mistake
@descent_step.mistake
def goes_uphill(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You step along the gradient, where Q rises fastest. Descent goes the opposite way."""
    return gradient_descent(X, y, w, -learning_rate, steps)


@gradient_descent.mistake
@descent_step.mistake(minor=True)
def half_steps(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """Your steps are half as long as they should be. The gradient of Q has the factor 2/n, and
    this course does not fold the 2 into the learning rate."""
    return gradient_descent(X, y, w, learning_rate / 2, steps)


@gradient_descent.mistake
@descent_step.mistake
def steps_on_sum(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> OneOf:
    """Your gradient is not divided by n. Q is a mean; otherwise more rows would mean longer
    steps."""
    return OneOf(gradient_descent(X, y, w, learning_rate * len(y) / half, steps) for half in (1, 2))


@gradient_descent.mistake
@descent_step.mistake
def weights_moved_in_turn(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> OneOf:
    """You move some weights first, and use their new values for the others. All weights move at
    once, by the gradient at the old ones."""
    each = learning_rate * np.eye(len(w))
    halves = [each[0], learning_rate - each[0]]
    maps = ([step_map(X, y, r) for r in turns] for turns in (each[::-1], halves[::-1], halves))
    return OneOf(repeated(w, reduce(np.matmul, matrices), steps) for matrices in maps)


@gradient_descent.mistake
def stale_gradient(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You compute the gradient once and use it for every step. It only describes the place where
    it was taken, so each step needs a fresh one."""
    return descent_step(X, y, w, learning_rate * steps)


@gradient_descent.mistake
def one_step_only(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> OneOf:
    """Your result is that of a single step. Each step must start from the weights that the last
    one left, and the result is returned only after all of them."""
    stepped = descent_step(X, y, w, learning_rate)
    return OneOf([stepped] if steps else [w, stepped, None])


@gradient_descent.mistake
def one_step_too_many(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You take one step more than was asked for. With 0 steps the result is w itself."""
    return gradient_descent(X, y, w, learning_rate, steps + 1)


@gradient_descent.mistake
def one_step_too_few(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You take one step fewer than was asked for, or return the weights from before the last."""
    return gradient_descent(X, y, w, learning_rate, max(steps - 1, 0))


@gradient_descent.mistake
def at_least_one_step(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You take a step even when none is asked for. With 0 steps the result is w itself."""
    return gradient_descent(X, y, w, learning_rate, max(steps, 1))


@gradient_descent.mistake
def starts_from_zero(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> Array:
    """You start from weights of 0. The descent starts from the w that is given."""
    return gradient_descent(X, y, 0 * w, learning_rate, steps)


@gradient_descent.mistake
def stops_early(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> OneOf:
    """You stop before the last step. Take exactly the given number of steps, even if they
    become tiny or Q rises."""
    return OneOf(list(np.roll(path(X, y, w, learning_rate, steps), -(steps // 2), axis=0)))


@gradient_descent.picture
def loss_by_step(
    ax: Any, answer: Any, X: Array, y: Array, w: Array, learning_rate: float, steps: int
) -> None:
    points = np.vstack([path(X, y, w, learning_rate, steps), numbers(answer, w.shape)])
    *errors, last = distance.cdist([y], predictions(X, points).T, "sqeuclidean")[0] / len(y)
    ax.plot(errors, ".--", label="the right descent")
    ax.plot(steps, last, "*", markersize=12, label="at these weights")
    ax.set(xlabel="step", ylabel="Q")
    ax.locator_params(axis="x", integer=True)
    ax.legend()
