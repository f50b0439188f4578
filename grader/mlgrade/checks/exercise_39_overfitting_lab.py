"""Checks of the overfitting lab. Whatever comes close to an answer is sealed."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Fixed, Inputs, Numbers, Rng, assume, sealed, task

from ._data import values, width
from ._labs import WORDS, ordered_like


def curve(rng: Rng, n: int, depths: Sequence[Any], labels: Sequence[Any] = (0, 1)) -> Inputs:
    X = rng.normal(size=(n + n * 2 // 3 + 1, 3))
    X[:n, 2] = ordered_like(X[:n, 0], X[:n, 2])
    level = rng.normal(X[:, 0] + X[:, 1], 0.7)
    y = np.array(labels)[np.digitize(level, [0.3, 1.3][: len(labels) - 1])]
    assume(len(set(y[:n])) == len(labels))
    X = X.round(3)
    return {"X": X[:n], "y": y[:n], "X_val": X[n:], "y_val": y[n:], "depths": list(depths)}


def unsorted(rng: Rng, n: int) -> Inputs:
    """the depths are not in order, one is repeated, and the features are integers"""
    case = curve(rng, n, [4, 1, 1], (7, -2))
    return case | {name: (100 * case[name]).astype(int) for name in ("X", "X_val")}


def unseen(rng: Rng, n: int) -> Inputs:
    """the labels are strings, and one of them is in no training row"""
    case = curve(rng, n, [2, None], WORDS)
    return case | {"y_val": np.append("absent", case["y_val"][1:])}


def conflicting(rng: Rng, n: int) -> Inputs:
    """equal rows have different labels, and a depth is None"""
    case = curve(rng, n, [None])
    return case | {"X": case["X"][[0, *range(n)]], "y": np.r_[1 - case["y"][0], case["y"]]}


def deep(rng: Rng, n: int) -> Inputs:
    """a depth is None, and the full tree is very deep"""
    lengths = np.arange(1, n + 1 + rng.integers(3))
    y = np.repeat(lengths % 2, lengths)
    X = np.arange(len(y))[:, None] * 4
    return {"X": X, "y": y, "X_val": X[::5] + 5, "y_val": y[::5], "depths": [None]}


@task(
    inputs=[
        Cases(curve, 8, depths=[1, 2]),
        Cases(curve, depths=[1, 3, 8, 9], shows="tree_seed entropy_trees"),
    ],
    sizes=[30],
    edges=[Cases(unsorted, 30, shows="depths_sorted"), unseen, conflicting, Cases(deep, 22)],
    edge_sizes=[20],
    hints=[
        "Each depth gets a tree of its own, and each tree gets two scores.",
        "A tree learns from the training rows alone. The validation rows only measure it.",
        "Go through the depths as given. Fit a tree of that depth with the seed 0, and add its "
        "accuracy on the training rows to one list and on the validation rows to another.",
    ],
)
@sealed
def depth_curve(X: Array, y: Array, X_val: Array, y_val: Array, depths: list[Any]) -> Any:
    """Both accuracies at each depth."""


@depth_curve.picture
def curves(ax: Any, answer: Any, depths: list[Any]) -> None:
    train, validation = answer
    ax.plot(train, "o-", label="training rows")
    ax.plot(validation, "s--", label="validation rows")
    ax.set_xticks(range(len(depths)), map(str, depths))
    ax.set(xlabel="depth of the tree", ylabel="accuracy")
    ax.legend()


@depth_curve.mistake
def curves_swapped(right: Any) -> Any:
    """You return the validation accuracies first. The training accuracies should lead."""
    return right[::-1]


@depth_curve.mistake
def error_rates(right: Any) -> Any:
    """You return the shares of wrong predictions. Accuracy is the share of right ones."""
    return 1 - np.array(right)


@depth_curve.mistake
def pair_per_depth(right: Any) -> Any:
    """You return a pair for each depth. Return two sequences instead, one for each curve."""
    return np.transpose(right)


def ensemble(rng: Rng, n: int) -> Inputs:
    return {"predictions": values(rng, n, width(rng, n)).T, "truth": values(rng, n)}


@task(
    inputs=ensemble,
    sizes=(3, 3, 4, 5, 8, 25, 100),
    vary={"predictions": Numbers("models rows", tiny=1e-3, far=True), "truth": Numbers("rows")},
    vary_sizes=[7],
    longest={"models": 120},
    formula=r"\mathrm{bias}^2 = \frac{1}{m} \sum_i (\bar{p}_i - t_i)^2, \qquad "
    r"\mathrm{variance} = \frac{1}{m} \sum_i \frac{1}{M} \sum_j (p_{ji} - \bar{p}_i)^2",
    hints=[
        "Bias is about the average model. Variance is about how the models scatter around it.",
        "Both are first found for each row, across the models: down the columns of the table.",
        "Average the models for each row. Square that average's distance from the truth, and find "
        "the population variance of the models around it. Then average each over the rows.",
    ],
)
@sealed
def bias_variance(predictions: Array, truth: Array) -> Any:
    """The two parts of the mean squared error."""


@bias_variance.mistake
def total_error_as_bias(right: Any) -> Any:
    """You square each model's error and then average. That is the whole error, variance included.
    Bias is the error of the average model."""
    return sum(right), right[1]


@bias_variance.mistake
def bias_averaged_before_squaring(predictions: Array, truth: Array, right: Any) -> Any:
    """You average the bias over the rows and then square it, so rows that are predicted too high
    cancel those that are too low."""
    return (predictions.mean() - truth.mean()) ** 2, right[1]


@bias_variance.mistake(minor=True)
def sample_variance(predictions: Array, right: Any) -> Any:
    """Your variance divides by M − 1. Only with M do the two parts add up to the mean squared
    error."""
    return right[0], right[1] * len(predictions) / (len(predictions) - 1)


@bias_variance.mistake
def variance_of_all_predictions(predictions: Array, right: Any) -> Any:
    """You take one variance of the whole table, which includes how the rows differ. Only the
    models' disagreement on the same row counts."""
    return right[0], predictions.var()


