"""Checks of naive Bayes, against SciPy's contingency tables and scikit-learn's CategoricalNB."""

from typing import Any

import numpy as np

from mlgrade import Array, Cases, Fixed, Inputs, Labels, Parameter, Rng, lazy, task

from ._bayes import add_score_mistakes, appearance, classes, clear_of_limits, proba
from ._data import HAND_SIZE

bayes = lazy("sklearn.naive_bayes")
contingency = lazy("scipy.stats.contingency")
sparse = lazy("scipy.sparse")

ALPHA = Parameter(1e-12, 2, 1000.5)


def shares(amounts: Array) -> Array:
    return proba(np.log(amounts))


def class_sizes(y: Array) -> Array:
    return contingency.crosstab(y).count


def column(rng: Rng, n: int, size: int = 0) -> Inputs:
    y, size = classes(rng, n), size or (3 if n <= HAND_SIZE else int(rng.integers(2, 6)))
    attribute = rng.permutation(np.r_[np.arange(size), rng.integers(size, size=n - size)])
    alpha = 1.0 if n == 3 else float(rng.choice([0.1, 0.25, 0.5, 1.5, 2.5]))
    return {"attribute": attribute, "y": y, "n_values": size, "alpha": alpha}


@task(
    inputs=[column, Cases(column, 3, 7, shows="order_of_appearance order_of_frequency")],
    vary={"y": Labels()},
    vary_sizes=(3, 7, 31, 40),
    longest={"rows": 2400},
    formula=r"P(c) = \frac{n_c}{n}",
    hints=[
        "Before any attribute is known, a class is as probable as it is common.",
        "np.unique sorts the distinct labels, whatever they are, and can count them too.",
        "Count the rows of each sorted label, and divide the counts by the number of rows.",
    ],
)
def class_priors(y: Array) -> Array:
    return shares(class_sizes(y))


@class_priors.mistake
def counts_not_fractions(y: Array) -> Array:
    """You return how many rows each class has. A prior is the fraction of all the rows."""
    return class_sizes(y)


@class_priors.mistake
def smoothed_priors(y: Array) -> Array:
    """You add 1 to the count of each class. Only the likelihoods are smoothed: every class in y
    has at least one row."""
    return shares(class_sizes(y) + 1)


@class_priors.mistake
def order_of_appearance(y: Array, right: Array) -> Array:
    """Your classes come in the order in which they first occur. They must follow the sorted
    labels, so that all the per-class results line up."""
    return right[appearance(y)]


@class_priors.mistake
def order_of_frequency(right: Array) -> Array:
    """Your classes come commonest first, as value_counts gives them. They must follow the sorted
    labels, so that all the per-class results line up."""
    return np.sort(right)[::-1]


@class_priors.mistake
def sorted_as_text(y: Array, right: Array) -> Array:
    """You sort integer labels as text, which puts 11 before 2. Sort them as they are."""
    return right[np.argsort(np.unique(y).astype(str))]


def absent_values(rng: Rng, n: int, step: int, start: int) -> Inputs:
    """some values never occur"""
    case = column(rng, n)
    attribute = start + step * case["attribute"]
    return case | {"attribute": attribute, "n_values": int(attribute.max()) + 2 - start}


def table(attribute: Array, y: Array, n_values: int) -> Array:
    return contingency.crosstab(y, attribute, levels=(None, range(n_values))).count


@task(
    inputs=column,
    edges=[
        *(Cases(absent_values, 3, 8, step=a, start=b) for a, b in ((1, 0), (1, 1), (2, 0))),
        Cases(column, 3, 8, size=1, when="the attribute has a single value"),
        Cases(column, 300, size=270, when="the attribute has many values"),
    ],
    vary={"attribute": Fixed(), "y": Labels(), "alpha": ALPHA},
    longest={"rows": 2400},
    formula=r"P(v \mid c) = \frac{n_{cv} + \alpha}{n_c + \alpha \cdot n_{\mathrm{values}}}",
    hints=[
        "Pretend that every class has alpha extra rows of each value, even of unseen values.",
        "The table has a row per sorted label and exactly n_values columns. Each of its rows "
        "gains alpha once per column, so its total grows by alpha · n_values.",
        "For each class, count its rows with each value, add alpha to every count, and divide "
        "by the total of those smoothed counts.",
    ],
)
def laplace_likelihoods(attribute: Array, y: Array, n_values: int, alpha: float) -> Array:
    return shares(table(attribute, y, n_values) + alpha)


