"""Checks of naive Bayes, against SciPy's contingency tables and scikit-learn's CategoricalNB."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import HAND_SIZE, width
from ._labelled import NAMING_SIZES, appearance, classes, renamed

bayes = lazy("sklearn.naive_bayes")
contingency = lazy("scipy.stats.contingency")
sparse = lazy("scipy.sparse")
special = lazy("scipy.special")


def shares(amounts: Array) -> Array:
    return special.softmax(np.log(amounts), axis=-1)


def class_sizes(y: Array) -> Array:
    return contingency.crosstab(y).count


def labels(rng: Rng, n: int) -> Inputs:
    y = classes(rng, n)
    sizes = class_sizes(y)
    assume(n == 4 or (sizes != sizes[appearance(y)]).any())
    return {"y": y}


def named_labels(rng: Rng, n: int) -> Inputs:
    """the labels are strings, or integers other than 0, 1, 2, ..."""
    return {"y": renamed(labels(rng, n)["y"], n)}


def one_label(rng: Rng, n: int) -> Inputs:
    """there is only one class"""
    return {"y": np.zeros(n - 2, int)}


def rare_label(rng: Rng, n: int) -> Inputs:
    """one of many classes has a single row"""
    return {"y": rng.permutation(np.r_[np.arange(8 * n) % (n // 2 + 1), n // 2 + 1])}


@task(
    inputs=labels,
    edges=[named_labels, one_label, rare_label],
    edge_sizes=(*NAMING_SIZES, 31, 32),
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
def equal_priors(right: Array) -> Array:
    """You give every class the same prior. A common class should start ahead of a rare one."""
    return np.full(len(right), right.mean())


@class_priors.mistake
def divided_by_classes(y: Array, right: Array) -> Array:
    """You divide the counts by the number of classes. Only the number of rows makes them sum
    to 1."""
    return right * len(y) / len(right)


def by_label(y: Array, rows: Array, filler: float) -> Array:
    """Place each class's result at the position that its label names."""
    if y.dtype.kind == "U" or y.min() < 0:
        raise IndexError
    placed = np.full((y.max() + 1, *rows.shape[1:]), filler)
    placed[np.unique(y)] = rows
    return placed


@class_priors.mistake
def labels_as_positions(y: Array, right: Array) -> Array:
    """You use the labels as positions, which works only for 0, 1, 2, ... Labels may have gaps, be
    negative or be strings: there is one entry per distinct label."""
    return by_label(y, right, 0.0)


def smoothing(rng: Rng, n: int) -> float:
    return 1.0 if n == 3 else float(rng.choice([0.5, 1.5, 2.0] if n % 2 else [0.1, 0.25, 2.5]))


def column(rng: Rng, n: int) -> Inputs:
    y, size = labels(rng, n)["y"], 3 if n <= HAND_SIZE else int(rng.integers(2, 6))
    attribute = rng.permutation(np.r_[np.arange(size), rng.integers(size, size=n - size)])
    return {"attribute": attribute, "y": y, "n_values": size, "alpha": smoothing(rng, n)}


def absent_values(rng: Rng, n: int) -> Inputs:
    """some values never occur"""
    inputs = column(rng, n)
    attribute = inputs["attribute"] * (1 + n % 3) + (n > 4)
    return inputs | {"attribute": attribute, "n_values": int(attribute.max()) + 2 + n % 2}


def named_column(rng: Rng, n: int) -> Inputs:
    """the labels are strings, or integers other than 0, 1, 2, ..."""
    inputs = column(rng, n)
    return inputs | {"y": renamed(inputs["y"], n)}


def one_class_column(rng: Rng, n: int) -> Inputs:
    """there is only one class, or only one value"""
    alone = {"y": np.zeros(n, int)} if n != 8 else {"attribute": np.zeros(n, int), "n_values": 1}
    return column(rng, n) | alone


def odd_alpha(rng: Rng, n: int) -> Inputs:
    """alpha is an integer, or is tiny"""
    return column(rng, n) | {"alpha": n if n % 3 else 1e-6}


def table(attribute: Array, y: Array, n_values: int) -> Array:
    return contingency.crosstab(y, attribute, levels=(None, range(n_values))).count


