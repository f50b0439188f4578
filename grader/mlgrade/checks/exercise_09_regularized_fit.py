"""Checks of Ridge and Lasso, against scikit-learn's."""

from collections.abc import Callable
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
    Task,
    Wrong,
    assume,
    lazy,
    numbers,
    task,
)

from ._data import HAND_SIZE, values, width
from ._linear import (
    LONGEST,
    SIZES,
    SLACK,
    assume_solvable,
    linear_model,
    one_digit,
    one_number,
    quadratic_form,
    require_minimum,
    tables,
    weights,
)

sklearn = lazy("sklearn")


def fitted(model: Any, X: Array, y: Array) -> Array:
    with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
        return weights(model.fit(X * 1.0, y * 1.0))


def ridge(X: Array, y: Array, lam: float, **options: Any) -> Array:
    return fitted(linear_model.Ridge(lam, **options), X, y)


def lasso(X: Array, y: Array, lam: float, **options: Any) -> Array:
    options = {"tol": 1e-10, "max_iter": 10_000} | options
    return fitted(linear_model.Lasso(lam / (2 * len(y)), **options), X, y)


def targets(rng: Rng, X: Array) -> Array:
    n, k = X.shape
    if n <= HAND_SIZE:
        return values(rng, n)
    return (rng.normal(4 + X @ (rng.normal(0, 2, k) / (X.std(axis=0) + 1e-3)), 0.7)).round(2)


def ridge_problem(rng: Rng, n: int) -> Inputs:
    X = values(rng, n, 1 if n == 3 else width(rng, n))
    return {"X": X, "y": targets(rng, X), "lam": float(rng.choice([0.5, 1.5, 2.5, 10.5]))}


@task(
    inputs=ridge_problem,
    sizes=SIZES,
    vary={
        "X": Numbers(unit="features", tiny=1e-4, huge=1e3),
        "y": Numbers("rows", tiny=1e-7),
        "lam": Parameter(1e-10, 1e-3, 1, 2, 1e5),
    },
    vary_sizes=(4, 12),
    skip=["far_from_zero X"],
    longest=LONGEST,
    prepare=lambda X, y, lam: assume_solvable(X, y, ridge(X, y, lam), lam, limit=1e9),
    formula=r"(X_c^\top X_c + \lambda I) \, w_{1:} = X_c^\top y_c",
    hints=[
        "This is least squares with lam added along a diagonal, which pulls the weights towards "
        "zero. The intercept must escape that pull.",
        "On centred data the best intercept is 0, so the other weights can be found without it.",
        "Centre the columns and the targets. Solve the linear equations for the k weights. Then "
        "choose the intercept that puts the point of means on the plane.",
    ],
)
def fit_ridge(X: Array, y: Array, lam: float) -> Array:
    return ridge(X, y, lam)


def some_numbers(rng: Rng, n: int) -> Inputs:
    z, t = values(rng, n) * (-1) ** np.arange(n), rng.integers(1, 8) / 2
    assume(z.max() > t and z.min() < -t and (np.abs(z) < t).any() and z.all())
    assume(t not in np.abs(z))
    return {"z": z, "t": t}


def on_threshold(rng: Rng, n: int) -> Inputs:
    """entries of z are exactly t, −t or 0"""
    z, t = some_numbers(rng, n).values()
    return {"z": np.append([t, 0, -t], z[3:]), "t": t}


@task(
    inputs=some_numbers,
    sizes=SIZES,
    edges=[
        Cases(on_threshold, 3, 6),
        Cases(one_number, 3, z=np.array([2.0, 0, -1]), t=0.0, when="t and an entry of z are 0"),
        *tables(some_numbers, "z"),
        *(Cases(one_number, 1, z=z, t=1.5) for z in (4.0, -2.5, 0.5, -1.0, -5, 0, 1.5, -1.5)),
    ],
    vary={"z": Numbers(tiny=7e-9), "t": Numbers(tiny=7e-9)},
    longest={"rows": 300},
    prepare=lambda t: assume(t >= 0),
    formula=r"S(z, t) = \mathrm{sign}(z) \max(|z| - t, 0)",
    hints=[
        "Every value loses t of its size. One that has less than t to lose ends at 0.",
        "Treat size and sign apart. NumPy has an elementwise maximum, which differs from the "
        "largest entry of an array.",
        "Subtract t from the absolute values, raise negative results to 0, and put the signs back.",
    ],
)
def soft_threshold(z: Array, t: float) -> Array:
    # With an identity matrix for X, each Lasso weight is a problem of its own.
    flat = np.ravel(z)
    w = lasso(np.eye(len(flat)), flat, 2 * t, fit_intercept=False, tol=0, max_iter=1)
    return w[1:].reshape(np.shape(z))