def with_denominator(right: Array, y: Array, alpha: float, extra: Any) -> Array:
    """Return the table with `extra` added to the class sizes, in place of alpha · n_values."""
    sizes = class_sizes(y)[:, None]
    return right * (sizes + alpha * right.shape[1]) / (sizes + extra)


@laplace_likelihoods.mistake
def not_smoothed(attribute: Array, y: Array, n_values: int) -> Array:
    """You return the plain fractions. A value that a class has never shown then gets 0, which
    wipes out the whole product: add alpha to every count."""
    return laplace_likelihoods(attribute, y, n_values, 0)


@laplace_likelihoods.mistake
def always_add_one(attribute: Array, y: Array, n_values: int) -> Array:
    """You add 1 to each count, whatever alpha is. Alpha sets the strength of the smoothing."""
    return laplace_likelihoods(attribute, y, n_values, 1)


@laplace_likelihoods.mistake
def smoothed_counts_truncated(attribute: Array, y: Array, alpha: float, right: Array) -> Array:
    """Your smoothed counts lose their fractions, as they do in an array of integers, so a row sums
    to less than 1."""
    return right * (1 - alpha % 1 / (table(attribute, y, right.shape[1]) + alpha))


@laplace_likelihoods.mistake
def denominator_not_smoothed(y: Array, alpha: float, right: Array) -> Array:
    """You add alpha to the counts but not to the class's total, so a row sums to more than 1."""
    return with_denominator(right, y, alpha, 0)


@laplace_likelihoods.mistake
def alpha_added_once(y: Array, alpha: float, right: Array) -> Array:
    """Your denominator grows by alpha only once. Every one of the n_values counts gains alpha,
    and the total must gain all of that."""
    return with_denominator(right, y, alpha, alpha)


@laplace_likelihoods.mistake
def denominator_without_alpha(y: Array, n_values: int, alpha: float, right: Array) -> Array:
    """Your denominator grows by n_values, which is right only for an alpha of 1. It must grow by
    alpha for each value."""
    return with_denominator(right, y, alpha, n_values)


@laplace_likelihoods.mistake
def alpha_per_class(y: Array, alpha: float, right: Array) -> Array:
    """Your denominator gains alpha once per class. It must gain it once per value of the
    attribute, since those are the counts that it totals."""
    return with_denominator(right, y, alpha, alpha * len(right))


@laplace_likelihoods.mistake
def alpha_per_seen_value(attribute: Array, y: Array, alpha: float, right: Array) -> Array:
    """Your denominator counts only the values that occur. All n_values of them gain alpha: the
    unseen ones are the very reason for smoothing."""
    return with_denominator(right, y, alpha, alpha * len(set(attribute)))


@laplace_likelihoods.mistake
def divided_by_all_rows(y: Array, n_values: int, alpha: float, right: Array) -> Array:
    """You divide by the number of all rows. The probability is conditional on the class, so only
    that class's rows count."""
    return with_denominator(right, y, alpha, len(y) - class_sizes(y)[:, None] + alpha * n_values)


@class_priors.mistake
@laplace_likelihoods.mistake(raises=(IndexError, TypeError, ValueError, MemoryError))
def labels_as_positions(y: Array, right: Array) -> Array:
    """You use the labels as positions, which works only for 0, 1, 2, ... Labels may have gaps, be
    negative or be strings: there is one entry per distinct label."""
    if y.dtype.kind == "U" or y.min() < 0 or y.max() > 10**9:
        raise IndexError
    placed = np.full((y.max() + 1, *right.shape[1:]), 1 / right.shape[1] if right.ndim > 1 else 0.0)
    placed[np.unique(y)] = right
    return placed