@task(
    inputs=column,
    edges=[absent_values, named_column, one_class_column, odd_alpha],
    edge_sizes=NAMING_SIZES,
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
def alpha_truncated(attribute: Array, y: Array, n_values: int, alpha: float) -> Array:
    """Alpha loses its fraction, as it does when it is stored in an array of integers. The
    smoothed counts need floats."""
    return laplace_likelihoods(attribute, y, n_values, int(alpha))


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


@laplace_likelihoods.mistake
def normalized_per_value(attribute: Array, y: Array, n_values: int, alpha: float) -> Array:
    """Your columns sum to 1, which gives the probability of a class given a value. A likelihood
    is the other way round: each class's row sums to 1."""
    return shares(table(attribute, y, n_values).T + alpha).T


@laplace_likelihoods.mistake
def absent_values_dropped(attribute: Array, y: Array, alpha: float) -> Array:
    """Your table has columns only for the values that occur. A new row may hold any of the
    n_values values, so each needs its column."""
    seen, codes = np.unique(attribute, return_inverse=True)
    return laplace_likelihoods(codes, y, len(seen), alpha)


@laplace_likelihoods.mistake
def absent_columns_missing(attribute: Array, right: Array) -> Array:
    """Your numbers are right, but the values that never occur have no column. A new row may hold
    any of the n_values values."""
    return right[:, np.unique(attribute)]


@laplace_likelihoods.mistake
def width_from_largest_value(attribute: Array, y: Array, alpha: float) -> Array:
    """Your table ends at the largest value that occurs. A new row may hold a larger one: the
    width is n_values."""
    return laplace_likelihoods(attribute, y, attribute.max() + 1, alpha)


@laplace_likelihoods.mistake
def repeats_counted_once(attribute: Array, y: Array, n_values: int, alpha: float) -> Array:
    """No count of yours goes above 1. Adding through arrays of indices changes each cell only
    once, however often it is named."""
    return shares(np.sign(table(attribute, y, n_values)) + alpha)


@laplace_likelihoods.mistake
def rows_by_appearance(y: Array, right: Array) -> Array:
    """Your classes come in the order in which they first occur, not that of the sorted labels."""
    return right[appearance(y)]


@laplace_likelihoods.mistake
def labels_as_rows(y: Array, n_values: int, right: Array) -> Array:
    """You use the labels as row numbers, which works only for 0, 1, 2, ... Labels may have gaps,
    be negative or be strings: there is one row per distinct label."""
    return by_label(y, right, 1 / n_values)


def log_scores(X: Array, y: Array, X_new: Array, n_values: Array, alpha: float) -> Array:
    model = bayes.CategoricalNB(alpha=alpha, min_categories=n_values)
    return model.fit(X, y).predict_joint_log_proba(X_new)


def scored(inputs: Inputs) -> Inputs:
    return inputs | {"scores": log_scores(**inputs)}


def categories(rng: Rng, n: int, k: int = 0) -> Inputs:
    k = k or width(rng, n)
    n_values: Array = rng.permutation(2 + np.arange(k) % (2 if n <= HAND_SIZE else 3))
    X = np.column_stack([rng.permutation(np.arange(n) % size) for size in n_values])
    X_new = rng.integers(n_values, size=(3 if n <= HAND_SIZE else 7, k))
    y, alpha = labels(rng, n)["y"], smoothing(rng, n)
    return {"X": X, "y": y, "X_new": X_new, "n_values": n_values, "alpha": alpha}


def training(rng: Rng, n: int) -> Inputs:
    return scored(categories(rng, n))


def unseen(rng: Rng, n: int) -> Inputs:
    """a new row holds a value that no training row has"""
    inputs = categories(rng, n)
    inputs["X"] *= 1 + n % 2
    inputs["n_values"] = inputs["X"].max(axis=0) + 3
    inputs["X_new"][0] = inputs["n_values"] - 1 - n % 2
    return scored(inputs | ({"alpha": 1e-12} if n == 8 else {}))


def named(rng: Rng, n: int) -> Inputs:
    """the labels are strings, or integers other than 0, 1, 2, ..."""
    inputs = categories(rng, n)
    return scored(inputs | {"y": renamed(inputs["y"], n)})


def narrow(rng: Rng, n: int) -> Inputs:
    """there is a single column, new row or class"""
    inputs: Inputs = categories(rng, n, k=1 if n < 8 else 2) | {"alpha": 2}
    if n == 4:
        return scored(inputs | {"y": np.zeros(n, int)})
    return scored(inputs | {"X_new": inputs["X_new"][:1]})


def wide(rng: Rng, n: int) -> Inputs:
    """there are so many columns that the product of the likelihoods underflows"""
    if n < 8:  # classes, and rows, that are far apart
        y, k, size, alpha = np.array([1, 0, 1]), 150, 5, 1e-9
    else:  # a close call between the classes
        y, k, size, alpha = np.array([1, 0, 1, 0, 2, 2]), 2000, 4, 30.0
    X = rng.integers(size - 1, size=(len(y), k))
    X_new = np.array([X[0], np.full(k, size - 1), rng.integers(size, size=k)])
    return scored({"X": X, "y": y, "X_new": X_new, "n_values": np.full(k, size), "alpha": alpha})


@task(
    inputs=training,
    edges=[unseen, named, narrow, wide],
    sizes=(3, 4, 5, 7, 16, 45, 200),
    edge_sizes=(3, 4, 8),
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
    return special.softmax(scores, axis=1)


def with_priors(scores: Array, y: Array, priors: Any) -> Array:
    return special.softmax(scores + np.log(priors / class_priors(y)), axis=1)


@naive_bayes_proba.mistake
def divided_by_prior(y: Array, scores: Array) -> Array:
    """You divide the likelihood by the prior, which favours the rare classes. Bayes' theorem
    multiplies the two, so their logarithms are added."""
    return with_priors(scores, y, 1 / class_priors(y))


@naive_bayes_proba.mistake
def prior_ignored(y: Array, scores: Array) -> Array:
    """You leave the prior out, as if all classes were equally common."""
    return with_priors(scores, y, 1)


@naive_bayes_proba.mistake
def prior_smoothed(y: Array, alpha: float, scores: Array) -> Array:
    """You smooth the priors with alpha too. Only the likelihoods are smoothed."""
    return with_priors(scores, y, class_sizes(y) + alpha)


@naive_bayes_proba.mistake
def prior_per_column(y: Array, n_values: Array, scores: Array) -> Array:
    """You multiply by the prior once per column, so it soon outweighs the data. It counts once."""
    return special.softmax(scores + (len(n_values) - 1) * np.log(class_priors(y)), axis=1)


@naive_bayes_proba.mistake
def prior_without_logarithm(y: Array, scores: Array) -> Array:
    """You add the prior itself to the log likelihoods. It needs its logarithm too."""
    return with_priors(scores, y, np.exp(class_priors(y)))


@naive_bayes_proba.mistake
def not_normalized(scores: Array) -> Array:
    """You return prior times likelihood. Each row must still be divided by its total, so that the
    classes' probabilities sum to 1."""
    return np.exp(scores)


@naive_bayes_proba.mistake
def scaled_by_largest(right: Array) -> Array:
    """The best class of each row gets 1. After subtracting the maximum and exponentiating, each
    row must still be divided by its total."""
    return right / right.max(axis=1, keepdims=True)


@naive_bayes_proba.mistake
def logarithms_normalized(scores: Array) -> Array:
    """You rescale the log scores themselves, which gives the worst class the largest share. Turn
    them back into scores first."""
    return shares(-scores)


@naive_bayes_proba.mistake
def logarithms_returned(scores: Array) -> Array:
    """You return the log scores. They must be turned back into probabilities that sum to 1."""
    return scores


@naive_bayes_proba.mistake
def product_underflows(scores: Array, right: Array) -> Array:
    """With many columns every class's score underflows to 0, and you divide 0 by 0. Add
    logarithms, and subtract each row's largest log score before you exponentiate."""
    if scores.max(axis=1).min() < -745:
        raise ZeroDivisionError
    return right


@naive_bayes_proba.mistake
def one_maximum_for_all_rows(scores: Array, right: Array) -> Array:
    """Your shift of the log scores still lets an unusual row underflow or overflow. Each row needs
    its own largest log score subtracted, not its mean or one amount for all rows."""
    if np.ptp(scores.max(axis=1)) > 745:
        raise ZeroDivisionError
    return right


@naive_bayes_proba.mistake
def underflow_hidden(scores: Array, right: Array) -> Array:
    """With many columns your scores underflow, and a guard against 0 / 0 then returns zeros or
    equal shares. One class is still the likeliest: logarithms keep that knowledge."""
    return np.where(scores.max(axis=1, keepdims=True) < -745, 0, right)


@underflow_hidden.judge
def flat_where_lost(answer: Any, right: Array) -> None:
    found, kept = numbers(answer, right.shape), right.any(axis=1)
    if np.ptp(found[~kept], axis=1).any() or not matches(right[kept], found[kept]):
        raise Wrong("It differs in another way.")


@naive_bayes_proba.mistake
def alpha_ignored(X: Array, y: Array, X_new: Array, n_values: Array) -> Array:
    """You smooth by adding 1, whatever alpha is."""
    return special.softmax(log_scores(X, y, X_new, n_values, 1), axis=1)


@naive_bayes_proba.mistake
def one_size_for_all_columns(y: Array, n_values: Array, alpha: float, scores: Array) -> Array:
    """You give every column as many values as the largest has. Each column's denominator uses its
    own entry of n_values."""
    totals = np.log(class_sizes(y)[:, None] + alpha * n_values)
    return special.softmax(scores + totals.sum(axis=1) - len(n_values) * totals.max(axis=1), axis=1)


@naive_bayes_proba.mistake
def values_from_training(X: Array, X_new: Array, right: Array) -> Array:
    """Your tables cover only the values of the training rows, so a new value has no entry.
    n_values tells how many values each column can have."""
    if (X_new > X.max(axis=0)).any():
        raise IndexError
    return right


@naive_bayes_proba.mistake
def columns_by_appearance(y: Array, right: Array) -> Array:
    """Your classes come in the order in which they first occur, not that of the sorted labels."""
    return right[:, appearance(y)]


def batch(rng: Rng, n: int) -> Inputs:
    shape = (2, 3) if n <= HAND_SIZE else rng.integers(2, 6, 2)
    y, attribute = (rng.integers(size, size=n) for size in shape)
    y[-1], attribute[-1] = y[0], attribute[0]
    assume((y != attribute).any())
    return {"counts": rng.integers(0, 9, shape), "attribute": attribute, "y": y}


def partial_batch(rng: Rng, n: int) -> Inputs:
    """a class and a value are missing from the new rows"""
    counts, attribute, y = batch(rng, n).values()
    counts = rng.integers(0, 9, np.add(counts.shape, 2))
    return {"counts": counts, "attribute": attribute + 1, "y": y + 1}


def square_table(rng: Rng, n: int) -> Inputs:
    """the table is square and starts empty"""
    inputs = batch(rng, n)
    return inputs | {"counts": np.zeros((max(inputs["counts"].shape),) * 2, int)}


def large_counts(rng: Rng, n: int) -> Inputs:
    """the counts are large"""
    inputs = batch(rng, 10 * n if n > 20 else n)
    inputs["y"][2:], inputs["attribute"][2:] = 1, 0
    return inputs | {"counts": inputs["counts"] + 10**8 + 1}


def one_new_row(rng: Rng, n: int) -> Inputs:
    """there is a single new row"""
    counts, attribute, y = batch(rng, n).values()
    return {"counts": counts[: y[0] + 1].astype(float), "attribute": attribute[:1], "y": y[:1]}


@task(
    inputs=batch,
    edges=[partial_batch, square_table, large_counts, one_new_row],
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
def old_counts_overwritten(counts: Array, right: Array) -> Array:
    """The new counts replace the old ones in the cells that they hit. They must be added."""
    return np.where(right > counts, right - counts, counts)


@update_counts.mistake
def value_as_row(counts: Array, attribute: Array, y: Array) -> Array:
    """You use the value as the row and the class as the column. The table is classes × values."""
    return update_counts(counts, y, attribute)


@update_counts.mistake
def classes_renumbered(counts: Array, attribute: Array, y: Array) -> Array:
    """You number the classes that occur in the new rows afresh, so counts land in the wrong row
    when a class is missing. Here y already holds row numbers."""
    return update_counts(counts, attribute, np.unique(y, return_inverse=True)[1])


@update_counts.mistake
def counts_smoothed(right: Array) -> Array:
    """You add 1 to every cell. Smoothing belongs to the likelihoods; in the counts it would pile
    up with every batch."""
    return right + 1


@update_counts.mistake
def counts_normalized(right: Array) -> Array:
    """You return fractions. The table must stay counts, or the next batch could not be added."""
    return right / right.sum(axis=1, keepdims=True)
