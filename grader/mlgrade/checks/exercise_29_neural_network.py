"""Checks of the network, against scikit-learn's and against sealed numerical derivatives."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, lazy, sealed, task

from ._data import HAND_SIZE, width

metrics = lazy("sklearn.metrics")
neural = lazy("sklearn.neural_network")

Parameters = tuple[Array, Array, Array, float]

NAMES = ("W1", "b1", "w2", "b2")
STEPS = {3: 1, 4: 2, 5: 3, 60: 40}


def network(rng: Rng, n: int, k: int = 0, h: int = 0) -> Inputs:
    k = k or min(width(rng, n), 3)
    h = h or 5 - k

    def draw(*shape: int) -> Array:
        if n <= HAND_SIZE:
            return rng.choice([-1, -0.5, 0.5, 1], shape)
        return rng.normal(0, 0.8, shape).round(2)

    return {
        "X": draw(n, k) * 2,
        "y": rng.permutation(np.arange(n) % 3 == 0).astype(int),
        **dict(zip(NAMES, (draw(k, h), draw(h), draw(h), draw(1).item()), strict=True)),
        "learning_rate": float(rng.choice([0.1, 0.25, 0.5])),
        "steps": STEPS.get(n, 4 + n // 2),
        "overshoots": False,  # then the oracle must see the first step raise the loss
    }


def whole(rng: Rng, n: int) -> Inputs:
    """the rows, the parameters or both are integers"""
    inputs = network(rng, n)
    names = ("X",) if n == 4 else NAMES if n == 6 else ("X", *NAMES)
    return inputs | {name: np.sign(inputs[name]).astype(int)[()] for name in names}


def square(rng: Rng, n: int) -> Inputs:
    """there are as many rows as features and hidden units"""
    size = 2 if n == 4 else 3
    return network(rng, size, size, size)


def single(rng: Rng, n: int) -> Inputs:
    """there is a single row, feature or hidden unit"""
    inputs = network(rng, n, k=int(n == 4), h=int(n > 4))
    return inputs | {name: inputs[name][:1] for name in "Xy"} if n in (3, 6) else inputs


def large_rows(rng: Rng, n: int) -> Inputs:
    """the features are large"""
    inputs = network(rng, n)
    W1 = inputs["W1"] * np.resize([1, 0.01], len(inputs["b1"]))
    return inputs | {"X": inputs["X"] * 15, "W1": W1, "learning_rate": 0.002, "steps": 2}


def confident(rng: Rng, n: int) -> Inputs:
    """the network is already very sure of every row"""
    inputs = network(rng, n, h=2)
    inputs["X"][:, 0] = 6 * inputs["y"] - 3
    inputs |= {name: inputs[name] / 10 for name in NAMES}
    inputs["W1"][0] = 1
    w2 = np.array([1, 1.25]) * {3: 4.5, 4: 6.5}.get(n, 8)
    return inputs | {"w2": w2, "learning_rate": 20.0, "steps": 20}


def mistaken(rng: Rng, n: int) -> Inputs:
    """the network is very sure of every row, and wrong"""
    inputs = confident(rng, n)
    return inputs | {"y": 1 - inputs["y"]}


def unscaled(rng: Rng, n: int) -> Inputs:
    """the features are in the thousands"""
    inputs = network(rng, n)
    return inputs | {"X": inputs["X"] * 1000}


def steep(rng: Rng, n: int) -> Inputs:
    """the features are in the thousands and their weights tiny, so the gradient is large"""
    inputs = unscaled(rng, n)
    return inputs | {"W1": inputs["W1"] / 1000, "learning_rate": 1e-6}


def one_class(rng: Rng, n: int) -> Inputs:
    """all the labels are the same"""
    return network(rng, n) | {"y": np.full(n, n % 2)}


def no_steps(rng: Rng, n: int) -> Inputs:
    """there are no steps"""
    return network(rng, min(n, 4)) | {"steps": 0}


def overshoot(rng: Rng, n: int) -> Inputs:
    """the learning rate is too large"""
    return network(rng, n) | {"learning_rate": 6.0, "steps": 3, "overshoots": True}


def from_zero(rng: Rng, n: int) -> Inputs:
    """some or all parameters are 0"""
    inputs = network(rng, n)
    return inputs | {
        name: inputs[name] * 0 + 0.0 for name in (NAMES if n == 3 else NAMES[n % 4 :: 2])
    }


EDGES = [whole, square, single, large_rows, confident, from_zero]
SIZES: dict[str, Any] = {"sizes": (3, 4, 5, 9, 16, 60), "edge_sizes": (3, 4, 6)}


def outputs(
    X: Array, W1: Any, b1: Any, w2: Any, b2: Any, hidden: str = "tanh", output: str = "logistic"
) -> Array:
    model = neural.MLPRegressor(activation=hidden)
    model.coefs_, model.intercepts_ = [W1, np.reshape(w2, (-1, 1))], [b1, b2]
    model.n_layers_, model.out_activation_ = 3, output
    return model.predict(X.astype(float))


@task(
    inputs=network,
    edges=[*EDGES, unscaled],
    **SIZES,
    formula=r"p = \sigma(\tanh(X W_1 + b_1)\, w_2 + b_2)",
    hints=[
        "The network is a logistic regression whose features are the hidden units' outputs.",
        "X times W1 has a row per row and a column per hidden unit. Each bias is added before "
        "its unit's activation.",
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
def relu_hidden(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """Your hidden units use ReLU. In this network they use tanh."""
    return outputs(X, W1, b1, w2, b2, hidden="relu")


@forward.mistake
def linear_hidden(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """Your hidden units have no tanh. Two linear layers make one linear layer, so the network
    could only draw a straight boundary."""
    return outputs(X, W1, b1, w2, b2, hidden="identity")


@forward.mistake
def sigmoid_missing(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """You return the output unit's weighted sum. The sigmoid turns it into a probability."""
    return outputs(X, W1, b1, w2, b2, output="identity")