def training(rng: Rng, n: int) -> Inputs:
    k, m = (2, 3) if n <= HAND_SIZE else (int(rng.integers(3, 6)), 7)
    n_values = rng.permutation(2 + np.arange(k) % 3)
    X = np.column_stack([rng.permutation(np.arange(n) % size) for size in n_values])
    X_new = rng.integers(n_values, size=(m, k))
    return column(rng, n) | {"X": X, "X_new": X_new, "n_values": n_values}


def unseen(rng: Rng, n: int, step: int) -> Inputs:
    """a new row holds a value that no training row has"""
    case = training(rng, n)
    case["X"] *= step
    case["n_values"] = case["X"].max(axis=0) + 3
    case["X_new"][0] = 1 if step > 1 else case["n_values"] - 1
    return case


def outweighed(rng: Rng, n: int) -> Inputs:
    """alpha is tiny, and many columns speak for a class that never had the first one's value"""
    # That class stays improbable, so the last digits of its tiny likelihood do not count.
    X = np.c_[np.arange(n) < 4, np.tile(np.arange(n)[:, None] > 2, 10)] * 1
    y, X_new = (np.arange(n) < 4) * 1, np.ones((1, 11), int)
    return {"X": X, "y": y, "X_new": X_new, "n_values": np.full(11, 2), "alpha": 1e-12}


def wide(rng: Rng, n: int, k: int, alpha: float, m: int = 3) -> Inputs:
    """there are so many columns that the product of the likelihoods underflows"""
    X, y = rng.integers(3, size=(n, k)), classes(rng, n)
    X_new = np.array([np.full(k, 3), X[0], rng.integers(4, size=k)][:m])
    return {"X": X, "y": y, "X_new": X_new, "n_values": np.full(k, 4), "alpha": alpha}


def with_scores(X: Array, y: Array, X_new: Array, n_values: Array, alpha: float) -> Inputs:
    model = bayes.CategoricalNB(alpha=alpha, min_categories=n_values)
    scores = model.fit(X, np.unique(y, return_inverse=True)[1]).predict_joint_log_proba(X_new)
    clear_of_limits(scores)
    return {"scores": scores, "priors": class_priors(y)}


@task(
    inputs=training,
    sizes=(3, 4, 5, 7, 16, 45, 200),
    edges=[
        *(Cases(unseen, 3, 8, step=step) for step in (1, 2)),
        Cases(outweighed, 8),
        Cases(wide, 3, k=120, alpha=1e-12, m=1),
        Cases(wide, 3, k=120, alpha=1e-12, shows="shifted_by_mean"),
        Cases(wide, 6, k=2000, alpha=30.0),  # a close call
    ],
    vary={
        "X": Fixed("rows columns"),
        "y": Labels("rows"),
        "X_new": Fixed("new columns"),
        "n_values": Fixed("columns"),
        "alpha": Parameter(1e-7, 2, 1000.5),
    },
    longest={"rows": 1100, "new": 300},
    prepare=with_scores,
    formula=r"\log s_c = \log P(c) + \sum_j \log P(x_j \mid c), \qquad "
    r"P(c \mid x) = \frac{s_c}{\sum_d s_d}",
    hints=[
        "Each column gives its own evidence about the class, and the prior counts once.",
        "Sums of logarithms do not underflow. Shifting all of a row's log scores by the same "
        "amount does not change its probabilities.",
        "Start from the log priors. For each column, make its table once and add the logarithms "
        "that the new rows select. Subtract each row's maximum, exponentiate, and rescale each "
        "row to sum to 1.",
    ],
)
def naive_bayes_proba(
    X: Array, y: Array, X_new: Array, n_values: Array, alpha: float, *, scores: Array
) -> Array:
    return proba(scores)


