"""Checks of principal component analysis, against scikit-learn's."""

from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Numbers,
    OneOf,
    Parameter,
    Rng,
    Wrong,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import HAND_SIZE, values

decomposition = lazy("sklearn.decomposition")


def fitted(X: Array, m: int | None = None) -> Any:
    return decomposition.PCA(m, svd_solver="full").fit(X * 1.0)


def cloud(rng: Rng, n: int) -> Inputs:
    k = 2 if n < HAND_SIZE else 3 if n < 10 else 5
    X = values(rng, n, k)
    X[:, -1] += X[:, 0]
    assume(np.ptp(X, axis=0).all() and fitted(X).explained_variance_ratio_[-1] > 0.005)
    return {"X": X, "m": int(rng.integers(k // 2, k))}


def flat(rng: Rng, n: int, m: int) -> Inputs:
    """one column is the sum of two others"""
    X = values(rng, n, 2)
    return {"X": np.c_[X, X.sum(axis=1)], "m": m}


def cancelling(rng: Rng, n: int) -> Inputs:
    """the mean of all of X is 0, but those of its columns are not"""
    X, m = cloud(rng, n).values()
    return {"X": X - X.mean(), "m": m}


def close_variances(rng: Rng, n: int) -> Inputs:
    """the two largest variances are nearly equal"""
    X = cloud(rng, n)["X"]
    positions = decomposition.PCA(whiten=True).fit_transform(X)[:, :3] * [2, 1.99, 1]
    return {"X": (positions @ np.linalg.qr(rng.normal(size=(3, 3)))[0]).round(4), "m": 1}


def allowed(X: Array, m: int, *, each: bool = False) -> Inputs:
    """Keep clear of a tie between the m-th variance and the next, or after `each` up to there."""
    n, k = X.shape
    assume(n >= k and np.ptp(X, axis=0).any())
    gaps = -np.diff(fitted(X).explained_variance_ratio_)
    m = min(m, k)
    assume((gaps[0 if each else m - 1 : m] > 1e-4).all())
    return {"m": m}


VARY = {
    "X": Numbers(tiny=1e-7, huge=1e3),
    "m": Parameter(1, the_number_of_columns=lambda X: X.shape[1]),
}
pca_task = partial(
    task,
    inputs=cloud,
    sizes=(3, 4, 5, 6, 8, 25, 60),
    edges=[Cases(flat, m=2), Cases(flat, m=3), cancelling, close_variances],
    edge_sizes=(5, 12),
    vary=VARY,
    vary_sizes=(3, 8),
    skip=["one_row", "wide"],
    longest={"rows": 600, "columns": 8},
)


def standardized(X: Array) -> Array:
    return X / np.where(np.ptp(X, axis=0), X.std(axis=0), 1)


def about_the_origin(X: Array) -> Array:
    """Add each row's opposite. The means are then 0, so centring changes nothing."""
    return np.vstack([X, -X])


@pca_task(
    prepare=lambda X, m: allowed(X, m, each=True),
    formula=r"C = \frac{1}{n} X_c^\top X_c, \qquad C v = \lambda v",
    hints=[
        "The components are the eigenvectors of the covariance matrix of the centred columns.",
        "NumPy's eigh gives them as columns, with the smallest eigenvalue first. You need rows, "
        "with the largest first.",
        "Centre the columns, form C, and call eigh. Transpose the vectors, reverse the order of "
        "the rows, and keep the first m.",
    ],
)
def principal_components(X: Array, m: int) -> list[OneOf]:
    return [OneOf([vector, -vector]) for vector in fitted(X, m).components_]


@principal_components.mistake
def smallest_first(X: Array, m: int) -> OneOf:
    """You start with the direction of least variance, as eigh does. Reverse its order."""
    return OneOf([fitted(X).components_[::-1][:m]])


@principal_components.mistake
def rows_for_columns(X: Array, m: int) -> OneOf:
    """You take rows of the matrix that eigh returns. The eigenvectors are its columns."""
    vectors = fitted(X).components_[::-1].T
    return OneOf(rows[:m] for rows in (vectors, vectors[::-1], vectors[:, ::-1]))


@smallest_first.judge
@rows_for_columns.judge
def same_but_for_signs(answer: Any, right: OneOf, X: Array) -> None:
    """These mistakes use the later components too, and a tie leaves those open."""
    found = np.abs(numbers(answer, right.items[0].shape))
    is_open = (np.diff(fitted(X).explained_variance_ratio_) > -1e-8).any()
    if not (is_open or any(np.allclose(found, np.abs(rows), atol=1e-6) for rows in right.items)):
        raise Wrong("These are other vectors.")


@principal_components.mistake
def not_centred(X: Array, m: int) -> list[OneOf]:
    """You do not subtract the column means, so your first direction points at the data instead
    of along them."""
    return principal_components(about_the_origin(X), m)


@principal_components.mistake
def columns_scaled(X: Array, m: int) -> list[OneOf]:
    """You standardize the columns, or use their correlations. Here they are only centred."""
    return principal_components(standardized(X), m)


@principal_components.picture
def arrows(ax: Any, answer: Any, X: Array) -> None:
    """Draw whole lines, since signs are free."""
    shown = (X - X.mean(axis=0))[:, [0, -1]]
    ax.plot(*shown.T, "o", color="grey", label="centred rows")
    for number, vector in enumerate(numbers(answer, (None, X.shape[1]))[:3]):
        ends = np.outer(vector[[0, -1]], [-1, 1]) * np.abs(shown).max()
        ax.plot(*ends, label=f"component {number + 1}")
    ax.set(xlabel="first column", ylabel="last column", aspect="equal")
    ax.legend()


@pca_task(
    vary={"X": VARY["X"]},
    prepare=lambda X: allowed(X, X.shape[1]),
    formula=r"\frac{\lambda_j}{\lambda_1 + \ldots + \lambda_k}",
    hints=[
        "An eigenvalue is the variance along its component. Together they hold all the variance.",
        "You need only the eigenvalues of C here. Whether C divides by n or n − 1 cancels out.",
        "Sort the eigenvalues from the largest down, and divide them by their sum.",
    ],
)
def explained_variance_ratio(X: Array) -> Array:
    return fitted(X).explained_variance_ratio_


@explained_variance_ratio.mistake
def shares_of_deviations(right: Array) -> Array:
    """You take shares of the deviations, or of the singular values. Square them first."""
    return np.sqrt(right) / np.sqrt(right).sum()


@explained_variance_ratio.mistake
def shares_of_columns(X: Array) -> OneOf:
    """You take the variances of the columns. Those of the components are the eigenvalues of C."""
    shares = X.var(axis=0) / X.var(axis=0).sum()
    return OneOf([shares, np.sort(shares)[::-1]])


@explained_variance_ratio.mistake
def shares_not_centred(X: Array) -> Array:
    """You do not subtract the column means, so the distance from the origin counts as variance."""
    return explained_variance_ratio(about_the_origin(X))


@pca_task(
    prepare=lambda X, m: allowed(X, m),
    formula=r"\hat{X} = X_c V^\top V + \bar{x}",
    hints=[
        "Each row is replaced by the nearest point on the line or plane that the components span.",
        "That line or plane passes through the column means: take them out, and put them back.",
        "Centre X, and multiply by the transposed components to get the positions. Multiply "
        "those by the components, and add the means.",
    ],
)
def reconstruct(X: Array, m: int) -> Array:
    model = fitted(X, m)
    return model.inverse_transform(model.transform(X))


@reconstruct.mistake
def means_not_added(X: Array, right: Array) -> Array:
    """Your rows are still centred. Add the column means back at the end."""
    return right - X.mean(axis=0)


@reconstruct.mistake
def raw_rows_projected(X: Array, m: int) -> OneOf:
    """You find the positions of the rows as they are. Subtract the column means first."""
    model = fitted(X, m)
    rows = model.inverse_transform(model.transform(X + model.mean_))
    return OneOf([rows, rows - model.mean_])
