"""Checks of the network, against scikit-learn's and against sealed numerical derivatives."""

from functools import partial
from typing import Any

import numpy as np

from mlgrade import Array, Binary, Cases, Inputs, Numbers, Parameter, Rng, lazy, sealed, task

from ._data import HAND_SIZE, width

metrics = lazy("sklearn.metrics")
neural = lazy("sklearn.neural_network")

Parameters = tuple[Array, Array, Array, float]

NAMES = ("W1", "b1", "w2", "b2")


def network(rng: Rng, n: int) -> Inputs:
    k = min(width(rng, n), 3)
    h = 5 - k

    def draw(*shape: int) -> Array:
        if n <= HAND_SIZE:
            return rng.choice([-1, -0.5, 0.5, 1], shape)
        return rng.normal(0, 0.8, shape).round(2)

    return {
        "X": draw(n, k) * 2,
        "y": rng.permutation(np.arange(n) % 3 == 0).astype(int),
        **dict(zip(NAMES, (draw(k, h), draw(h), draw(h), draw(1).item()), strict=True)),
        "learning_rate": float(rng.choice([0.1, 0.25, 0.5])),
        "steps": n // 2,
    }


def confident(rng: Rng, n: int, weight: float) -> Inputs:
    """the network is very sure of every row"""
    case = network(rng, n)
    case["X"][:, 0] = 6 * case["y"] - 3
    case |= {name: case[name] / 10 for name in NAMES}
    case["W1"][0] = 1
    w2 = weight * rng.dirichlet(np.full(len(case["w2"]), 30)).round(2)
    return case | {"w2": w2, "learning_rate": 20.0, "steps": 20}


def mistaken(rng: Rng, n: int) -> Inputs:
    """the network is very sure of every row, and wrong"""
    return confident(rng, n, weight=-18)


def steep(rng: Rng, n: int) -> Inputs:
    """the features are in the thousands and their weights tiny, so the gradient is large"""
    case = network(rng, n)
    return case | {"X": case["X"] * 1000, "W1": case["W1"] / 1000, "learning_rate": 1e-6}


def from_zero(rng: Rng, n: int) -> Inputs:
    """all parameters are 0"""
    case = network(rng, n)
    return case | {name: 0 * abs(case[name]) for name in NAMES}


def training(rng: Rng, n: int, **settings: float) -> Inputs:
    return network(rng, n) | settings


EDGES: list[Any] = [steep, from_zero, Cases(confident, 3, weight=12), Cases(confident, weight=18)]
VARY = {
    "X": Numbers(unit="features", huge=1e3),
    "W1": Numbers("columns units", huge=1),
    "b1": Numbers("units", huge=1),
    "w2": Numbers("units", huge=1),
    "b2": Numbers(huge=1),
}
network_task = partial(
    task,
    inputs=network,
    sizes=(3, 4, 5, 9, 16, 60),
    edges=EDGES,
    edge_sizes=(4, 6),
    vary=VARY | {"y": Binary("rows")},
    vary_sizes=[5],
    skip=["equal", "nearly_equal", "repeated_values", "sorted", "mixed_scales"],
    longest={"rows": 300, "columns": 12, "units": 12},
)


def outputs(
    X: Array, W1: Any, b1: Any, w2: Any, b2: Any, hidden: str = "tanh", output: str = "logistic"
) -> Array:
    model = neural.MLPRegressor(activation=hidden)
    model.coefs_, model.intercepts_ = [W1, np.reshape(w2, (-1, 1))], [b1, b2]
    model.n_layers_, model.out_activation_ = 3, output
    return model.predict(X.astype(float))


