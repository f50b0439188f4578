"""Checks of gradient descent, against finite differences and powers of the step's matrix."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, numbers, task

from ._linear import (
    EDGE_SIZES,
    SHAPES,
    distance,
    exact,
    extended,
    huge,
    moved,
    one_digit,
    ordinary,
    predictions,
    quadratic_form,
    step_map,
    tiny,
)


def unscaled(rng: Rng, n: int) -> Inputs:
    """a feature is much larger than the others"""
    X, y, w = ordinary(rng, n).values()
    X[:, 0] *= 100
    return {"X": X, "y": y, "w": w}


def from_zero(rng: Rng, n: int) -> Inputs:
    """all weights are 0"""
    X, y, w = ordinary(rng, n).values()
    return {"X": X, "y": y, "w": np.zeros(len(w), int if n % 2 else float)}


EDGES = [*SHAPES, tiny, huge, exact, unscaled, from_zero]


def squared_errors(X: Array, y: Array, rows_of_weights: Array) -> Array:
    return distance.cdist([y], predictions(X, rows_of_weights).T, "sqeuclidean")[0]


@task(
    inputs=ordinary,
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
    formula=r"\frac{\partial Q}{\partial w_0} = -\frac{2}{n} \sum_i r_i, \quad "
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
    # Q is quadratic, so a central difference of any width is exact; a wide one rounds least.
    width = 2.0 ** np.ceil(np.log2(1 + np.abs(y).max()))
    nudges = width * np.eye(len(w))
    above, below = np.split(squared_errors(X, y, np.vstack([w + nudges, w - nudges])), 2)
    return (above - below) / (2 * width * len(y))


@gradient.mistake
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
def divided_by_columns(X: Array, right: Array) -> OneOf:
    """You divide by the number of features or weights. Q is a mean over the n rows."""
    n, k = X.shape
    return OneOf([right * n / k, right * n / (k + 1)])


@gradient.mistake
def intercept_entry_missing(right: Array) -> OneOf:
    """You give no derivative for the intercept, so descent could never move it. It has one like
    any weight, that of a column of ones, and it comes first."""
    return OneOf([right[1:], np.append(0, right[1:])])


@gradient.mistake
def intercept_entry_scaled(y: Array, right: Array) -> OneOf:
    """Only your derivative for the intercept is off, by a factor. It has the same −2/n as the
    other entries."""
    factors = (0.5, -1, len(y), len(y) / 2, -len(y) / 2)
    return OneOf(np.append(right[0] * factor, right[1:]) for factor in factors)


@gradient.mistake
def intercept_last(X: Array, y: Array, w: Array, right: Array) -> OneOf:
    """You treat the intercept as the last entry. It is the first, in the weights and in the
    gradient."""
    return OneOf(np.roll(entries, -1) for entries in (right, gradient(X, y, np.roll(w, 1))))


@gradient.mistake
def residuals_without_intercept(X: Array, y: Array, w: Array) -> Array:
    """Your residuals come from predictions without the intercept w[0], so this is the gradient
    at another point."""
    return gradient(X, y + w[0], w)


@gradient.mistake
def product_of_means(X: Array, right: Array) -> Array:
    """You multiply the mean residual by the mean of each column. Each row's residual has to meet
    that row's feature before they are averaged."""
    return right[0] * np.append(1, X.mean(axis=0))


def curvature(X: Array) -> float:
    """Return the steepest curvature of Q. Descent is stable at rates below 2 over it."""
    return 2 * np.linalg.norm(quadratic_form(X, np.zeros(len(X))), 2)


def stable_rate(rng: Rng, inputs: Inputs) -> Inputs:
    return {"learning_rate": one_digit(rng.uniform(0.2, 1.2) / curvature(inputs["X"]))}


def overshooting(rng: Rng, n: int) -> Inputs:
    """the learning rate is so large that Q rises"""
    X, y, w = ordinary(rng, n).values()
    rate = one_digit(5 / curvature(X))
    before, after = squared_errors(X, y, np.array([w, moved(w, step_map(X, y, rate))]))
    assume(after > before)
    return {"X": X, "y": y, "w": w, "learning_rate": rate, "steps": min(n, 12)}


