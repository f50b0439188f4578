"""Checks of the choice of a split, against brute force. Every split that ties is right."""

from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Labels,
    OneOf,
    Rng,
    Scores,
    Wrong,
    assume,
    matches,
    numbers,
    sealed,
    task,
)

from ._trees import MEASURES, attributes, close_scores, codes, either, score_formula


def constant_column(rng: Rng, n: int, measure: str) -> Inputs:
    """one column is constant"""
    case = attributes(rng, n, measure)
    case["X"][:, 0] = 0
    return case


def identifier_column(rng: Rng, n: int, measure: str) -> Inputs:
    """one column has a different value in every row"""
    case = attributes(rng, n, measure)
    case["X"][:, -1] = rng.permutation(n)
    return case


@task(
    inputs=[
        Cases(attributes, measure="gain", shows="skips_last_column"),
        Cases(attributes, measure="gain_ratio", shows="lowest_score"),
        Cases(attributes, measure="gini", shows="lowest_score"),
        Cases(attributes, 12, measure="gain", shows="unweighted_parts gini_for_gain"),
        Cases(attributes, 12, measure="gini", shows="unweighted_parts gain_for_gini"),
        Cases(attributes, 12, measure="gain_ratio", shows="unweighted_parts above_average_gain"),
        Cases(attributes, 7, 14, 20, measure="gain_ratio", shows="gain_for_gain_ratio"),
        *(Cases(attributes, 11, 15, 15, 18, measure=measure) for measure in MEASURES),
    ],
    sizes=(4, 8, 40),
    edges=[
        *(Cases(constant_column, 4, 12, measure=m, shows="lowest_score") for m in MEASURES),
        *(Cases(identifier_column, 7, measure=m, shows="skips_last_column") for m in MEASURES),
        *(Cases(close_scores, 80, 240, 1200, measure=m) for m in MEASURES),
        Cases(identifier_column, 11, measure="gain_ratio", shows="gain_for_gain_ratio"),
        Cases(
            attributes,
            20,
            measure="gain",
            copies=8,
            shows="skips_last_column",
            when="X has 40 columns",
        ),
    ],
    vary={"X": Labels(), "y": Labels()},
    vary_sizes=(5, 10, 13, 16, 20),
    formula=score_formula,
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


def feature(rng: Rng, n: int, repeats: bool = False) -> Inputs:
    x = codes(rng, n, 1 + n // 3) if repeats else rng.choice(3 * n, n, replace=False)
    return {"x": x / 1 if n < 8 else (x - n) / 10, "y": codes(rng, n, 2 if n < 8 else 3)}


def many_values(rng: Rng, n: int) -> Inputs:
    """x has hundreds of values, and only one midpoint separates the classes"""
    ranks = rng.permutation(n)
    return {"x": ranks / 10, "y": (ranks >= n - rng.integers(2, 40)).astype(int)}


def useless(rng: Rng, n: int, name: str) -> Inputs:
    """no split lowers the Gini index"""
    return {name: np.repeat(1 + rng.permutation(n // 2), 2), "y": np.arange(n) % 2}


def has_two_values(x: Array) -> None:
    assume(np.ptp(x))


@task(
    inputs=[
        feature,
        Cases(feature, 4, 9, shows="skips_last_midpoint skips_first_midpoint"),
        Cases(feature, 7, 14, shows="unsorted_neighbours labels_not_sorted unweighted_sides"),
        Cases(feature, 12, shows="entropy_for_gini"),
        Cases(feature, 6, 14, repeats=True, shows="between_equal_values repeats_dropped"),
    ],
    sizes=(3, 5, 40, 150),
    edges=[Cases(many_values, 210, 230, 300, 400, 1100), Cases(useless, 4, 8, name="x")],
    vary={"x": Scores(tiny=1e-12, huge=1e12), "y": Labels()},
    vary_sizes=(4, 9, 12, 20),
    skip=["one_row", "constant"],
    prepare=has_two_values,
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
    """Values may lie closer together than the tolerance, so the rows must be split alike too."""
    threshold = numbers(answer, ())
    for midpoint in right.items:
        if np.array_equal(x <= midpoint, x <= threshold):
            if not matches(midpoint, threshold):
                raise Wrong(f"The two sides are right, but their midpoint is {midpoint:.13g}.")
            return
    raise Wrong(f"The weighted Gini is lowest at {either(right.items[:3])}, not {threshold:.13g}.")


def categories(rng: Rng, n: int, values: int = 0) -> Inputs:
    attribute = codes(rng, n, values or min(3 + n // 6, 7))
    return {"attribute": attribute, "y": codes(rng, n, 2 if n < 9 else 3 if n < 14 else 4)}


def one_against_rest(rng: Rng, n: int, value: int) -> Inputs:
    """the best split sets the lowest or the highest value apart"""
    attribute = codes(rng, n, 4)
    return {"attribute": attribute, "y": (attribute == value).astype(int)}


def halves(rng: Rng, n: int) -> Inputs:
    """the best split has half of the values on each side"""
    attribute = rng.permutation(n)
    return {"attribute": attribute, "y": rng.permutation(n) % 2}


def no_shortcut(rng: Rng, n: int, twins: int = 0) -> Inputs:
    """neither ranking the values nor adding them one by one finds the best split"""
    # Rows per value and class. Fewer than one random table in ten thousand is like this.
    sizes = [[3, 2, 0, 1], [4, 0, 1, 0], [3, 2, 3, 1], [3, 0, 1, 3], [2, 2, 4, 4], [3, 4, 0, 2]]
    cells = np.repeat(range(24), np.ravel(sizes))
    copies = cells + 24 * (cells < 4 * twins)  # a twin is a new value with the same classes
    attribute, y = np.divmod(rng.permutation(np.r_[cells, copies]), 4)
    return {"attribute": rng.permutation(6 + twins)[attribute], "y": rng.permutation(4)[y]}


def two_to_ten_values(attribute: Array) -> None:
    assume(2 <= len(set(attribute)) <= 10)


@task(
    inputs=[
        categories,
        Cases(categories, 5, 12, shows="prefixes_only unweighted_groups"),
        Cases(categories, 6, 12, shows="single_values_only"),
        Cases(categories, 20, shows="entropy_of_groups"),
    ],
    sizes=(4, 10, 120),
    edges=[
        *(Cases(one_against_rest, 8, value=value) for value in (0, 3)),
        Cases(categories, 30, 30, values=10, when="the attribute has ten values"),
        Cases(halves, 4, 8, 10),
        *(Cases(no_shortcut, 96, twins=twins) for twins in (0, 0, 3)),
        Cases(useless, 4, 8, name="attribute"),
    ],
    vary={"attribute": Labels(), "y": Labels()},
    vary_sizes=(4, 9, 12, 16),
    longest={"rows": 600},
    skip=["one_row", "one_class attribute"],
    prepare=two_to_ten_values,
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
