"""Checks of the overfitting lab. Whatever comes close to an answer is sealed."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, sealed, task

from ._data import integers, values, width
from ._labs import LABELS, ordered_like


def curve(rng: Rng, n: int, depths: list[Any], labels: Any = (0, 1), scale: int = 1) -> Inputs:
    X = rng.normal(size=(n + n * 2 // 3 + 1, 3))
    X[:n, 2] = ordered_like(X[:n, 0], X[:n, 2])
    level = rng.normal(X[:, 0] + X[:, 1], 0.7)
    y = np.array(labels)[np.digitize(level, [0.3, 1.3][: len(labels) - 1])]
    assume(len(set(y[:n])) == len(labels))
    X = X.round(3) if scale == 1 else (X * scale).astype(int)
    parts = {"X": X[:n], "y": y[:n], "X_val": X[n:], "y_val": y[n:]}
    return parts | {"depths": depths, "exposes": []}


def rising(rng: Rng, n: int) -> Inputs:
    exposes = {8: [], 25: ["tree_seed"], 50: ["entropy_trees"]}[n]
    return curve(rng, n, [1, 2] if n < 10 else [1, 2, 3, 5]) | {"exposes": exposes}


def unsorted(rng: Rng, n: int) -> Inputs:
    """the depths are not in order, one is repeated, and the features are integers"""
    return curve(rng, n, [4, 1, 2, 1], (7, -2), scale=100) | {"exposes": ["depths_sorted"]}


def unlimited(rng: Rng, n: int) -> Inputs:
    """a depth is None, and there are three classes with names"""
    return curve(rng, n, [2, None, 1], LABELS[0])


def deep(rng: Rng, n: int) -> Inputs:
    """the labels alternate, so that a full tree is very deep"""
    runs = 14 + rng.integers(3)
    lengths = np.arange(1, runs + 1)
    y = np.repeat(lengths % 2, lengths)
    X = np.arange(len(y))[:, None] * 4
    parts = {"X": X, "y": y, "X_val": X[::5] + 5, "y_val": y[::5]}
    return parts | {"depths": [None], "exposes": []}


@task(
    inputs=rising,
    sizes=(8, 25, 50),
    edges=[unsorted, unlimited, deep],
    edge_sizes=(30,),
    hints=[
        "Each depth gets a tree of its own, and each tree gets two scores.",
        "A tree learns from the training rows alone. The validation rows only measure it.",
        "Go through the depths as given. Fit a tree of that depth with the seed 0, and add its "
        "accuracy on the training rows to one list and on the validation rows to another.",
    ],
)
@sealed
def depth_curve(
    X: Array, y: Array, X_val: Array, y_val: Array, depths: list[Any], *, exposes: list[str]
) -> Any:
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


@depth_curve.mistake
def training_rows_twice(right: Any) -> Any:
    """Both your curves are scored on the training rows, so they cannot show overfitting."""
    return right[0], right[0]


@depth_curve.mistake
@sealed
def refitted_on_validation_rows(X_val: Array, y_val: Array, depths: list[Any], right: Any) -> Any:
    """You fit the tree again on the validation rows before scoring it there. They are then no
    longer new to it, and the curve never falls."""


@depth_curve.mistake
@sealed
def trained_on_both_parts(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """Your trees learn from the validation rows too, so those no longer show how they do on new
    rows."""


@depth_curve.mistake
@sealed
def depth_ignored(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """All your trees grow without limit: the depth never reaches them."""


@depth_curve.mistake
@sealed
def position_as_depth(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """You use the depths 1, 2, 3 and so on, and not those in the list."""


@depth_curve.mistake
@sealed
def depths_sorted(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """You sort the depths, so your accuracies no longer line up with the caller's list."""