@forward.mistake
def tanh_output(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """Your output unit uses tanh, which can be negative. A probability needs the sigmoid."""
    return outputs(X, W1, b1, w2, b2, output="tanh")


@forward.mistake
def hidden_bias_missing(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """You leave out b1, so every hidden unit must bend at the origin."""
    return forward(X, W1, 0 * b1, w2, b2)


@forward.mistake
def output_bias_missing(X: Array, W1: Array, b1: Array, w2: Array) -> Array:
    """You leave out b2, the output unit's intercept."""
    return forward(X, W1, b1, w2, 0)


@forward.mistake
def biases_missing(X: Array, W1: Array, b1: Array, w2: Array) -> Array:
    """You leave out both biases. Each unit adds its own before its activation."""
    return forward(X, W1, 0 * b1, w2, 0)


@forward.mistake
def bias_after_tanh(X: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Array:
    """You add b1 after the tanh. It belongs inside, where it moves the place of the bend."""
    return forward(X, W1, 0 * b1, w2, b2 + b1 @ w2)


@forward.mistake
def probability_of_zero(right: Array) -> Array:
    """You return the probability of class 0, as happens when the sigmoid lacks its minus sign."""
    return 1 - right


@forward.mistake
def classes_returned(right: Array) -> Array:
    """You return the predicted classes. The task asks for the probabilities."""
    return right.round()


@task(
    inputs=network,
    edges=[*EDGES, one_class, mistaken, steep],
    **SIZES,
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
def downhill(right: Parameters) -> list[Any]:
    """All your signs are reversed, as with y − p for the error. A gradient points uphill."""
    return [-part for part in right]


@backprop.mistake
def biases_averaged_twice(y: Array, right: Parameters) -> Parameters:
    """The gradients of your biases are n times too small. The errors are already divided by n,
    so sum them over the rows."""
    return right[0], right[1] / len(y), right[2], right[3] / len(y)


@backprop.mistake
def biases_not_averaged(y: Array, right: Parameters) -> Parameters:
    """The gradients of your biases are n times too large. They need the division by n too."""
    return right[0], right[1] * len(y), right[2], right[3] * len(y)


@backprop.mistake
def hidden_averaged_twice(y: Array, right: Parameters) -> Parameters:
    """The gradients of your hidden layer are n times too small. The output error already carries
    the division by n back with it."""
    return right[0] / len(y), right[1] / len(y), right[2], right[3]


@backprop.mistake
def hidden_bias_as_one_number(right: Parameters) -> Parameters:
    """You sum the hidden errors into one number. Each hidden unit has its own bias, so sum over
    the rows only."""
    return right[0], right[1].sum(), right[2], right[3]


@backprop.mistake
def weights_before_biases(right: Parameters) -> list[Any]:
    """You return both weights first and then both biases. The order is W1, b1, w2, b2."""
    return [right[0], right[2], right[1], right[3]]


@backprop.mistake
def output_layer_first(right: Parameters) -> list[Any]:
    """You return the output layer's gradients first. The order is W1, b1, w2, b2."""
    return [right[2], right[3], right[0], right[1]]


@backprop.mistake
def first_gradient_transposed(right: Parameters) -> Parameters:
    """Your gradient of W1 is h × k. It must have the shape of W1, k × h."""
    return right[0].T, right[1], right[2], right[3]


@backprop.mistake
@sealed
def slope_missing(X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Parameters:
    """You pass the error back without the slope of tanh, 1 − H². A saturated unit barely responds
    to its inputs, so it must get little of the error."""


@backprop.mistake
@sealed
def sigmoid_slope(X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Parameters:
    """You use H·(1 − H), the slope of the sigmoid, for the hidden units. The slope of tanh is 1 −
    H²."""


@backprop.mistake
@sealed
def tanh_applied_twice(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float
) -> Parameters:
    """You apply tanh to H again when you compute its slope. H has been through tanh already."""


@backprop.mistake
@sealed
def slope_from_sums(X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Parameters:
    """You square the weighted sums in the slope of tanh. The slope is 1 − H², with the units'
    outputs."""


@backprop.mistake
@sealed
def slope_not_squared(X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float) -> Parameters:
    """You use 1 − H as the slope of tanh. It is 1 − H²."""


@backprop.mistake
@sealed
def outgoing_weights_missing(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float
) -> Parameters:
    """Your hidden errors leave out w2. A unit is to blame in proportion to its outgoing weight."""


@backprop.mistake
@sealed
def extra_sigmoid_slope(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float
) -> Parameters:
    """You multiply the output error by p·(1 − p). With the log loss that slope cancels, and the
    error is just p − y."""


@backprop.mistake
@sealed
def squared_error_loss(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float
) -> Parameters:
    """Your gradients are those of the mean squared error. The loss is the log loss, whose output
    error is just p − y."""


@task(
    inputs=network,
    edges=[*EDGES, no_steps, overshoot, steep],
    **SIZES,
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
    X: Array,
    y: Array,
    W1: Array,
    b1: Array,
    w2: Array,
    b2: float,
    learning_rate: float,
    steps: int,
    *,
    overshoots: bool,
) -> Parameters:
    """The parameters after the steps of descent."""


@train_network.mistake
@sealed
def uphill(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You add the gradients, so the loss climbs. Descent subtracts them."""


@train_network.mistake
@sealed
def one_step_more(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You take one step too many."""


@train_network.mistake
@sealed
def one_step_fewer(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You take one step too few."""


@train_network.mistake
@sealed
def single_step(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """Only one step takes effect, as when the return is inside the loop or every step starts from
    the first parameters again."""


@train_network.mistake
@sealed
def stale_gradients(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You compute the gradients once and reuse them. They change as the parameters move, so each
    step needs new ones."""


@train_network.mistake
@sealed
def steps_on_summed_loss(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """Your steps are n times too long: they follow the gradient of the summed loss, not of the
    mean."""


@train_network.mistake
@sealed
def rate_ignored(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You subtract the whole gradient. The learning rate sets the length of the step."""


@train_network.mistake
@sealed
def biases_frozen(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """Your biases never move. They are parameters too, each with its gradient."""


@train_network.mistake
@sealed
def output_bias_frozen(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """Your b2 never moves. It is a number, so it does not change in place as an array does: keep
    its new value."""


@train_network.mistake
@sealed
def hidden_bias_frozen(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """Your b1 never moves. It is a parameter too, with its own gradient."""


@train_network.mistake
@sealed
def hidden_layer_frozen(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You train only the output layer, so the network never learns its own features."""


@train_network.mistake
@sealed
def output_weights_moved_first(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You move w2 before you pass the error back through it. All four gradients must come from the
    same parameters."""


@train_network.mistake
@sealed
def moved_one_by_one(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You compute the gradients again after moving each parameter. One step uses four gradients
    from the same parameters."""


@train_network.mistake
@sealed
def moved_from_the_output(
    X: Array, y: Array, W1: Array, b1: Array, w2: Array, b2: float, learning_rate: float, steps: int
) -> Parameters:
    """You work back from the output, and compute the gradients again after moving each parameter.
    One step uses four gradients from the same parameters."""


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
