"""Checks of correlations, against SciPy's, and of dropping columns, against a sealed oracle."""

from typing import Any

import numpy as np

from mlgrade import Array, Cases, Inputs, Numbers, OneOf, Parameter, Rng, assume, lazy, sealed, task

from ._data import values, width
from ._linear import LONGEST

distance = lazy("scipy.spatial.distance")
pd = lazy("pandas")

NAMES = ["width", "age", "size", "cost", "rooms", "year", *(f"extra {j}" for j in range(40))]
OUTSIDE = ["one_row", "one_column", "constant"]


def ordinary(rng: Rng, n: int) -> Inputs:
    X = values(rng, n, width(rng, n))
    X[:, -1] += (-1) ** n * X[:, 0]
    assume(np.ptp(X, axis=0).all() and 0.1 < (-1) ** n * correlation_matrix(X)[0, -1] < 0.99)
    return {"X": X}


def near_copies(rng: Rng, n: int) -> Inputs:
    """columns are almost perfectly correlated"""
    return {"X": family(rng, n, [(0, 0.99999), (0, -0.99995)], 4)}


def columns_vary(X: Array) -> None:
    assume(X.shape[1] > 1 and np.ptp(X, axis=0).all())


@task(
    inputs=ordinary,
    sizes=(3, 4, 5, 8, 25, 60),
    edges=[Cases(near_copies, 4)],
    vary={"X": Numbers(tiny=1e-13, huge=1e9, far=True)},
    skip=OUTSIDE,
    longest={"rows": 1100, "columns": 20},
    prepare=columns_vary,
    formula=r"r_{ab} = \frac{\sum_i (a_i - \bar{a})(b_i - \bar{b})}"
    r"{\sqrt{\sum_i (a_i - \bar{a})^2 \sum_i (b_i - \bar{b})^2}}",
    hints=[
        "Two columns are correlated when they tend to lie on the same side of their means, or "
        "on opposite sides, in the same rows.",
        "Once the columns are centred, one matrix product gives the sums of products of all "
        "pairs. Its diagonal holds the sums of squares.",
        "Centre each column. Form the k × k sums of products. Divide entry (i, j) by the roots "
        "of the diagonal entries i and j.",
    ],
)
def correlation_matrix(X: Array) -> Array:
    return 1 - distance.cdist(X.T, X.T, "correlation")


@correlation_matrix.mistake
def correlates_rows(X: Array) -> Array:
    """You correlate the rows with each other, as NumPy does by default. The features are the
    columns, so the result is k × k."""
    return correlation_matrix(X.T)


@correlation_matrix.mistake
def covariance(X: Array, right: Array) -> OneOf:
    """You return covariances, which depend on the units of the columns. A correlation is also
    divided by both deviations, and so lies between −1 and 1."""
    deviations = [X.std(axis=0, ddof=ddof) for ddof in (0, 1)]
    return OneOf(right * np.outer(deviation, deviation) for deviation in deviations)


@correlation_matrix.mistake
def not_centred(X: Array) -> Array:
    """You do not subtract the column means, so you get the cosine of the raw columns. Any two
    columns of large positive numbers would look correlated."""
    return 1 - distance.cdist(X.T, X.T, "cosine")


@correlation_matrix.mistake
def centred_on_overall_mean(X: Array) -> Array:
    """You subtract one mean, that of the whole matrix. Each column is centred on its own mean."""
    centred = (X - X.mean()).T
    return 1 - distance.cdist(centred, centred, "cosine")


@correlation_matrix.mistake
def mixed_denominators(X: Array, right: Array) -> OneOf:
    """You divide by n in one of covariance and deviation, and by n − 1 in the other. Either will
    do if both use it, since it then cancels."""
    ratio = len(X) / (len(X) - 1)
    scaled = [right * ratio, right / ratio]
    return OneOf([*scaled, *(np.where(np.eye(len(right)), 1, matrix) for matrix in scaled)])


@correlation_matrix.mistake
def signs_dropped(right: Array) -> Array:
    """You return absolute correlations. The sign tells whether two columns rise together or one
    falls as the other rises, so the matrix keeps it."""
    return np.abs(right)


@correlation_matrix.mistake
def root_forgotten(X: Array, right: Array) -> OneOf:
    """Your denominator lacks its square root, so the result depends on the units of the columns
    and the diagonal is not 1."""
    product = np.outer(X.std(axis=0), X.std(axis=0))
    return OneOf(right / product / factor for factor in (1, len(X), len(X) / (len(X) - 1)))


@correlation_matrix.mistake(minor=True)
def epsilon_in_denominator(X: Array, right: Array) -> OneOf:
    """You keep the denominator from zero with a small number. That shrinks the correlations of
    columns with small units. No column is constant, so the denominator is never 0."""
    deviation, guarded = X.std(axis=0), []
    product = np.outer(deviation, deviation)
    for epsilon in (1e-8, 1e-9, 1e-10, 1e-12, 1e-15):
        guarded += [product + epsilon, product + epsilon / len(X), np.maximum(product, epsilon)]
        guarded += [np.outer(deviation + epsilon, deviation + epsilon)]
    return OneOf(right * product / denominator for denominator in guarded)


