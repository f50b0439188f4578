"""Checks of the choice of a split, against brute force. Every split that ties is right."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, matches, numbers, sealed, task

from ._trees import ANSWERS, COLOURS, NUMBERS, codes, either, related, renamed, table

MEASURES = ("gain", "gain_ratio", "gini")

# By the number of rows: the measure, and the trap with any mistake to tell it apart from.
RANKING = {
    4: ("gain", "lowest_score"),
    5: ("gini", "highest_remainder"),
    6: ("gain_ratio", "gain_for_gain_ratio"),
    7: ("gain", "skips_last_column"),
    8: ("gini", "skips_first_column"),
    9: ("gain", "gain_ratio_for_gain"),
    10: ("gain", "unweighted_parts"),
    11: ("gini", "unweighted_parts"),
    12: ("gain_ratio", "unweighted_parts"),
    13: ("gini", "gain_for_gini"),
    14: ("gain", "gini_for_gain"),
    15: ("gain_ratio", "divided_by_values"),
    16: ("gain_ratio", "above_average_gain"),
    17: ("gain_ratio", "gini_in_ratio"),
    18: ("gini", "gain_ratio_for_gini"),
    19: ("gain_ratio", "remainder_in_ratio"),
    20: ("gain_ratio", "gain_for_gain_ratio above_average_gain"),
    40: ("gini", ""),
    200: ("gain", ""),
}


def ranking(rng: Rng, n: int) -> Inputs:
    X = table(rng, n, [2, 3] if n < 6 else [2, 3, 4] if n < 10 else [2, 2, 4, 4, 5])
    measure, trap = RANKING[n]
    return {"X": X, "y": codes(rng, n, 2 if n < 8 else 3), "measure": measure, "trap": trap}


def small_table(rng: Rng, n: int, trap: str = "") -> Inputs:
    X = table(rng, n, [2, 3, 3])
    return {"X": X, "y": codes(rng, n, 2 + n // 8), "measure": MEASURES[n % 3], "trap": trap}


def string_table(rng: Rng, n: int) -> Inputs:
    """the categories and labels are strings"""
    case = small_table(rng, n, "skips_last_column")
    return case | {"X": renamed(rng, case["X"], COLOURS), "y": renamed(rng, case["y"], ANSWERS)}


def gap_table(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    case = small_table(rng, n, "skips_first_column")
    return case | {name: renamed(rng, case[name], NUMBERS) for name in ("X", "y")}


def constant_column(rng: Rng, n: int) -> Inputs:
    """one column is constant"""
    case = small_table(rng, n, "lowest_score")
    case["X"][:, 0] = 0
    return case | {"measure": "gini" if n == 8 else "gain_ratio"}


def identifier_column(rng: Rng, n: int) -> Inputs:
    """one column has a different value in every row"""
    case = small_table(rng, n + 3, "gain_for_gain_ratio" if n % 3 == 1 else "skips_last_column")
    case["X"][:, -1] = rng.permutation(n + 3)
    return case


def nothing_gained(rng: Rng, n: int) -> Inputs:
    """every column scores 0"""
    case = small_table(rng, n)
    return case | {"X" if n == 4 else "y": np.zeros_like(case["X" if n == 4 else "y"])}


def one_column(rng: Rng, n: int) -> Inputs:
    """there is a single column"""
    case = small_table(rng, n)
    return case | {"X": case["X"][:, :1]}


def close_scores(rng: Rng, n: int) -> Inputs:
    """the best column wins by very little"""
    y = np.arange(20 * n) % 2
    X = np.column_stack([np.arange(20 * n) < 10 * n + extra for extra in (0, 1, 2)]).astype(int)
    order = rng.permutation(len(y))
    return {"X": X[order], "y": y[order], "measure": MEASURES[n % 3], "trap": ""}


@task(
    inputs=ranking,
    sizes=list(RANKING),
    edges=[
        *(string_table, gap_table, constant_column, identifier_column),
        *(nothing_gained, one_column, close_scores),
    ],
    edge_sizes=(4, 8, 12),
    formula=r"\arg\max_j \; \mathrm{score}(X_{:,j},\, y)",
    hints=[
        "Each column is an attribute as in exercises 15 to 17, and gets one score.",
        "All three measures are improvements, so higher is better. You may import your own files.",
        "Pick the scoring function by its name, score every column, and return the position of "
        "the highest score, even if that is 0.",
    ],
)
@sealed
def best_attribute(X: Array, y: Array, measure: str) -> OneOf:
    """Every column that ties for the highest score."""


@best_attribute.mistake
@sealed
def lowest_score() -> OneOf:
    """You return the column with the lowest score. All three measures say how much a split helps,
    so higher is better."""


@best_attribute.mistake
@sealed
def highest_remainder() -> OneOf:
    """For "gini" you take the column whose parts stay the most mixed. The reduction should be high,
    so the Gini index after the split should be low."""


@best_attribute.mistake
@sealed
def gain_for_gain_ratio() -> OneOf:
    """For "gain_ratio" you rank the columns by their plain gain, which favours those with many
    values. Divide each gain by the column's own split information."""