@network_task(
    vary=VARY,
    formula=r"p = \sigma(\tanh(X W_1 + b_1)\, w_2 + b_2)",
    hints=[
        "The network is a logistic regression whose features are the hidden units' outputs.",
        "X times W1 is a matrix product: `@`, not `*`. It has one row for each row of X, and one "
        "column for each hidden unit. Add each bias before you apply tanh or the sigmoid.",
        "Multiply by W1, add b1 and apply tanh. Multiply by w2, add b2 and apply the sigmoid.",
    ],
)
def forward(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    return outputs(X, W1, b1, w2, b2)


@forward.mistake
def sigmoid_hidden(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """Your hidden units use the sigmoid. They use tanh; only the output is a sigmoid."""
    return outputs(X, W1, b1, w2, b2, hidden="logistic")


@forward.mistake
def sigmoid_missing(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """You return the output unit's weighted sum. The sigmoid turns it into a probability."""
    return outputs(X, W1, b1, w2, b2, output="identity")


@forward.mistake
def output_bias_missing(X: Array, W1: Array, b1: Array, w2: Array) -> Array:
    """You leave out b2, the output unit's intercept."""
    return forward(X, W1, b1, w2, 0)


@forward.mistake
def bias_after_tanh(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """You add b1 after the tanh. It belongs inside, where it moves the place of the bend."""
    return forward(X, W1, 0 * b1, w2, b2 + b1 @ w2)


@network_task(
    edges=[*EDGES, mistaken],
    formula=r"d_i = \frac{p_i - y_i}{n}, \qquad D_{ij} = d_i \, w_{2,j} \, (1 - H_{ij}^2)",
    hints=[
        "Run the network forwards and keep H. Then pass the error backwards, one layer at a time.",
        "The output error is a vector of n entries, and the hidden error an n × h matrix. The "
        "slope of tanh is 1 − H², where H has been through tanh already.",
        "Compute d and D as in the docstring. X transposed times D, and H transposed times d, are "
        "the gradients of the weights; those of the biases are D and d summed over the rows.",
    ],
)
@sealed
def backprop(X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Parameters:
    """The derivatives of the mean log loss."""


@backprop.mistake
def summed_loss(y: Array, right: Parameters) -> list[Any]:
    """Your gradients are those of the summed loss, n times too large. The loss is a mean."""
    return [part * len(y) for part in right]


@backprop.mistake
def biases_averaged_twice(y: Array, right: Parameters) -> Parameters:
    """The gradients of your biases are n times too small. The errors are already divided by n,
    so sum them over the rows."""
    return right[0], right[1] / len(y), right[2], right[3] / len(y)


@backprop.mistake
def hidden_bias_as_one_number(right: Parameters) -> Parameters:
    """You sum the hidden errors into one number. Each hidden unit has its own bias, so sum over
    the rows only."""
    return right[0], right[1].sum(), right[2], right[3]


@network_task(
    edges=[
        *EDGES,
        Cases(
            training,
            learning_rate=6.0,
            steps=3,
            shows="stops_when_loss_rises",
            when="the learning rate is too large",
        ),
        Cases(training, 3, learning_rate=0.01, steps=1100, when="there are many steps"),
    ],
    vary=VARY
    | {"y": Binary("rows"), "learning_rate": Parameter(1e-4, 1), "steps": Parameter(0, 1)},
    formula=r"\theta \leftarrow \theta - \eta \, \nabla_\theta L",
    hints=[
        "Training repeats one move: find the slope of the loss, and step a little against it.",
        "Your backprop gives all four gradients. They change with the parameters, so call it "
        "again in every step.",
        "Repeat steps times: get the four gradients, then replace each parameter by a new value, "
        "itself minus learning_rate times its gradient. Return the four.",
    ],
)
@sealed
def train_network(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """The parameters after the steps of descent."""


@train_network.picture
def loss_by_step(
    ax: Any, answer: Any, X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, steps: int
) -> None:
    ends = (W1, b1, w2, b2), [np.asarray(part, dtype=float) for part in answer]
    losses = [metrics.log_loss(y, outputs(X, *end), labels=[0, 1]) for end in ends]
    ax.plot([0, steps], losses, "o:")
    for step, loss in zip((0, steps), losses, strict=True):
        ax.annotate(f"{loss:.4g}", (step, loss), xytext=(5, 5), textcoords="offset points")
    ax.set(xlabel="step", ylabel="mean log loss", xticks=[0, steps], ylim=(0, 1.2 * max(losses)))
    ax.margins(x=0.2)
