"""Checks of the distances, against SciPy's."""

from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Numbers,
    Parameter,
    Rng,
    Wrong,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import HAND_SIZE, values, width

distance = lazy("scipy.spatial.distance")

Coordinates = partial(Numbers, tiny=1e-8, huge=1e12, far=True)
POINTS = {"a": Coordinates("coordinates"), "b": Coordinates("coordinates")}
ORDER = {"p": Parameter(1, 1.0, 2.0, 1.01, 12)}


def order(rng: Rng) -> float:
    return (1, 3, 4, 5.0, 1.5, 2.5, 3.7)[rng.integers(7)]


def points(rng: Rng, n: int, p: float = 0) -> Inputs:
    a, b = values(rng, n), values(rng, n)
    assume((a > b).any() and (a < b).any())
    return {"a": a, "b": b, "p": p or order(rng)}


def close(rng: Rng, n: int) -> Inputs:
    """the points are close together and far from the origin"""
    a, b, p = points(rng, n).values()
    return {"a": a.round() / 64 + 2**16, "b": b.round() / 64 + 2**16, "p": p}


def opposite(rng: Rng, n: int) -> Inputs:
    """the points lie on opposite sides of the origin"""
    return {"a": values(rng, n), "b": -values(rng, n), "p": order(rng)}


def steep(rng: Rng, n: int) -> Inputs:
    """p is large, and the widest gaps are nearly equal"""
    a = values(rng, n).round(2)
    return {"a": a, "b": a + rng.choice([-1, 1], n) * rng.uniform(2, 2.05, n), "p": 5.0 * n}


def with_each_order(generator: Any) -> list[Any]:
    """Code often has a branch of its own for p = 2, so that gets the variations too."""
    return [generator, Cases(generator, p=2), *(Cases(generator, 3, p=p) for p in (3, 1.5, 1))]


between_points = partial(
    task,
    inputs=points,
    edges=[close, Cases(opposite, 1)],
    vary=POINTS,
    longest={"coordinates": 1100},
)


@between_points(
    formula=r"d = \sqrt{\sum_j (a_j - b_j)^2}",
    hints=[
        "This is Pythagoras' theorem, with one side for each coordinate.",
        "Subtracting two arrays gives all the gaps at once.",
        "Square each gap, add the squares, and take one root at the very end.",
    ],
)
def euclidean(a: Array, b: Array) -> float:
    return distance.euclidean(a, b)


@euclidean.mistake
def root_missing(right: float) -> float:
    """You return the sum of the squared gaps. The distance is its root, in the units of the
    coordinates."""
    return right**2


@euclidean.mistake
def root_of_each_gap(a: Array, b: Array) -> float:
    """You add the gaps themselves, as happens when the root comes before the sum. That is the
    Manhattan distance, not the straight line."""
    return distance.cityblock(a, b)


@euclidean.mistake
def summed_before_squaring(a: Array, b: Array) -> float:
    """You add the gaps before you square, so gaps in opposite directions cancel."""
    return abs(a.sum() - b.sum())


@euclidean.mistake
def mean_of_squares(a: Array, right: float) -> float:
    """You average the squared gaps, as for the RMSE. A distance adds them."""
    return right / np.sqrt(len(a))


@euclidean.mistake(minor=True)
def constant_under_root(right: float) -> float:
    """You add a small constant under the root, so equal points are not at distance 0 and tiny
    distances are too large. The root of 0 needs no guard."""
    return np.sqrt(right**2 + 1e-12)


@constant_under_root.judge
def any_small_constant(answer: Any, a: Array, b: Array) -> None:
    squared = (a - b) @ (a - b)
    if not squared * (1 - 1e-12) <= numbers(answer, ()) ** 2 <= squared * (1 + 1e-12) + 2e-6:
        raise Wrong("No small constant does that.")


@euclidean.mistake
def two_coordinates_only(a: Array, b: Array) -> float:
    """You use only the first two coordinates. A point may have any number of them."""
    return euclidean(a[[0, 1]], b[[0, 1]])