def sparse(rng: Rng, n: int, columns: int = 6, strength: float = 0, unit: float = 1) -> Inputs:
    Z = rng.normal(size=(n, columns)) + 0.4 * rng.normal(size=(n, 1))
    w = rng.permutation(0.6 ** np.arange(columns)) * rng.choice([-5, 5], columns)
    X = (Z + rng.uniform(-1, 1, columns)) * rng.choice([0.5, 1, 3], columns)
    y = Z @ w + rng.normal(9, 1, n)
    lam = float(f"{n * (strength or 2 ** rng.uniform(-0.5, 2.5)):.2g}")
    return {"X": X.round(2), "y": y.round(2) * unit, "lam": lam * unit}


def whole(rng: Rng, n: int) -> Inputs:
    """X and y hold integers"""
    case = sparse(rng, n)
    return case | {name: (2 * case[name]).astype(int) for name in ("X", "y")}


def lopsided(rng: Rng, n: int) -> Inputs:
    """one weight is millions of times smaller than another"""
    X = 8.0 * rng.permutation([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])
    return {"X": X, "y": X @ rng.permutation([400, 2e-4, 0]), "lam": 0.05}


def helper(rng: Rng, n: int) -> Inputs:
    """a column is useless alone, but cancels the noise in another"""
    _, signal, noise, other = np.linalg.qr(np.c_[np.ones(n), rng.normal(size=(n, 3))]).Q.T * n**0.5
    X = rng.permutation([signal + noise, noise, other]).T
    return {"X": X.round(2), "y": (9 + 4 * signal).round(2), "lam": n / 2}


def constant(rng: Rng, n: int) -> Inputs:
    """the first column is 1 in every row"""
    case = sparse(rng, n, columns=3)
    return case | {"X": np.insert(case["X"], 0, 1, axis=1)}