@best_attribute.mistake
@sealed
def gain_for_gini() -> OneOf:
    """For "gini" you rank the columns by information gain. The two often agree, but not always."""


@best_attribute.mistake
@sealed
def gini_for_gain() -> OneOf:
    """For "gain" you rank the columns by the Gini reduction. The two often agree, but not
    always."""


@best_attribute.mistake
@sealed
def gain_ratio_for_gain() -> OneOf:
    """For "gain" you rank the columns by gain ratio. The plain gain is not divided by anything."""


@best_attribute.mistake
@sealed
def gain_ratio_for_gini() -> OneOf:
    """For "gini" you rank the columns by gain ratio. It asks for the Gini reduction."""


@best_attribute.mistake
@sealed
def always_gain() -> OneOf:
    """You rank the columns by information gain, whatever the measure. The three can prefer
    different columns."""


@best_attribute.mistake
@sealed
def unweighted_parts() -> OneOf:
    """You combine the parts' impurities without weighting them by size. A column that sets a few
    rows apart then looks far too good."""


@best_attribute.mistake
@sealed
def divided_by_values() -> OneOf:
    """Your gain ratio charges a column by its number of values. Split information also depends on
    how the rows are shared among them."""


@best_attribute.mistake
@sealed
def above_average_gain() -> OneOf:
    """For "gain_ratio" you consider only columns with at least the average gain, as C4.5 does. Here
    every column competes."""


@best_attribute.mistake
@sealed
def gini_in_ratio() -> OneOf:
    """Your gain ratio divides the Gini reduction. It should divide the information gain."""


@best_attribute.mistake
@sealed
def remainder_in_ratio() -> OneOf:
    """Your gain ratio divides only the entropy that is left after the split. The whole gain belongs
    above the line."""


@best_attribute.mistake
@sealed
def constant_column_wins() -> OneOf:
    """For "gain_ratio" a constant column wins in your code. Its split information is 0, and it must
    score 0, not nan or infinity."""


@best_attribute.mistake
@sealed
def skips_first_column() -> OneOf:
    """You never choose the first column. Columns count from 0."""


@best_attribute.mistake
@sealed
def skips_last_column() -> OneOf:
    """You never choose the last column. The labels are not part of X, so every column competes."""


@best_attribute.mistake
@sealed
def needs_some_gain() -> OneOf:
    """When every column scores 0, you return a starting value that is no column. One of them must
    win even then."""


@best_attribute.mistake
@sealed
def score_returned() -> OneOf:
    """You return the highest score. Return the index of the column that has it."""


@best_attribute.mistake
@sealed
def rounded_scores() -> OneOf:
    """You round the scores, or ignore small differences between them. The best column may win by
    very little."""