@between_points(
    formula=r"d = \sum_j |a_j - b_j|",
    hints=[
        "Walk along one axis at a time, and add up how far you walk.",
        "A step backwards is as long as a step forwards, and the two must not cancel.",
        "Find the gaps, drop their signs, and only then add them.",
    ],
)
def manhattan(a: Array, b: Array) -> float:
    return distance.cityblock(a, b)


@manhattan.mistake
def signed_gaps(a: Array, b: Array) -> float:
    """Your gaps keep their signs, so they cancel, and a distance can even be negative."""
    return a.sum() - b.sum()


@manhattan.mistake
def absolute_of_sum(a: Array, b: Array) -> float:
    """You add the gaps first and drop the sign afterwards. Gaps in opposite directions have
    cancelled by then."""
    return abs(a.sum() - b.sum())


@manhattan.mistake
def signs_dropped_first(a: Array, b: Array) -> float:
    """You drop the signs of the coordinates before you subtract, so −3 and 3 look alike. It is the
    gap whose sign does not matter."""
    return manhattan(np.abs(a), np.abs(b))


@manhattan.mistake
def widest_gap_only(a: Array, b: Array) -> float:
    """You return the widest gap, the Chebyshev distance. The Manhattan distance adds all gaps."""
    return distance.chebyshev(a, b)


@manhattan.mistake
def mean_gap(a: Array, right: float) -> float:
    """You average the gaps, as for the MAE. A distance adds them."""
    return right / len(a)


@manhattan.mistake
def b_made_whole(a: Array, b: Array) -> float:
    """You cut off the fractions of b when a holds integers, as a cast to the dtype of a does."""
    return manhattan(a, b.astype(a.dtype))


@between_points(
    inputs=with_each_order(points),
    edges=[close, Cases(opposite, 1), steep],
    vary=POINTS | ORDER,
    formula=r"d = \left( \sum_j |a_j - b_j|^p \right)^{1/p}",
    hints=[
        "This is the Euclidean distance with p in place of 2, in the power and in the root.",
        "An odd or fractional power does not remove a minus sign. A p-th root is a power of 1/p, "
        "and that fraction needs brackets.",
        "Drop the signs of the gaps, raise each to p, add them, and take the p-th root.",
    ],
)
def minkowski(a: Array, b: Array, p: float) -> float:
    return distance.minkowski(a, b, p)


