"""Checks of the perceptron, against scikit-learn's."""

from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Binary,
    Cases,
    Inputs,
    Numbers,
    OneOf,
    Parameter,
    Rng,
    assume,
    numbers,
    task,
)

from ._data import width
from ._linear import LONGEST, SIZES, linear_model, predictions, weights

SCALES: Inputs = {"tiny": 1e-5, "huge": 1e3}


def short(values: Array) -> Array:
    """Keep 11 binary digits. Sums of their products are then exact, in whatever order."""
    return values.astype(np.float16).astype(values.dtype)


def one_pass(w: Array, X: Array, y: Array) -> Array:
    model = linear_model.Perceptron(shuffle=False)
    model.intercept_, model.coef_ = w[:1] * 1.0, w[None, 1:] * 1.0
    return weights(model.partial_fit(X * 1.0, y, classes=[-1, 1])) if len(y) else w


def score(w: Array, x: Array) -> float:
    return predictions(x[None], w)[0]


def one_row(rng: Rng, n: int, label: int, side: int) -> Inputs:
    """Return a row whose score has the sign `side`."""
    w, x = (rng.choice([-3, -1.5, -0.5, 0.25, 1, 2], size) for size in (n + 1, n))
    assume(np.sign(score(w, x)) == side and score(w, x) != label)
    return {"w": w, "x": x, "label": label}


def near_boundary(rng: Rng, n: int, label: int, gap: float) -> Inputs:
    """the score is exactly 0"""
    w, x, _ = one_row(rng, n, label, label).values()
    w[0] -= score(w, x)
    return {"w": np.append(w, gap), "x": np.append(x, abs(gap) or 1), "label": label}


def blank(rng: Rng, n: int) -> Inputs:
    """x is all 0, and the intercept has the wrong sign"""
    return {"w": rng.choice([0.5, 1, 2], n + 1), "x": np.zeros(n), "label": -1}


SIGNS = (1, -1)


@task(
    inputs=[Cases(one_row, label=label, side=side) for side in SIGNS for label in SIGNS],
    sizes=(1, 2, 2, 3, 5),
    edges=[Cases(blank, 2), *(Cases(near_boundary, 1, 3, label=s, gap=0) for s in SIGNS)]
    + [
        Cases(near_boundary, 2, label=s, gap=s * 2**-20, when="the score is nearly 0")
        for s in SIGNS
    ],
    vary={"w": Numbers("rows+1", **SCALES), "x": Numbers("rows", unit="features", **SCALES)},
    vary_sizes=(2, 4),
    skip=["sorted"],
    longest={"rows": 40},
    prepare=lambda w, x: {"w": short(w), "x": short(x)},
    formula=r"w \leftarrow w + y \, (1, x) \qquad \text{if } y \cdot \mathrm{score} \le 0",
    hints=[
        "The weights move only after a mistake, and then towards the row's own label.",
        "The intercept is the weight of a feature that is always 1. Put a 1 in front of x, and "
        "both the score and the step treat all weights alike.",
        "Compute the score. If label times score is above 0, return the weights as they are. "
        "Otherwise return a new array: the weights plus label times the longer x.",
    ],
)
def perceptron_step(w: Array, x: Array, label: int) -> Array:
    return one_pass(w, x[None], np.array([label]))


@perceptron_step.mistake(minor=True)
def zero_is_no_mistake(w: Array, x: Array, label: int, right: Array) -> Array:
    """You do not move at a score of exactly 0. That counts as a mistake, for either label:
    otherwise weights that start at 0 would never move."""
    return right if score(w, x) else w


@perceptron_step.mistake
def always_moves(w: Array, x: Array, label: int) -> Array:
    """You move the weights even when the row is on the right side. Only a mistake moves them."""
    return w + perceptron_step(0 * w, x, label)


@perceptron_step.mistake
def moves_away(w: Array, right: Array) -> Array:
    """You subtract the step, which makes the mistake worse. Add label times the row."""
    return 2 * w - right


