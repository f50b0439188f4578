"""Checks of correlations, against SciPy's, and of dropping columns, against a sealed oracle."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, assume, lazy, sealed, task

from ._data import HAND_SIZE, integers, values, width

distance = lazy("scipy.spatial.distance")
pd = lazy("pandas")
stats = lazy("scipy.stats")

NAMES = ["width", "age", "size", "cost", "rooms", "year", "floor", "tax"]


def varying(X: Array) -> Inputs:
    assume(np.ptp(X, axis=0).min() > 0.1)
    return {"X": X}


def ordinary(rng: Rng, n: int) -> Inputs:
    X = values(rng, n, width(rng, n))
    X[:, -1] += (-1) ** n * X[:, 0]
    assume(np.ptp(X, axis=0).all() and 0.1 < (-1) ** n * correlation_matrix(X)[0, -1] < 0.99)
    return varying(X)


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    return varying(integers(rng, n, width(rng, n)))


def dependent(rng: Rng, n: int) -> Inputs:
    """a column is an exact linear function of another"""
    X = ordinary(rng, n)["X"]
    return {"X": np.column_stack([X, 1 + 2 * (-1) ** n * X[:, 0]])}


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    return {"X": ordinary(rng, n)["X"] * (1e-5 if n < 6 else 1e-13)}


def large(rng: Rng, n: int) -> Inputs:
    """the values are large and close together"""
    X = varying(values(rng, n, 2))["X"]
    assume(abs(correlation_matrix(X)[0, 1]) > 0.1)
    return {"X": (X + 1000.1) * [1, 1 if n < 6 else 1e9]}


def wide(rng: Rng, n: int) -> Inputs:
    """there are at least as many columns as rows"""
    rows = min(n - 1, 6)
    return varying(values(rng, rows, rows + n % 2))


@task(
    inputs=ordinary,
    edges=[whole, dependent, tiny, large, wide],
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
    if not np.ptp(X, axis=1).all():
        raise ZeroDivisionError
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


@correlation_matrix.mistake
def epsilon_in_denominator(X: Array, right: Array) -> OneOf:
    """You add a small number to the denominator. That shrinks the correlations of columns with
    small units. No column is constant, so the denominator is never 0."""
    deviation, n = X.std(axis=0), len(X)
    product = np.outer(deviation, deviation)
    shares = []
    for epsilon in (1e-8, 1e-9, 1e-10, 1e-12, 1e-15):
        each = deviation / (deviation + epsilon)
        shares += [product / (product + epsilon / rows) for rows in (n, 1)] + [np.outer(each, each)]
    return OneOf(right * share for share in shares)


@correlation_matrix.mistake
def rank_correlation(X: Array) -> Array:
    """You correlate the ranks of the values, which is Spearman's correlation. Pearson's uses
    the values themselves, and measures a linear relation."""
    return correlation_matrix(stats.rankdata(X, axis=0))


@correlation_matrix.mistake
def diagonal_left_empty(right: Array) -> Array:
    """Your diagonal is 0. A column is perfectly correlated with itself, so it holds ones."""
    return right - np.eye(len(right))


@correlation_matrix.mistake
def one_triangle(right: Array) -> OneOf:
    """You fill only one side of the diagonal. The matrix is symmetric: each pair has two
    entries."""
    return OneOf([np.triu(right), np.tril(right)])


def table(X: Array, threshold: float, **labels: Any) -> Inputs:
    frame = pd.DataFrame(varying(X)["X"], **({"columns": NAMES[: X.shape[1]]} | labels))
    assume(np.abs(np.abs(correlation_matrix(X)) - threshold).min() > 1e-6)
    return {"frame": frame, "threshold": threshold}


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


def redundant(rng: Rng, n: int) -> Inputs:
    if n <= HAND_SIZE:
        X = values(rng, n, 3)
        X[:, 1 + n % 2] = 2 * X[:, 0] if n < HAND_SIZE else 10 - X[:, 0]
        return table(X, 0.9)
    # Column 3 resembles only the dropped column 2, and column 4 only the kept column 1.
    threshold = rng.integers(10, 19) / 20
    strong = threshold**0.7
    links = [(0, 0.2), (0, strong), (2, strong), (1, -strong), (3, rng.uniform(-1, 1))]
    return table(family(rng, n, links), threshold)


def close(rng: Rng, n: int) -> Inputs:
    """correlations lie just above and just below the threshold"""
    threshold = rng.integers(3, 10) / 10
    return table(family(rng, n, [(0, threshold + 2e-5), (0, threshold - 2e-5)], 6), threshold)


def at_threshold(rng: Rng, n: int) -> Inputs:
    """a correlation is exactly 0, and so is the threshold"""
    # The means are 0 and every product is 0, so no way of computing it has a rounding error.
    a, b = np.kron(np.diag(rng.integers(1, 10, 2)), [1.0, -1.0])
    return {"frame": pd.DataFrame({"a": a, "b": b, "c": a + b}), "threshold": 0.0}


def none_redundant(rng: Rng, n: int) -> Inputs:
    """no column is redundant"""
    return table(family(rng, n, [(0, 0.7), (1, -0.7)]), 0.8)


def all_redundant(rng: Rng, n: int) -> Inputs:
    """all columns repeat the first"""
    return table(values(rng, n, 1) * [1, 1, -2, 3], 0.95)


def outlier(rng: Rng, n: int) -> Inputs:
    """one extreme row makes two columns correlated"""
    rising = np.sort(rng.choice(2 * n + 9, n + 3, replace=False)).astype(float)
    return table(np.r_[np.c_[rising[:-1], rising[:0:-1]], [[50.0 * n, 60.0 * n]]], 0.9)


def own_index(rng: Rng, n: int) -> Inputs:
    """the index is not 0, 1, 2, …"""
    frame, threshold = redundant(rng, n).values()
    labels = (10 + 3 * rng.permutation(len(frame))).tolist()
    assume(labels != sorted(labels))
    frame.index = labels if n % 2 else [f"row {label}" for label in labels]
    return {"frame": frame, "threshold": threshold}


def numbered(rng: Rng, n: int) -> Inputs:
    """the column names are numbers"""
    frame, threshold = redundant(rng, n).values()
    k = frame.shape[1]
    return table(frame.to_numpy(), threshold, columns=range(k) if n % 2 else range(k, 0, -1))


def whole_table(rng: Rng, n: int) -> Inputs:
    """the columns hold integers"""
    frame, threshold = redundant(rng, n).values()
    return table(frame.to_numpy().round().astype(int), threshold)


def other_units(rng: Rng, n: int) -> Inputs:
    """some columns are tiny and others huge"""
    frame, threshold = redundant(rng, n).values()
    return {"frame": frame * np.resize([1e-9, 1e6, 1e-12], frame.shape[1]), "threshold": threshold}


@task(
    inputs=redundant,
    edges=[
        *(close, at_threshold, none_redundant, all_redundant, outlier),
        *(own_index, numbered, whole_table, other_units),
    ],
    sizes=(3, 4, 5, 8, 9, 12, 25, 150),
    edge_sizes=(3, 4, 12),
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
@sealed
def signed_correlation(frame: Any, threshold: float) -> Any:
    """You compare the signed correlation with the threshold. A column that falls exactly as
    another rises is just as redundant, so it is the absolute value that counts."""


@drop_correlated.mistake
@sealed
def compared_with_dropped(frame: Any, threshold: float) -> Any:
    """You compare a column with all earlier ones, even those already dropped. It can then go
    although nothing that stays resembles it, and its information is lost."""


@drop_correlated.mistake
@sealed
def keeps_the_later(frame: Any, threshold: float) -> Any:
    """Of two correlated columns you keep the later one. Go from left to right, so that the
    earlier one stays."""


@drop_correlated.mistake
@sealed
def drops_both(frame: Any, threshold: float) -> Any:
    """You drop both columns of a correlated pair, and lose what they had in common. The earlier
    one stays."""


@drop_correlated.mistake
@sealed
def compared_with_one(frame: Any, threshold: float) -> Any:
    """You compare each column with just one other. It is redundant if it resembles any of the
    columns kept so far."""


@drop_correlated.mistake
@sealed
def must_resemble_all(frame: Any, threshold: float) -> Any:
    """You drop a column only if it is correlated with all the kept ones. One is enough to make
    it redundant."""


@drop_correlated.mistake
@sealed
def drops_at_threshold(frame: Any, threshold: float) -> Any:
    """You also drop a column whose correlation equals the threshold. It goes only if the
    correlation is strictly greater."""


@drop_correlated.mistake
@sealed
def squared_correlation(frame: Any, threshold: float) -> Any:
    """You compare the squared correlation with the threshold. It is smaller than the absolute
    value, so redundant columns stay."""


@drop_correlated.mistake
@sealed
def compares_covariance(frame: Any, threshold: float) -> Any:
    """You compare covariances with the threshold. They depend on the units of the columns;
    correlations do not."""


@drop_correlated.mistake
@sealed
def compares_ranks(frame: Any, threshold: float) -> Any:
    """You use Spearman's correlation, that of the ranks. Multicollinearity is about linear
    relations, which Pearson's measures."""


@drop_correlated.mistake
@sealed
def rounded_correlation(frame: Any, threshold: float) -> Any:
    """You round the correlations before comparing them. One just above the threshold then no
    longer exceeds it."""


@drop_correlated.mistake
def index_lost(right: Any) -> Any:
    """Your result has a new index 0, 1, 2, … It must keep that of the frame, or its rows no
    longer line up with their targets."""
    return right.reset_index(drop=True)


@drop_correlated.mistake
def columns_sorted(right: Any) -> Any:
    """You keep the right columns, but sort them by name. They stay in their original order."""
    return right.sort_index(axis=1)


@drop_correlated.mistake
def names_only(frame: Any, right: Any) -> OneOf:
    """You return a list of column names. The task asks for the DataFrame of the kept columns."""
    return OneOf([list(right), [name for name in frame if name not in right]])


@drop_correlated.mistake
def bare_array(right: Any) -> Array:
    """You return the right values as a bare array. The task asks for a DataFrame, which keeps
    the column names and the index."""
    return right.to_numpy()