@depth_curve.mistake
@sealed
def tree_seed(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """You seed the trees with 42, so they choose differently among equally good splits. The lab's
    seed is 0."""


@depth_curve.mistake
@sealed
def entropy_trees(X: Array, y: Array, X_val: Array, y_val: Array, depths: Any) -> Any:
    """Your trees split by entropy. The lab keeps the library's default, the Gini index."""


def ensemble(rng: Rng, n: int) -> Inputs:
    return {"predictions": values(rng, n, width(rng, n)).T, "truth": values(rng, n)}


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    return {"predictions": integers(rng, 3, n + 1), "truth": integers(rng, n + 1)}


def square(rng: Rng, n: int) -> Inputs:
    """there are as many models as rows"""
    return {"predictions": values(rng, n, n), "truth": values(rng, n)}


def one_model(rng: Rng, n: int) -> Inputs:
    """there is a single model"""
    return {"predictions": values(rng, n)[None], "truth": values(rng, n)}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    return {"predictions": values(rng, n, 1), "truth": values(rng, 1)}


def small(rng: Rng, n: int) -> Inputs:
    """the values are small"""
    return {name: array / 300 for name, array in ensemble(rng, n).items()}


@task(
    inputs=ensemble,
    sizes=(3, 3, 4, 5, 8, 25, 100),
    edges=[whole, square, one_model, one_row, small],
    edge_sizes=(3, 7),
    formula=r"\mathrm{bias}^2 = \frac{1}{m} \sum_i (\bar{p}_i - t_i)^2, \quad "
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


@bias_variance.mistake
def signed_bias(predictions: Array, truth: Array, right: Any) -> Any:
    """You never square the bias, so rows that are predicted too high cancel those too low."""
    return predictions.mean() - truth.mean(), right[1]


@bias_variance.mistake
@sealed
def absolute_bias(predictions: Array, truth: Array, right: Any) -> Any:
    """You average the size of the bias and not its square. Only the square adds up with the
    variance to the mean squared error."""


@bias_variance.mistake
def sample_variance(predictions: Array, right: Any) -> Any:
    """Your variance divides by M − 1. Only with M do the two parts add up to the mean squared
    error."""
    return right[0], right[1] * len(predictions) / (len(predictions) - 1)


@bias_variance.mistake
def variance_of_all_predictions(predictions: Array, right: Any) -> Any:
    """You take one variance of the whole table, which includes how the rows differ. Only the
    models' disagreement on the same row counts."""
    return right[0], predictions.var()


@bias_variance.mistake
@sealed
def variance_across_rows(predictions: Array, right: Any) -> Any:
    """You measure how each model varies from row to row. Variance here is how the models differ
    on the same row."""


@bias_variance.mistake
def variance_around_truth(right: Any) -> Any:
    """You measure the spread around the truth, which counts the bias again. Variance is the
    spread around the models' own average."""
    return right[0], sum(right)


@bias_variance.mistake
@sealed
def deviation_for_variance(predictions: Array, right: Any) -> Any:
    """You average the standard deviations of the rows. The variances are their squares."""


# By number of rows, what a case exposes. Two mistakes on one case must differ from each other too.
SELECTIONS = {
    6: [],
    12: ["lam_as_alpha", "positive_weights_only"],
    20: ["twice_the_penalty"],
    30: ["half_the_penalty"],
    45: ["features_standardized"],
    100: ["no_intercept"],
}


def sparse(rng: Rng, n: int, strength: float = 0) -> Inputs:
    k = 3 if n < 10 else 5 if n < 30 else 7
    Z = rng.normal(size=(n, k)) + 0.4 * rng.normal(size=(n, 1))
    y = Z @ (rng.permutation(0.6 ** np.arange(k)) * rng.choice([-5, 5], k)) + rng.normal(9, 1, n)
    X = (Z + rng.uniform(-1, 1, k)) * rng.choice([0.5, 1, 3], k)
    lam = float(f"{n * (strength or 2 ** rng.uniform(-0.5, 2.5)):.2g}")
    return {"X": X.round(2), "y": y.round(2), "lam": lam, "exposes": SELECTIONS.get(n, [])}


def none_kept(rng: Rng, n: int) -> Inputs:
    """the penalty is so strong that no column is kept"""
    return sparse(rng, n, strength=500)


def faint(rng: Rng, n: int) -> Inputs:
    """the penalty is weak"""
    return sparse(rng, n, 0.03) | {"exposes": ["lam_as_alpha", "penalty_not_divided_by_n"]}


def small_weights(rng: Rng, n: int) -> Inputs:
    """the weights that are kept are small"""
    case = sparse(rng, n)
    scaled = {"y": case["y"] / 2**14, "lam": case["lam"] / 2**14}
    return case | scaled | {"exposes": ["small_weights_dropped"]}


def whole_rows(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    case = sparse(rng, n)
    return case | {"X": (2 * case["X"]).astype(int), "y": case["y"].astype(int)}


def helper(rng: Rng, n: int) -> Inputs:
    """a column is useless alone, but cancels the noise in another"""
    _, signal, noise, other = np.linalg.qr(np.c_[np.ones(n), rng.normal(size=(n, 3))]).Q.T * n**0.5
    X = rng.permutation([signal + noise, noise, other]).T
    return {"X": X.round(2), "y": (9 + 4 * signal).round(2), "lam": n / 2, "exposes": []}


@task(
    inputs=sparse,
    sizes=list(SELECTIONS),
    edges=[none_kept, faint, small_weights, whole_rows, helper],
    edge_sizes=(25,),
    formula=r"\frac{1}{n} \left( \mathrm{SSE} + \lambda \sum_{j \geq 1} |w_j| \right), \quad "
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
def lasso_selection(X: Array, y: Array, lam: float, *, exposes: list[str]) -> Any:
    """The columns with a weight, none of them near the verge."""


@lasso_selection.mistake
def dropped_columns(X: Array, right: Array) -> Any:
    """You return the columns whose weight is 0. Those are the ones that the Lasso drops."""
    return np.setdiff1d(range(X.shape[1]), right)


@lasso_selection.mistake
def mask_for_indices(X: Array, right: Array) -> Any:
    """You return a yes or no for every column. Return the indices of those that are kept."""
    return np.isin(range(X.shape[1]), right)


@lasso_selection.mistake
def counted_from_intercept(right: Array) -> Any:
    """Your indices are one too high, like positions in w. Index 0 is the first column of X."""
    return right + 1


@lasso_selection.mistake
@sealed
def lam_as_alpha(X: Array, y: Array, lam: float) -> Any:
    """You use lam as the library's alpha, which puts the penalty outside the 1/n. In our loss it
    is inside, so yours is 2n times too strong."""


@lasso_selection.mistake
@sealed
def twice_the_penalty(X: Array, y: Array, lam: float) -> Any:
    """Your penalty is twice too strong. The library halves the squared errors, so lam must be
    halved as well as divided by n."""


@lasso_selection.mistake
@sealed
def half_the_penalty(X: Array, y: Array, lam: float) -> Any:
    """Your penalty is half as strong as it should be, so columns are kept that should go."""


@lasso_selection.mistake
@sealed
def penalty_not_divided_by_n(X: Array, y: Array, lam: float) -> Any:
    """Your penalty stands outside the 1/n, so it is n times too strong. In our loss it is
    inside."""


@lasso_selection.mistake
@sealed
def positive_weights_only(X: Array, y: Array, lam: float) -> Any:
    """You keep only the columns with a positive weight. A negative weight is in use too."""


@lasso_selection.mistake
@sealed
def small_weights_dropped(X: Array, y: Array, lam: float) -> Any:
    """You count small weights as 0. How large a weight is depends on the units, and Lasso needs
    no cut-off: what it drops is exactly 0."""


@lasso_selection.mistake
@sealed
def features_standardized(X: Array, y: Array, lam: float) -> Any:
    """You standardize first, which changes what each weight costs. Use X as it is."""


@lasso_selection.mistake
@sealed
def no_intercept(X: Array, y: Array, lam: float) -> Any:
    """Your model has no intercept, so columns are kept just to supply the level of y."""


# By number of rows, what a case exposes.
IMBALANCES = {
    10: ["unweighted"],
    24: ["weights_not_normalised"],
    40: ["standardized_first"],
    60: ["no_penalty"],
    90: ["threshold_moved"],
    120: ["weights_by_ratio"],
}


def imbalanced(rng: Rng, n: int, labels: Any = (0, 1)) -> Inputs:
    classes = rng.permutation(np.digitize(range(n), [0.8 * n, 0.92 * n][: len(labels) - 1]))
    centers, scales = rng.normal(0, 1, (len(labels), 2)), rng.permutation([0.2, 1.5])
    X = rng.normal(centers[classes]) * scales
    X_new = rng.normal(centers.mean(axis=0), 1.3, (min(n // 2, 30), 2)) * scales
    case = {"X": X.round(2), "y": np.array(labels)[classes], "X_new": X_new.round(2)}
    return case | {"exposes": IMBALANCES.get(n, ["unweighted"])}


def named(rng: Rng, n: int) -> Inputs:
    """there are three classes with names"""
    return imbalanced(rng, n, LABELS[0]) | {"exposes": ["unweighted", "weights_for_two_classes"]}


def rare_first(rng: Rng, n: int) -> Inputs:
    """the inputs are integers, and the rare class has the smaller label"""
    case = imbalanced(rng, n, (7, -2))
    return case | {name: (case[name] * 5).astype(int) for name in ("X", "X_new")}


def one_new_row(rng: Rng, n: int) -> Inputs:
    """there is a single new row"""
    case = imbalanced(rng, n, (1, 0))
    return case | {"X_new": case["X_new"][:1], "exposes": []}


@task(
    inputs=imbalanced,
    sizes=list(IMBALANCES),
    edges=[named, rare_first, one_new_row],
    edge_sizes=(50,),
    formula=r"\mathrm{weight}_c = \frac{n}{\mathrm{classes} \cdot n_c}",
    hints=[
        "With balanced weights, each class counts as much in the loss as any other.",
        "The library's logistic regression has a setting that computes those weights for you.",
        "Build the model with balanced class weights and nothing else changed, fit it on X as it "
        "is, and predict the labels of the new rows.",
    ],
)
@sealed
def balanced_predict(X: Array, y: Array, X_new: Array, *, exposes: list[str]) -> Any:
    """The labels of rows that are clear of the boundary."""


@balanced_predict.mistake
def positions_for_labels(y: Array, right: Array) -> Any:
    """You return the positions of the classes, 0, 1 and so on, and not their labels."""
    return np.searchsorted(np.unique(y), right)


@balanced_predict.mistake
@sealed
def unweighted(X: Array, y: Array, X_new: Array) -> Any:
    """Your model has no class weights, so it leans to the common class and misses the rare one."""


@balanced_predict.mistake
@sealed
def weights_not_normalised(X: Array, y: Array, X_new: Array) -> Any:
    """You weight each class by 1 over its count. The proportions are right, but the weights are
    so small that the penalty takes over. Over all the rows they should add up to n."""


@balanced_predict.mistake
@sealed
def weights_by_ratio(X: Array, y: Array, X_new: Array) -> Any:
    """You weight each class by n over its count, without dividing by the number of classes. The
    weights add up to more than n, which weakens the penalty."""


@balanced_predict.mistake
@sealed
def weights_by_frequency(X: Array, y: Array, X_new: Array) -> Any:
    """You weight each class by its share of the rows, which favours the common one even more."""


@balanced_predict.mistake
@sealed
def standardized_first(X: Array, y: Array, X_new: Array) -> Any:
    """You standardize first. The model is penalised, so that changes it: use X as it is."""


@balanced_predict.mistake
@sealed
def no_penalty(X: Array, y: Array, X_new: Array) -> Any:
    """Your model has next to no penalty. Keep the library's default."""


@balanced_predict.mistake
@sealed
def threshold_moved(X: Array, y: Array, X_new: Array) -> Any:
    """You fit without weights and move the threshold afterwards. That shifts the boundary, but
    weights in the loss can also turn it."""


@balanced_predict.mistake
@sealed
def probabilities_for_labels(X: Array, y: Array, X_new: Array) -> Any:
    """You return probabilities. The task asks for the label of the likeliest class."""


@balanced_predict.mistake
@sealed
def training_rows_predicted(X: Array, y: Array) -> Any:
    """You predict the training rows, and not those of X_new."""


@balanced_predict.mistake
@sealed
def weights_for_two_classes(X: Array, y: Array, X_new: Array) -> Any:
    """Your weights assume two classes. With more, they add up to more than n, which weakens the
    penalty. The number of classes belongs in the denominator."""