@perceptron_step.mistake
def intercept_frozen(w: Array, right: Array) -> Array:
    """Your intercept never moves. It is the weight of a feature that is 1, so it gains label."""
    return np.append(w[0], right[1:])


@perceptron_step.mistake(minor=True)
def double_step(w: Array, right: Array) -> Array:
    """Your step is twice too long, as with label − prediction, which is ±2. Use the label."""
    return 2 * right - w


def two_classes(rng: Rng, n: int) -> Inputs:
    """Return rows on which the last epoch still matters, and so would one more."""
    X, y = rng.integers(-8, 9, (n, width(rng, n))) / 2, rng.choice(SIGNS, n)
    epochs = int(rng.integers(2, 5))
    before, after, beyond = (fit_perceptron(X, y, epochs + more) for more in (-1, 0, 1))
    assume(np.ptp(y) and after[0] and (before != after).any() and (after != beyond).any())
    return {"X": X, "y": y, "epochs": epochs}


def narrow_gap(rng: Rng, n: int) -> Inputs:
    """the classes lie close together, so that it takes many epochs to separate them"""
    X = rng.permutation(n)[:, None] + rng.integers(24, 30)
    return {"X": X, "y": np.where(X[:, 0] > X.mean(), 1, -1), "epochs": 1200}


def on_a_line(rng: Rng, n: int, x: list[int], y: list[int]) -> Inputs:
    return {"X": np.c_[x], "y": np.array(y), "epochs": n}


@task(
    inputs=[two_classes, Cases(two_classes, 4, shows="zero_is_class_plus zero_is_class_minus")],
    sizes=SIZES,
    edges=[
        Cases(narrow_gap, 2, 4),
        Cases(on_a_line, 3, x=[0, 1], y=[1, -1], when="an epoch ends with a score of exactly 0"),
        Cases(on_a_line, 8, 9, x=[-1, 0, 1], y=[1, -1, 1], when="the weights go round in a cycle"),
    ],
    vary={
        "X": Numbers(**SCALES),
        "y": Binary("rows", values=(-1, 1)),
        "epochs": Parameter(0, 1, 40),
    },
    vary_sizes=(4, 12),
    longest=LONGEST,
    prepare=lambda X: {"X": short(X)},
    hints=[
        "Each row starts from the weights that the row before left, also in a new epoch.",
        "You have already written one step. What is left is two loops, one inside the other.",
        "Start from k + 1 zeros. For each epoch, and in it for each row, replace the weights by "
        "the result of one step. Return them after both loops.",
    ],
)
def fit_perceptron(X: Array, y: Array, epochs: int) -> Array:
    return one_pass(np.zeros(X.shape[1] + 1), np.tile(X, (epochs, 1)), np.tile(y, epochs))


@fit_perceptron.mistake
def never_starts(right: Array) -> Array:
    """Your weights stay at 0. Keep the result of each step, and count a score of exactly 0 as a
    mistake: at the start, every score is 0."""
    return 0 * right


@fit_perceptron.mistake
def one_epoch_only(X: Array, y: Array, epochs: int) -> OneOf:
    """Your result is that of a single epoch. Each epoch goes on from the last one's weights, and
    the result is returned only after all of them."""
    once = fit_perceptron(X, y, 1)
    return OneOf([once] if epochs else [once, 0 * once, None])


@fit_perceptron.mistake
def one_epoch_too_few(X: Array, y: Array, epochs: int) -> Array:
    """You make one pass fewer than was asked for."""
    return fit_perceptron(X, y, max(epochs - 1, 0))


@fit_perceptron.picture
def scores(ax: Any, answer: Any, X: Array, y: Array, right: Array) -> None:
    found = predictions(X, numbers(answer, right.shape))
    for label, marker in ((1, "^"), (-1, "v")):
        ax.plot(np.flatnonzero(y == label), found[y == label], marker, label=f"label {label:+}")
    ax.axhline(0, color="grey")
    ax.set(xlabel="row", ylabel="score")
    ax.locator_params(axis="x", integer=True)
    ax.legend()