@task(
    inputs=[
        Cases(sparse, 6, columns=3, shows="positive_weights_only"),
        Cases(
            sparse, shows="twice_the_penalty half_the_penalty features_standardized no_intercept"
        ),
    ],
    sizes=[30],
    edges=[
        Cases(sparse, strength=500, when="the penalty is so strong that no column is kept"),
        Cases(sparse, strength=0.03, shows="lam_as_alpha", when="the penalty is weak"),
        Cases(sparse, unit=2**-14, shows="small_weights_dropped", when="the weights are small"),
        whole,
        lopsided,
        helper,
        constant,
    ],
    edge_sizes=[25],
    vary={"X": Fixed(), "y": Fixed("rows")},
    vary_sizes=[12],
    skip=["one_row", "two_rows", "two_columns", "repeated_columns", "wide"],
    formula=r"\frac{1}{n} \left( \mathrm{SSE} + \lambda \sum_{j \geq 1} |w_j| \right), \qquad "
    r"\alpha = \frac{\lambda}{2n}",
    hints=[
        "Lasso sets the weights of the features that it drops to exactly 0.",
        "The library halves the mean squared error and keeps its penalty outside the 1/n, so its "
        "alpha is not our lam. Make the two losses proportional to find it.",
        "Convert lam, fit the Lasso with an intercept on X as it is, and return the positions of "
        "the weights that are not 0, whatever their sign or size.",
    ],
)
@sealed
def lasso_selection(X: Array, y: Array, lam: float) -> Any:
    """The columns with a weight, none of them near the verge."""


@lasso_selection.mistake
def mask_for_indices(X: Array, right: Array) -> Any:
    """You return a yes or no for every column. Return the indices of those that are kept."""
    return np.isin(range(X.shape[1]), right)


@lasso_selection.mistake
def counted_from_intercept(right: Array) -> Any:
    """Your indices are one too high, like positions in w. Index 0 is the first column of X."""
    return right + 1


def imbalanced(
    rng: Rng, n: int, labels: Sequence[Any] = (0, 1), new: int = 30, cuts: Any = (0.8, 0.92)
) -> Inputs:
    classes = rng.permutation(np.digitize(np.arange(n) / n, cuts[: len(labels) - 1]))
    centers, scales = rng.normal(0, 1, (len(labels), 2)), rng.permutation([0.2, 1.5])
    X = rng.normal(centers[classes]) * scales
    X_new = rng.normal(centers.mean(axis=0), 1.3, (new, 2)) * scales
    return {"X": X.round(2), "y": np.array(labels)[classes], "X_new": X_new.round(2)}


LONE = "a class has a single row among hundreds"


def rare_first(rng: Rng, n: int) -> Inputs:
    """the inputs are integers, and the rare class has the smaller label"""
    case = imbalanced(rng, n, (7, -2))
    return case | {name: (case[name] * 5).astype(int) for name in ("X", "X_new")}


@task(
    inputs=[
        Cases(imbalanced, 10, new=5, shows="unweighted"),
        Cases(
            imbalanced,
            shows="no_penalty weights_by_ratio threshold_moved weights_relative_to_majority",
        ),
    ],
    sizes=[50],
    edges=[
        Cases(
            imbalanced,
            labels=WORDS,
            shows="weights_for_two_classes",
            when="there are three classes with names",
        ),
        Cases(rare_first, shows="unweighted"),
        Cases(imbalanced, cuts=[0.54], shows="unweighted", when="the classes are nearly even"),
        Cases(imbalanced, 500, labels=(0, 1, 2), new=50, cuts=(0.6, 0.997), when=LONE),
        Cases(imbalanced, labels=(1, 0), new=1, when="there is a single new row"),
    ],
    edge_sizes=[50],
    vary={"X": Fixed(), "y": Fixed("rows")},
    vary_sizes=(20, 50),
    only=["repeated_rows"],
    formula=r"\mathrm{weight}_c = \frac{n}{\mathrm{classes} \cdot n_c}",
    hints=[
        "With balanced weights, each class counts as much in the loss as any other.",
        "The library's logistic regression has a setting that computes those weights for you.",
        "Build the model with balanced class weights and nothing else changed, fit it on X as it "
        "is, and predict the labels of the new rows.",
    ],
)
@sealed
def balanced_predict(X: Array, y: Array, X_new: Array) -> Any:
    """The labels of rows that are clear of the boundary."""


@balanced_predict.mistake
def positions_for_labels(y: Array, right: Array) -> Any:
    """You return the positions of the classes, 0, 1 and so on, and not their labels."""
    return np.searchsorted(np.unique(y), right)