add_score_mistakes(naive_bayes_proba)


@naive_bayes_proba.mistake(minor=True)
def prior_smoothed(y: Array, alpha: float, priors: Array, scores: Array) -> Array:
    """You smooth the priors with alpha too. Only the likelihoods are smoothed."""
    return proba(scores + np.log(len(y) + alpha / priors))


@naive_bayes_proba.mistake
def alpha_ignored(X: Array, y: Array, X_new: Array, n_values: Array) -> Array:
    """You smooth by adding 1, whatever alpha is."""
    return proba(with_scores(X, y, X_new, n_values, 1)["scores"])


@naive_bayes_proba.mistake
def one_size_for_all_columns(y: Array, n_values: Array, alpha: float, scores: Array) -> Array:
    """You give every column as many values as the largest has. Each column's denominator uses its
    own entry of n_values."""
    totals = np.log(class_sizes(y)[:, None] + alpha * n_values)
    return proba(scores + totals.sum(axis=1) - len(n_values) * totals.max(axis=1))


def batch(rng: Rng, n: int, shape: tuple[int, int] = (2, 3), low: int = 0, high: int = 9) -> Inputs:
    """Return a table of counts from `low` to `high`, and new rows that hit every class."""
    y, attribute = rng.permutation(np.arange(n) % shape[0]), rng.integers(shape[1], size=n)
    attribute[y == 0] = attribute[0]
    return {"counts": rng.integers(low, high + 1, shape), "attribute": attribute, "y": y}


def partial_batch(rng: Rng, n: int, high: int = 8) -> Inputs:
    """a class and a value are missing from the new rows"""
    counts, attribute, y = batch(rng, n).values()
    counts = rng.integers(0, high + 1, np.add(counts.shape, 2))
    return {"counts": counts, "attribute": attribute + 1, "y": y + 1}


@task(
    inputs=[batch, Cases(batch, 9, 60, shape=(4, 3))],
    edges=[
        partial_batch,
        Cases(partial_batch, 4, high=0),
        Cases(batch, 4, 9, shape=(3, 3), high=0, when="the table is square and starts empty"),
        Cases(batch, 3, 600, low=10**10, high=2 * 10**10, when="the counts are large"),
        *(Cases(batch, 4, shape=s, when="the table is one cell wide") for s in ((1, 3), (3, 1))),
        Cases(batch, 60, shape=(12, 30), when="the table is large"),
    ],
    vary={"attribute": Fixed(), "y": Fixed(), "counts": Fixed("")},
    longest={"rows": 2400},
    formula=r"n'_{cv} = n_{cv} + |\{\, i : y_i = c,\ a_i = v \,\}|",
    hints=[
        "The old rows are not needed: the table already holds all that they taught.",
        "Two new rows may name the same cell, and both must count. Adding through arrays of "
        "indices counts such a cell only once.",
        "Copy the table, go through the pairs of class and value, and add 1 for each pair.",
    ],
)
def update_counts(counts: Array, attribute: Array, y: Array) -> Array:
    return counts + sparse.coo_array((np.ones_like(y), (y, attribute)), counts.shape).toarray()


@update_counts.mistake
def cell_raised_once(counts: Array, right: Array) -> Array:
    """A cell grows by 1 however many new rows name it. Adding through arrays of indices changes
    each cell only once."""
    return counts + (right > counts)


@update_counts.mistake
def old_counts_lost(counts: Array, right: Array) -> Array:
    """You return the counts of the new rows alone, so the model forgets all that it had learnt."""
    return right - counts


@update_counts.mistake
def classes_renumbered(counts: Array, attribute: Array, y: Array) -> Array:
    """You number the classes that occur in the new rows afresh, so counts land in the wrong row
    when a class is missing. Here y already holds row numbers."""
    return update_counts(counts, attribute, np.unique(y, return_inverse=True)[1])