def rows(rng: Rng, n: int, p: float = 0) -> Inputs:
    k, m = width(rng, n), 2 if n <= HAND_SIZE else min(n // 2 + 1, 15)
    return {"A": values(rng, n, k), "B": values(rng, m, k), "p": p or order(rng)}


def same_rows(rng: Rng, n: int) -> Inputs:
    """B has the same rows as A"""
    A = values(rng, n, 6)
    return {"A": A, "B": A, "p": 2}


def close_rows(rng: Rng, n: int) -> Inputs:
    """A and B share a row, and their other rows are close together and far from the origin"""
    a, b, p = close(rng, n).values()
    return {"A": np.array([a, a]), "B": np.array([a, b]), "p": p}


def steep_rows(rng: Rng, n: int) -> Inputs:
    """p is large, and the widest gaps are nearly equal"""
    a, b, p = steep(rng, n).values()
    return {"A": np.array([a, (a + 3 * b) / 4]), "B": np.array([b, a, (a + b) / 2]), "p": p}


@task(
    inputs=with_each_order(rows),
    edges=[Cases(same_rows, 3, 30), Cases(close_rows, 3), steep_rows],
    sizes=(3, 4, 5, 6, 11, 25, 60),
    vary={"A": Coordinates("rows columns"), "B": Coordinates("others columns")} | ORDER,
    longest={"rows": 300, "others": 300, "columns": 40},
    formula=r"D_{il} = \left( \sum_j |A_{ij} - B_{lj}|^p \right)^{1/p}",
    hints=[
        "Every row of A meets every row of B, not just the row with the same number.",
        "Two nested loops around your minkowski will do. With broadcasting, the gaps form an "
        "n × m × k array.",
        "Make an n × m matrix of floats, and fill entry [i, j] with the distance between row i "
        "of A and row j of B.",
    ],
)
def distance_matrix(A: Array, B: Array, p: float) -> Array:
    return distance.cdist(A, B, "minkowski", p=p)


def signed_powers(ahead: float, behind: float, p: float) -> float:
    """Combine the distances over the positive and the negative gaps as if signs were kept."""
    if not behind:
        return ahead
    total = ahead**p + np.float64(-behind) ** p
    return total ** (1 / p) if not abs(total) < 1e-12 * ahead**p else 0


@minkowski.mistake
def signs_kept(a: Array, b: Array, p: float) -> float:
    """You raise the gaps to p with their signs. Only an even p removes them: with an odd one gaps
    cancel, and a fractional power of a negative number is nan."""
    return signed_powers(minkowski(np.maximum(a, b), b, p), minkowski(np.minimum(a, b), b, p), p)


@distance_matrix.mistake
@minkowski.mistake
def no_root(p: float, right: Any) -> Any:
    """You return the sum of the powers. A distance is its p-th root."""
    return right**p


@distance_matrix.mistake
@minkowski.mistake
def always_square_root(p: float, right: Any) -> Any:
    """You take a square root whatever p is. Only the p-th root undoes the p-th power."""
    return right ** (p / 2)


@distance_matrix.mistake
@minkowski.mistake
def divided_by_p(p: float, right: Any) -> Any:
    """You divide the sum by p instead of taking its p-th root. A power binds more tightly than a
    division, so an exponent of 1/p needs brackets."""
    return right**p / p


@minkowski.mistake
def p_truncated(a: Array, b: Array, p: float) -> float:
    """You drop the fraction of p. Any p from 1 up gives a distance, such as 1.5."""
    return minkowski(a, b, int(p))


@minkowski.mistake
def p_ignored(a: Array, b: Array) -> float:
    """You return the Euclidean distance whatever p is."""
    return euclidean(a, b)


@minkowski.mistake
def root_inside_sum(a: Array, b: Array) -> float:
    """You take the root of each power before adding, which undoes the power and always gives the
    Manhattan distance. The root comes after the sum."""
    return manhattan(a, b)


@distance_matrix.mistake
def rows_from_b(right: Array) -> Array:
    """Your matrix has a row for each row of B. Its rows belong to A, and its columns to B."""
    return right.T


@distance_matrix.mistake
def always_euclidean(A: Array, B: Array) -> Array:
    """You return Euclidean distances whatever p is."""
    return distance_matrix(A, B, 2)


@distance_matrix.mistake
def gaps_keep_signs(A: Array, B: Array, p: float) -> Array:
    """You raise the gaps to p with their signs. Only an even p removes them: with an odd one gaps
    cancel, and a fractional power of a negative number is nan."""
    gaps, origin = (A[:, None] - B).reshape(-1, A.shape[1]), 0 * A[:1]
    ahead, behind = (distance_matrix(side.clip(0), origin, p).flat for side in (gaps, -gaps))
    found = [signed_powers(*pair, p) for pair in zip(ahead, behind, strict=True)]
    return np.reshape(found, (len(A), len(B)))


@distance_matrix.mistake(minor=True)
def square_multiplied_out(right: Array) -> Array:
    """Your equal or very close rows are not quite at the right distance. That happens with an added
    constant, or with ‖a‖² + ‖b‖² − 2·a·b, where rounding grows. Work from the gaps themselves."""
    return np.where(right > 0, right, 1e-7)


@square_multiplied_out.judge
def off_only_near_zero(answer: Any, right: Array) -> None:
    if not np.allclose(numbers(answer, right.shape), right, 1e-6, 1e-9 + 1e-5 * (right < 1e-3)):
        raise Wrong("Other entries differ too.")