@soft_threshold.mistake
def hard_threshold(z: Array, t: float, right: Array) -> OneOf:
    """You set small values to 0 but leave the large ones as they are. A soft threshold also
    moves those towards zero by t, so that the result has no jump."""
    return OneOf([np.where(right, z, 0), np.where(np.abs(z) < t, 0, z)])


@soft_threshold.mistake
def sign_lost(right: Array) -> Array:
    """Your results are never negative. A negative value shrinks in size and keeps its sign."""
    return np.abs(right)


@soft_threshold.mistake
def negatives_zeroed(right: Array) -> Array:
    """You turn every negative value into 0. The threshold applies to the size of a value, so one
    below −t stays negative."""
    return np.maximum(right, 0)


@soft_threshold.mistake
def boundary_kept(z: Array, t: float, right: Array) -> Array:
    """You leave a value of size exactly t as it is. Moving it by t brings it to 0."""
    return np.where(np.abs(z) == t, z, right)


@soft_threshold.mistake
def crosses_zero(z: Array, t: float) -> Array:
    """You move every value by the whole of t, so small ones cross zero and change sign. They
    must stop at 0: that is how Lasso drops a feature."""
    return z - t * np.sign(z)


def lasso_problem(X: Array, y: Array, strength: float, limit: float = 500) -> Inputs:
    return {"X": X, "y": y, "strength": strength, "limit": limit}


def with_lam(X: Array, y: Array, strength: float, limit: float) -> Inputs:
    """Set lam to a share of the one that zeroes all weights, on data where descent is quick."""
    n, centred = len(y), X - X.mean(axis=0)
    assume(n > X.shape[1] and np.ptp(X, axis=0).all() and np.linalg.cond(centred) ** 2 < 100)
    assume(np.linalg.cond(np.column_stack([np.ones(n), X])) ** 2 < limit)
    pull = 2 * np.abs(centred.T @ y)
    assume((pull > 0.2 * n * X.std(axis=0) * y.std()).any() and np.ptp(y) > 0)
    return {"lam": one_digit(strength * pull.max()), "form": quadratic_form(X, y)}