@task(
    inputs=extended(ordinary, stable_rate),
    edges=[*(extended(edge, stable_rate) for edge in EDGES), overshooting],
    edge_sizes=EDGE_SIZES,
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


@descent_step.mistake
def change_only(w: Array, right: Array) -> OneOf:
    """You return the step itself. The task asks for the weights after it."""
    return OneOf([right - w, w - right])


def some_steps(rng: Rng, inputs: Inputs) -> Inputs:
    return stable_rate(rng, inputs) | {"steps": min(max(len(inputs["y"]) - 1, 2), 40)}


def no_steps(rng: Rng, n: int) -> Inputs:
    """there is no step to take, or just one"""
    return extended(ordinary, stable_rate)(rng, n) | {"steps": 1 - n % 2}


def creeping(rng: Rng, n: int) -> Inputs:
    """there are many steps, and the gradient is tiny"""
    X, y, w = ordinary(rng, n).values()
    X, y = X * 1e-3, y * (1e-7 if n % 2 else 1e-4)
    return {"X": X, "y": y, "w": np.zeros(len(w)), "learning_rate": 0.4, "steps": 3600 // n}


@task(
    inputs=extended(ordinary, some_steps),
    edges=[*(extended(edge, some_steps) for edge in EDGES), overshooting, no_steps, creeping],
    edge_sizes=EDGE_SIZES,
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


def add_step_mistake(name: str, message: str, matrices: Callable[..., list[Array]]) -> None:
    """Name a wrong step for both tasks. `matrices` gives its variants, as `step_map` would."""

    def once(X: Array, y: Array, w: Array, learning_rate: float) -> OneOf:
        return often(X, y, w, learning_rate, 1)

    def often(X: Array, y: Array, w: Array, learning_rate: float, steps: int) -> OneOf:
        return OneOf(repeated(w, matrix, steps) for matrix in matrices(X, y, learning_rate))

    for model, descent in ((once, descent_step), (often, gradient_descent)):
        model.__name__, model.__doc__ = name, message
        descent.mistake(model)


def in_turn(X: Array, y: Array, rate: float) -> list[Array]:
    """Return the steps that move one weight after another, or the intercept and then the rest."""
    each = rate * np.eye(X.shape[1] + 1)
    halves = [each[0], rate - each[0]]
    return [
        np.linalg.multi_dot([step_map(X, y, rates) for rates in turns])
        for turns in (each[::-1], halves[::-1], halves)
    ]


add_step_mistake(
    "goes_uphill",
    "You step along the gradient, where Q rises fastest. Descent goes the opposite way.",
    lambda X, y, rate: [step_map(X, y, -rate)],
)
add_step_mistake(
    "half_steps",
    "Your steps are half as long as they should be. The gradient of Q has the factor 2/n, and "
    "this course does not fold the 2 into the learning rate.",
    lambda X, y, rate: [step_map(X, y, rate / 2)],
)
add_step_mistake(
    "gradient_of_sum",
    "Your gradient is not divided by n. Q is a mean; otherwise more rows would mean longer steps.",
    lambda X, y, rate: [step_map(X, y, rate * len(y) / share) for share in (1, 2)],
)
add_step_mistake(
    "divided_by_n_twice",
    "Your steps are n times too short. The gradient of Q is already a mean over the rows.",
    lambda X, y, rate: [step_map(X, y, rate / len(y))],
)
add_step_mistake(
    "intercept_frozen",
    "Your intercept never moves. It is a weight like the others, and has its own derivative.",
    lambda X, y, rate: [step_map(X, y, np.append(0, np.full(X.shape[1], rate)))],
)
add_step_mistake(
    "weights_moved_in_turn",
    "You move some weights first, and use their new values in the derivatives of the others. All "
    "weights move at once, by the gradient at the old ones.",
    in_turn,
)


@descent_step.mistake
def rate_ignored(X: Array, y: Array, w: Array) -> Array:
    """You subtract the whole gradient. The learning rate shortens the step, so that it does not
    overshoot the minimum."""
    return descent_step(X, y, w, 1)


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
    """You are on the right path, but stop before its end. Take exactly the given number of
    steps, even if they become tiny or Q rises."""
    return OneOf(list(np.roll(path(X, y, w, learning_rate, steps), -(steps // 2), axis=0)))


@gradient_descent.picture
def loss_by_step(
    ax: Any, answer: Any, X: Array, y: Array, w: Array, learning_rate: float, steps: int
) -> None:
    points = np.vstack([path(X, y, w, learning_rate, steps), numbers(answer, w.shape)])
    *descent, last = squared_errors(X, y, points) / len(y)
    ax.plot(descent, ".--", label="the right descent")
    ax.plot(steps, last, "*", markersize=12, label="at these weights")
    ax.set(xlabel="step", ylabel="Q")
    ax.locator_params(axis="x", integer=True)
    ax.legend()