def table(X: Array, threshold: float, margin: float = 1e-6) -> Inputs:
    return {"frame": X, "threshold": threshold, "labels": {}, "margin": margin}


def as_frame(frame: Array, threshold: float, labels: Inputs, margin: float) -> Inputs:
    """Label the varied array. No correlation may lie within `margin` of the threshold."""
    columns_vary(frame)
    strengths = np.abs(1 - distance.pdist(frame.T, "correlation"))
    assume(np.abs(strengths - threshold).min() >= margin)
    return {"frame": pd.DataFrame(frame, **{"columns": NAMES[: frame.shape[1]]} | labels)}


def family(rng: Rng, n: int, links: list[tuple[int, float]], digits: int = 2) -> Array:
    """Return a column, and one more for each link: an earlier column and its correlation."""
    rows = max(n, len(links) + 2)
    _, first, *others = np.linalg.qr(np.c_[np.ones(rows), rng.normal(size=(rows, 8))])[0].T
    columns = [first]
    for (parent, r), own in zip(links, others, strict=False):
        columns.append(r * columns[parent] + np.sqrt(1 - r**2) * own)
    k = len(columns)
    X = np.column_stack(columns) * np.sqrt(rows) * rng.uniform(2, 6, k) + rng.uniform(-9, 9, k)
    return X.round(digits)


def doubled(rng: Rng, n: int, column: int, factor: int) -> Inputs:
    X = values(rng, n, 3)
    X[:, column] = factor * X[:, 0]
    return table(X, 0.9)


def chained(rng: Rng, n: int) -> Inputs:
    # Column 3 resembles only the dropped column 2, and column 4 only the kept column 1.
    threshold = rng.integers(10, 19) / 20
    strong = threshold**0.7
    links = [(0, 0.2), (0, strong), (2, strong), (1, -strong), (3, rng.uniform(-1, 1))]
    return table(family(rng, n, links), threshold)


def close(rng: Rng, n: int) -> Inputs:
    """correlations lie just above and just below the threshold"""
    threshold = rng.integers(3, 10) / 10
    return table(family(rng, n, [(0, threshold + 4e-6), (0, threshold - 4e-6)], 7), threshold)


def at_threshold(rng: Rng, n: int) -> Inputs:
    """a correlation is exactly 0, and so is the threshold"""
    # The means are 0 and every product is 0, so no way of computing it has a rounding error.
    a, b = np.kron(np.diag(rng.integers(1, 10, 2)), [1.0, -1.0])
    return table(np.column_stack([a, b, a + b]), 0.0, margin=0)


def labelled(rng: Rng, n: int, **labels: Any) -> Inputs:
    return chained(rng, n) | {"labels": labels}


LABELLED = [
    Cases(labelled, 7, columns=[0, 1, 2, 3, 4, 5], when="the column names are numbers"),
    Cases(labelled, 7, columns=[5, 0, 30, 2, -1, 1], when="the column names are numbers"),
    Cases(labelled, 7, columns=["a", "", "ab", "b", "A", "1"], when="column names look alike"),
    Cases(labelled, 7, index=[16, 3, 28, 1, 10, 7, 4], when="the index is not 0, 1, 2, …"),
    Cases(labelled, 7, index=list("gabbcda"), when="the index holds strings that repeat"),
]


@task(
    inputs=[
        chained,
        Cases(doubled, 3, 5, column=1, factor=2),
        Cases(doubled, 4, column=2, factor=-1),
    ],
    sizes=(8, 9, 12, 40),
    edges=[close, at_threshold, *LABELLED],
    edge_sizes=(4, 12),
    vary={"frame": Numbers(tiny=1e-13, huge=1e9), "threshold": Parameter(0, 0.05, 0.999, 1)},
    vary_sizes=[8],
    skip=OUTSIDE,
    longest=LONGEST,
    prepare=as_frame,
    formula=r"\text{drop column } j \iff |r_{ij}| > t \text{ for some kept } i < j",
    hints=[
        "A column is redundant only if something that stays in the table can stand in for it.",
        "Compute all correlations once, and carry a list of the columns kept so far.",
        "Go through the columns in order. Add one to the list unless its absolute correlation "
        "with one in the list exceeds the threshold. Select the listed columns from the frame.",
    ],
)
@sealed
def drop_correlated(frame: Any, threshold: float) -> Any:
    """Its body would be a legal answer."""


@drop_correlated.mistake
def index_lost(right: Any) -> Any:
    """Your result has a new index 0, 1, 2, … It must keep that of the frame, or its rows no
    longer line up with their targets."""
    return right.reset_index(drop=True)