# By the number of rows, the trap.
CUTTING = {
    3: "value_not_midpoint",
    4: "skips_last_midpoint",
    5: "skips_first_midpoint",
    6: "unsorted_neighbours",
    7: "labels_not_sorted",
    9: "unweighted_sides",
    12: "entropy_for_gini",
    13: "fewest_errors",
    14: "unweighted_sides",
    40: "",
    150: "",
}


def column(rng: Rng, n: int, trap: str = "highest_gini") -> Inputs:
    x = rng.choice(3 * n, n, replace=False)
    y = related(rng, x // n, 2 if n < 8 else 3)
    return {"x": x / 1 if n < 8 else (x - n) / 10, "y": y, "trap": trap}


def cutting(rng: Rng, n: int) -> Inputs:
    return column(rng, n, CUTTING[n])


def repeated(rng: Rng, n: int) -> Inputs:
    """some values of x are repeated"""
    trap = "repeats_dropped" if n == 12 else "between_equal_values"
    return {"x": codes(rng, n + 2, 2 + n // 4) / 1, "y": codes(rng, n + 2, 2), "trap": trap}


def whole(rng: Rng, n: int) -> Inputs:
    """x holds integers"""
    return column(rng, n) | {"x": rng.permutation(n) - n // 2}


def close_values(rng: Rng, n: int) -> Inputs:
    """the values of x lie very close together"""
    case = column(rng, n, "skips_last_midpoint" if n == 8 else "highest_gini")
    return case | {"x": case["x"] * 1e-10 + (n == 8)}


def many_values(rng: Rng, n: int) -> Inputs:
    """x has hundreds of values, and only one midpoint parts the classes"""
    ranks = rng.permutation(200 + n)
    y = ranks >= 4 * rng.integers(5, 45) + n // 4  # thinning the midpoints misses one of these
    return {"x": ranks / 10, "y": y.astype(int), "trap": ""}


def string_labels(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    case = column(rng, n)
    return case | {"y": renamed(rng, case["y"], ANSWERS)}


def gap_labels(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and some are negative"""
    case = column(rng, n)
    return case | {"y": renamed(rng, case["y"], NUMBERS)}


def useless(rng: Rng, n: int) -> Inputs:
    """no split lowers the Gini index"""
    values = np.repeat(1 + rng.permutation(n)[: 1 + n // 4], 2)
    y = np.arange(len(values)) % 2 * (n != 8)
    return {"x": values / 1, "attribute": values, "y": y, "trap": ""}


@task(
    inputs=cutting,
    sizes=list(CUTTING),
    edges=[repeated, whole, close_values, many_values, string_labels, gap_labels, useless],
    edge_sizes=(4, 8, 12),
    formula=r"\arg\min_t \; \frac{n_L \, \mathrm{Gini}(y_L) + n_R \, \mathrm{Gini}(y_R)}{n}",
    hints=[
        "Only the gaps between neighbouring values matter, and one threshold per gap.",
        "Sort the distinct values to get the midpoints, but part the rows by the original x.",
        "For each midpoint, part the labels, weight the two Gini indices by size, and keep the "
        "midpoint with the lowest sum.",
    ],
)
@sealed
def best_split_point(x: Array, y: Array) -> OneOf:
    """Every midpoint that ties for the lowest weighted Gini."""


@best_split_point.judge
def same_cut(answer: Any, right: OneOf, x: Array) -> None:
    """Values may lie closer together than the tolerance, so the rows must be parted alike too."""
    threshold = numbers(answer, ())
    for midpoint in right.items:
        if np.array_equal(x <= midpoint, x <= threshold):
            if not matches(midpoint, threshold):
                raise Wrong(f"It parts the rows well, but the midpoint there is {midpoint:.13g}.")
            return
    raise Wrong(f"The weighted Gini is lowest at {either(right.items[:3])}, not {threshold:.13g}.")


@best_split_point.mistake
@sealed
def value_not_midpoint() -> OneOf:
    """You return a value from the data. Take the midpoint of two neighbouring values, so that a new
    row between them goes to the nearer side."""


@best_split_point.mistake
@sealed
def between_equal_values() -> OneOf:
    """You also try to cut between equal values, where no threshold can part the rows. Take the
    midpoints of the distinct values."""


@best_split_point.mistake
@sealed
def truncated_midpoint() -> OneOf:
    """With integers you lose the fraction of the midpoint. The midpoint of 1 and 2 is 1.5."""


@best_split_point.mistake
@sealed
def unsorted_neighbours() -> OneOf:
    """You take midpoints of values that are neighbours in the given order. Sort the values first,
    or some gaps are never tried."""


@best_split_point.mistake
@sealed
def labels_not_sorted() -> OneOf:
    """You sort x but not y, so the labels no longer belong to their values."""


@best_split_point.mistake
@sealed
def repeats_dropped() -> OneOf:
    """You keep one row for each distinct value. The distinct values give the midpoints, but all
    rows count in the Gini index."""


@best_split_point.mistake
@sealed
def unweighted_sides() -> OneOf:
    """You combine the two sides without weighting them by size. Cutting off one row then looks
    good, since a single row is always pure."""


@best_split_point.mistake
@sealed
def highest_gini() -> OneOf:
    """You keep the split with the highest weighted Gini. It measures how mixed the sides still are,
    so lower is better."""


@best_split_point.mistake
@sealed
def entropy_for_gini() -> OneOf:
    """You judge the splits by entropy. It often agrees with the Gini index, but not always."""


@best_split_point.mistake
@sealed
def fewest_errors() -> OneOf:
    """You judge the splits by the number of misclassified rows. The Gini index also rewards a side
    that only gets purer."""


@best_split_point.mistake
@sealed
def skips_first_midpoint() -> OneOf:
    """You never choose the lowest midpoint. A side may be as small as one row."""


@best_split_point.mistake
@sealed
def skips_last_midpoint() -> OneOf:
    """You never choose the highest midpoint. A side may be as small as one row."""


@best_split_point.mistake
@sealed
def gini_returned() -> OneOf:
    """You return the lowest weighted Gini. Return the threshold that reaches it."""


@best_split_point.mistake
@sealed
def needs_improvement() -> OneOf:
    """You return nothing when no split lowers the Gini index. One of the midpoints must win even
    then."""


# By the number of rows: the number of values, and the trap.
GROUPING = {
    4: (3, "worst_subset"),
    5: (3, "prefixes_only"),
    6: (4, "single_values_only"),
    9: (4, "unweighted_groups"),
    10: (3, "worst_subset"),
    12: (5, "entropy_of_groups"),
    20: (6, "small_subsets_only"),
    120: (7, "single_values_only"),
}


def grouping(rng: Rng, n: int) -> Inputs:
    values, trap = GROUPING[n]
    y = codes(rng, n, 2 if n < 9 else 3 if n < 14 else 4)
    return {"attribute": codes(rng, n, values), "y": y, "trap": trap}


def few_values(rng: Rng, n: int, m: int, trap: str = "worst_subset") -> Inputs:
    return {"attribute": codes(rng, n, m), "y": codes(rng, n, 2 + n // 8), "trap": trap}


def two_values(rng: Rng, n: int) -> Inputs:
    """the attribute has two values"""
    return few_values(rng, n, 2, "")


def one_against_rest(rng: Rng, n: int) -> Inputs:
    """the best split sets the lowest or the highest value apart"""
    attribute = codes(rng, n, 3 + n // 8)
    y = attribute == (0 if n == 8 else attribute.max())
    return {"attribute": attribute, "y": y.astype(int), "trap": ""}


def halves(rng: Rng, n: int) -> Inputs:
    """the best split has half of the values on each side"""
    m = {4: 4, 8: 8, 12: 10}[n]
    attribute = codes(rng, n, m)
    return {"attribute": attribute, "y": (rng.permutation(m) % 2)[attribute], "trap": ""}


def no_shortcut(rng: Rng, n: int) -> Inputs:
    """neither ranking the values nor adding them one by one finds the best split"""
    # Rows per value and class. Fewer than one random table in ten thousand is like this.
    sizes = [[3, 2, 0, 1], [4, 0, 1, 0], [3, 2, 3, 1], [3, 0, 1, 3], [2, 2, 4, 4], [3, 4, 0, 2]]
    attribute, y = np.divmod(rng.permutation(np.repeat(range(24), np.ravel(sizes))), 4)
    return {"attribute": rng.permutation(6)[attribute], "y": rng.permutation(4)[y], "trap": ""}


def string_values(rng: Rng, n: int) -> Inputs:
    """the categories and labels are strings"""
    case = few_values(rng, n, 3 + n // 8)
    attribute = renamed(rng, case["attribute"], COLOURS)
    return case | {"attribute": attribute, "y": renamed(rng, case["y"], ANSWERS)}


def gap_values(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    case = few_values(rng, n, 3 + n // 8)
    return case | {name: renamed(rng, case[name], NUMBERS) for name in ("attribute", "y")}


@task(
    inputs=grouping,
    sizes=list(GROUPING),
    edges=[two_values, one_against_rest, halves, no_shortcut, string_values, gap_values, useless],
    edge_sizes=(4, 8, 12),
    formula=r"\arg\min_S \; \frac{n_S \, \mathrm{Gini}(y_S)"
    r" + n_{\bar{S}} \, \mathrm{Gini}(y_{\bar{S}})}{n}",
    hints=[
        "Categories have no order, so any group of them may form a side. Try them all.",
        "The standard library lists the combinations of each size, and NumPy can tell which rows "
        "have a value in a list.",
        "For each subset that is neither empty nor everything, part the labels and weight the two "
        "Gini indices by size. Keep the subset with the lowest sum.",
    ],
)
@sealed
def best_subset(attribute: Array, y: Array) -> OneOf:
    """Both sides of every split that ties for the lowest weighted Gini."""


@best_subset.mistake
@sealed
def single_values_only() -> OneOf:
    """You try only one value against all the others. Both sides may hold several values."""


@best_subset.mistake
@sealed
def small_subsets_only() -> OneOf:
    """You try only sides with one or two values. The best split may have more on both sides."""


@best_subset.mistake
@sealed
def halves_left_out() -> OneOf:
    """You never try sides with exactly half of the values. Check where your range of sizes ends."""


@best_subset.mistake
@sealed
def prefixes_only() -> OneOf:
    """You cut the sorted values in two, as if they were numbers. Categories have no order, so any
    group of them may form a side."""


@best_subset.mistake
@sealed
def greedy_search() -> OneOf:
    """You add one value at a time to a side. That can miss the best split, and there are few enough
    to try them all."""


@best_subset.mistake
@sealed
def unweighted_groups() -> OneOf:
    """You combine the two sides without weighting them by size. A small pure side then looks far
    too good."""


@best_subset.mistake
@sealed
def entropy_of_groups() -> OneOf:
    """You judge the splits by entropy. It often agrees with the Gini index, but not always."""


@best_subset.mistake
@sealed
def ordered_by_one_class() -> OneOf:
    """You order the values by their share of one class and cut that list. This shortcut finds the
    best split only for two classes."""


@best_subset.mistake
@sealed
def worst_subset() -> OneOf:
    """You keep the split with the highest weighted Gini. It measures how mixed the sides still are,
    so lower is better."""


@best_subset.mistake
@sealed
def no_split() -> OneOf:
    """When no split lowers the Gini index, you return no real split. Even then each side needs at
    least one value."""


@best_subset.mistake
@sealed
def positions_returned() -> OneOf:
    """You return positions among the sorted values. Return the values themselves."""
