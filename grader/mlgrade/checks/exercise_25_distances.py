"""Checks of the distances, against SciPy's."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, numbers, task

from ._data import HAND_SIZE, integers, values, width

distance = lazy("scipy.spatial.distance")

ORDERS = {3: 3, 4: 1, 5: 2, 6: 1.5, 8: 4, 12: 3, 25: 5.0}


def order(rng: Rng, n: int) -> float:
    return ORDERS.get(n, round(rng.integers(1, 5) + rng.uniform(0.1, 0.9), 2))


def points(rng: Rng, n: int) -> Inputs:
    a, b = values(rng, n), values(rng, n)
    assume((a > b).any() and (a < b).any())
    return {"a": a, "b": b, "p": order(rng, n)}


def whole(rng: Rng, n: int) -> Inputs:
    """one point or both hold integers"""
    fractions = 0.5 ** np.arange(1, n + 1)  # no signed sum of them is 0, so none can be dropped
    a, b = (integers(rng, n) + (fractions if n == mixed else 0) for mixed in (6, 4))
    return {"a": a, "b": b, "p": order(rng, n)}


def equal(rng: Rng, n: int) -> Inputs:
    """the points agree in some or all coordinates"""
    inputs = points(rng, n)
    inputs["b"][:4] = inputs["a"][:4]
    return inputs


def rescaled(inputs: Inputs, n: int) -> Inputs:
    unit = {3: 1e-4, 4: 1e9, 6: 1e-6, 12: 1e-8}.get(n, 1e12)
    return {name: value if name == "p" else value * unit for name, value in inputs.items()}


def scaled(rng: Rng, n: int) -> Inputs:
    """the coordinates are tiny or huge"""
    return rescaled(points(rng, n), n)


def close(rng: Rng, n: int) -> Inputs:
    """the points are close together and far from the origin"""
    a, b, p = points(rng, n).values()
    return {"a": a.round() / 64 + 2**16, "b": b.round() / 64 + 2**16, "p": p}


def line(rng: Rng, n: int) -> Inputs:
    """the points have a single coordinate"""
    a, b, p = points(rng, n).values()
    return {"a": a[a < b][:1], "b": b[a < b][:1], "p": p}


def steep(rng: Rng, n: int) -> Inputs:
    """p is large, and the widest gaps are nearly equal"""
    a = values(rng, n).round(2)
    return {"a": a, "b": a + rng.choice([-1, 1], n) * rng.uniform(2, 2.05, n), "p": 5.0 * n}


EDGES = [whole, equal, scaled, close, line]


@task(
    inputs=points,
    edges=EDGES,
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


@euclidean.mistake
def difference_of_lengths(a: Array, b: Array) -> float:
    """You compare the points' distances from the origin. Two points on the same circle would then
    be at distance 0: subtract the points first."""
    return abs(euclidean(a, 0 * a) - euclidean(b, 0 * b))


@euclidean.mistake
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


@task(
    inputs=points,
    edges=EDGES,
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


@task(
    inputs=points,
    edges=[*EDGES, steep],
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


@minkowski.mistake
def no_root(p: float, right: float) -> float:
    """You return the sum of the powers. The distance is its p-th root."""
    return right**p


@minkowski.mistake
def always_square_root(p: float, right: float) -> float:
    """You take a square root whatever p is. Only the p-th root undoes the p-th power."""
    return right ** (p / 2)


@minkowski.mistake
def divided_by_p(p: float, right: float) -> float:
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


@minkowski.mistake
def power_of_sum(a: Array, b: Array, p: float) -> float:
    """You take the p-th root of the summed gaps, without raising each gap to p first."""
    return manhattan(a, b) ** (1 / p)


@minkowski.mistake
def mean_of_powers(a: Array, p: float, right: float) -> float:
    """You average the powers of the gaps. A distance adds them."""
    return right / len(a) ** (1 / p)


def rows(rng: Rng, n: int, k: int = 0) -> Inputs:
    k, m = k or width(rng, n), 2 if n <= HAND_SIZE else min(n // 2 + 1, 15)
    return {"A": values(rng, n, k), "B": values(rng, m, k), "p": order(rng, n)}


def whole_rows(rng: Rng, n: int) -> Inputs:
    """A, B or both hold integers"""
    A, B, p = rows(rng, n).values()
    A, B = (integers(rng, *M.shape) + (0.25 if n == mixed else 0) for M, mixed in ((A, 6), (B, 4)))
    return {"A": A, "B": B, "p": p}


def square(rng: Rng, n: int) -> Inputs:
    """A and B have the same shape"""
    A, _, p = rows(rng, n, k=min(n, 6)).values()
    return {"A": A, "B": values(rng, *A.shape), "p": p}


def same_rows(rng: Rng, n: int) -> Inputs:
    """B has the same rows as A"""
    A, _, p = rows(rng, n, k=0 if n < 20 else 6).values()
    return {"A": A, "B": A, "p": p if n < 20 else 2}


def scaled_rows(rng: Rng, n: int) -> Inputs:
    """the coordinates are tiny or huge"""
    return rescaled(rows(rng, n), n)


def single(rng: Rng, n: int) -> Inputs:
    """A or B has a single row, or there is a single column"""
    A, B, p = rows(rng, n, k=1 if n > 6 else 0).values()
    return {"A": A[:1] if n in (3, 6) else A, "B": B[:1] if n in (4, 6) else B, "p": p}


def steep_rows(rng: Rng, n: int) -> Inputs:
    """p is large, and the widest gaps are nearly equal"""
    a, b, p = steep(rng, n).values()
    return {"A": np.array([a, (a + 3 * b) / 4]), "B": np.array([b, a, (a + b) / 2]), "p": p}


@task(
    inputs=rows,
    edges=[whole_rows, square, same_rows, scaled_rows, single, steep_rows],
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


@distance_matrix.mistake
def rows_from_b(right: Array) -> Array:
    """Your matrix has a row for each row of B. Its rows belong to A, and its columns to B."""
    return right.T


@distance_matrix.mistake
def always_euclidean(A: Array, B: Array) -> Array:
    """You return Euclidean distances whatever p is."""
    return distance_matrix(A, B, 2)


@distance_matrix.mistake
def order_truncated(A: Array, B: Array, p: float) -> Array:
    """You drop the fraction of p. Any p from 1 up gives a distance, such as 1.5."""
    return distance_matrix(A, B, int(p))


@distance_matrix.mistake
def roots_missing(p: float, right: Array) -> Array:
    """You return the sums of the powers. A distance is the p-th root of such a sum."""
    return right**p


@distance_matrix.mistake
def square_roots(p: float, right: Array) -> Array:
    """You take square roots whatever p is. Only the p-th root undoes the p-th power."""
    return right ** (p / 2)


@distance_matrix.mistake
def gaps_keep_signs(A: Array, B: Array, p: float) -> Array:
    """You raise the gaps to p with their signs. Only an even p removes them: with an odd one gaps
    cancel, and a fractional power of a negative number is nan."""
    gaps, origin = (A[:, None] - B).reshape(-1, A.shape[1]), 0 * A[:1]
    ahead, behind = (distance_matrix(side.clip(0), origin, p).flat for side in (gaps, -gaps))
    found = [signed_powers(*pair, p) for pair in zip(ahead, behind, strict=True)]
    return np.reshape(found, (len(A), len(B)))


@distance_matrix.mistake
def stored_as_integers(A: Array, right: Array) -> Array:
    """For integer points your distances lose their fractions, as they do in a matrix with the
    dtype of A. They need floats."""
    return right.astype(A.dtype)


@distance_matrix.mistake
def axis_squeezed(right: Array) -> Array:
    """Your matrix loses an axis when A or B has a single row. It is always n × m."""
    return right.squeeze()


@distance_matrix.mistake
def square_multiplied_out(right: Array) -> Array:
    """Your equal rows are not quite at distance 0. That happens with ‖a‖² + ‖b‖² − 2·a·b, where
    the root magnifies the rounding, or with an added constant. Work from the gaps themselves."""
    return np.where(right > 0, right, 1e-7)


@square_multiplied_out.judge
def off_only_at_zero(answer: Any, right: Array) -> None:
    if not np.allclose(numbers(answer, right.shape), right, 1e-6, 1e-9 + 1e-5 * (right == 1e-7)):
        raise Wrong("Other entries differ too.")


@distance_matrix.mistake
def b_ignored(A: Array, p: float) -> Array:
    """You return the distances among the rows of A. They should be from A's rows to B's."""
    return distance_matrix(A, A, p)