def moderate(rng: Rng, n: int, strength: float = 0.3) -> Inputs:
    k = max(min(width(rng, n), n // 2), 1)
    X = (rng.normal(rng.uniform(-1.5, 1.5, k), 1, (n, k)) * np.geomspace(0.7, 4, k)).round(2)
    X = (2 * X).round() if n <= HAND_SIZE else X
    return lasso_problem(X, targets(rng, X), strength)


def correlated(rng: Rng, n: int) -> Inputs:
    """two columns are correlated, and lam is small"""
    shared, own = unrelated(rng, n)
    X = np.column_stack([shared + own / 6, shared - own / 6]).round(2)
    return lasso_problem(X, rng.normal(2 + X @ [6, -5], 0.3).round(2), 0.02)


def unrelated(rng: Rng, n: int) -> Array:
    """Return two vectors with mean 0, deviation 1 and no correlation."""
    return np.sqrt(n) * np.linalg.qr(np.c_[np.ones(n), rng.normal(size=(n, 2))])[0].T[1:]


def late_feature(rng: Rng, n: int) -> Inputs:
    """the first feature helps only once the second has its weight"""
    noise, signal = unrelated(rng, n)
    X = np.column_stack([noise, noise + signal]).round(2)
    return lasso_problem(X, 2 + 5 * (X[:, 1] - X[:, 0]), 0.05)


def many_features(rng: Rng, n: int) -> Inputs:
    """there are many features"""
    X = rng.normal(size=(n, 12)).round(2)
    return lasso_problem(X, targets(rng, X), 0.05)


def all_dropped(rng: Rng, n: int) -> Inputs:
    """lam is so large that the best model has only an intercept"""
    return moderate(rng, n, strength=2)


def large_units(rng: Rng, n: int) -> Inputs:
    """the features are in the hundreds"""
    # With means of 0 the intercept is 0, and descent need not find it in tiny steps.
    X, y, *_ = moderate(rng, n).values()
    return lasso_problem(100 * (X - X.mean(axis=0)), 100 * (y - y.mean()), 0.1, np.inf)


def small_units(rng: Rng, n: int) -> Inputs:
    """the features are small"""
    X, y, *_ = moderate(rng, n).values()
    return lasso_problem(X / 10, y, 0.05)


@task(
    inputs=[moderate, Cases(moderate, 16, strength=0.05)],
    sizes=(3, 4, 5, 10, 60),
    edges=[
        Cases(correlated, 6, 16),
        Cases(many_features, 30),
        late_feature,
        all_dropped,
        large_units,
        small_units,
    ],
    edge_sizes=[6],
    # Few variations, since a right answer may take many steps on each.
    vary={"X": Numbers(tiny=1, huge=1, unit="features"), "y": Numbers("rows", tiny=1, huge=100)},
    vary_sizes=[8],
    only=["integers", "huge", "negative y", "repeated_rows", "one_column"],
    prepare=with_lam,
    formula=r"w_j \leftarrow \frac{S(c_j^\top r, \lambda / 2)}{c_j^\top c_j}",
    hints=[
        "No formula gives all the weights at once, but one does give the best value of a single "
        "weight while the others stay put. Improve them in turn.",
        "Work on centred data. For one column, the residuals without its own share are what it "
        "has to explain. The threshold is lam / 2, since the derivative of SSE has a factor 2.",
        "Start from zeros. Sweep over the columns, updating each weight from the latest values of "
        "the others. Repeat until a sweep changes almost nothing, then recover the intercept.",
    ],
)
def fit_lasso(X: Array, y: Array, lam: float) -> Array:
    return lasso(X, y, lam)


@fit_lasso.judge
def near_minimum(answer: Any, right: Array, y: Array, lam: float, form: Array) -> None:
    def loss(w: Array) -> float:
        return np.append(w, 1) @ form @ np.append(w, 1) + lam / len(y) * np.linalg.norm(w[1:], 1)

    require_minimum(loss, answer, right)


def predicts_alike(answer: Any, right: OneOf, y: Array, form: Array) -> None:
    """Recognise an iterative fit, which only comes close to one of a mistake's weights."""
    for w in right.items:
        gap = numbers(answer, w.shape) - w
        if gap @ form[:-1, :-1] @ gap <= SLACK / 10 * y.var():
            return
    raise Wrong("These are other weights.")


def add_shared_mistakes(the_task: Task, fit: Callable[..., Array], matcher: Any = None) -> None:
    """Name the mistakes that both fits invite."""

    def mistake(model: Callable[..., OneOf], minor: bool = False) -> None:
        the_task.mistake(model, minor=minor).judge(matcher)

    @mistake
    def penalty_outside(X: Array, y: Array, lam: float) -> OneOf:
        """You fit with the penalty outside the 1/n, so it is about n times too strong. In this
        course lam is weighed against the sum of the squared residuals, not their mean."""
        return OneOf(fit(X, y, lam * len(y) * factor) for factor in (1, 2))

    @partial(mistake, minor=True)
    def penalty_doubled(X: Array, y: Array, lam: float) -> OneOf:
        """You fit with twice the penalty. The derivative of SSE has a factor 2 as well, and it
        must be carried through or cancelled on both sides."""
        return OneOf([fit(X, y, 2 * lam)])

    @partial(mistake, minor=True)
    def penalty_halved(X: Array, y: Array, lam: float) -> OneOf:
        """You fit with half the penalty, so the weights shrink too little. The loss has no
        factor ½; check the 2s in its derivative."""
        return OneOf([fit(X, y, lam / 2)])

    @mistake
    def intercept_penalised(X: Array, y: Array, lam: float) -> OneOf:
        """You penalise the intercept like the other weights. It only sets the level of the
        predictions, and pulling it towards zero distorts the slopes too."""
        return OneOf([fit(np.column_stack([np.ones(len(y)), X]), y, lam, fit_intercept=False)[1:]])

    @mistake
    def not_centred(X: Array, y: Array, lam: float) -> OneOf:
        """You fit the slopes as if there were no intercept. It can be set aside only after the
        columns of X have been centred."""
        bare, shifted = (fit(X, y - level, lam, fit_intercept=False) for level in (0, y.mean()))
        options = [bare]
        for slopes in (bare[1:], shifted[1:]):
            levels = (y.mean(), y.mean() - X.mean(axis=0) @ slopes)
            options += [np.append(level, slopes) for level in levels]
        return OneOf(options)

    @mistake
    def intercept_of_centred_data(y: Array, right: Array) -> OneOf:
        """Your slopes are right, but the intercept is that of centred data. It must also make up
        for the column means, so that the fit passes through the point of means."""
        return OneOf(np.append(intercept, right[1:]) for intercept in (y.mean(), 0))

    @mistake
    def standardized(X: Array, y: Array, lam: float) -> OneOf:
        """You fit standardized columns. The penalty is on the weights of X as it is given, so
        rescaling a column changes the price of its weight, and with it the answer."""
        spread = np.where(np.ptp(X, axis=0), X.std(axis=0), 1)
        w = fit(X / spread, y, lam)
        return OneOf([w / np.append(1, spread), np.append(y.mean(), w[1:])])


add_shared_mistakes(fit_ridge, ridge)
add_shared_mistakes(fit_lasso, lasso, predicts_alike)


@fit_lasso.mistake
def too_few_sweeps(X: Array, y: Array, lam: float) -> OneOf:
    """You stop after a few sweeps. Each weight's best value depends on the others, so correlated
    columns need many: go on until the loss stops falling."""
    return OneOf(lasso(X, y, lam, max_iter=sweeps, tol=0) for sweeps in (1, 2, 5, 10, 20))


too_few_sweeps.judge(predicts_alike)
