"""Checks of Ridge and Lasso, against scikit-learn's."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, assume, lazy, numbers, task

from ._data import HAND_SIZE, integers, values, width
from ._linear import linear_model, one_digit, quadratic_form, weights

sklearn = lazy("sklearn")

SLACK = 1e-3  # how far above the minimum a Lasso loss may lie, relatively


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


def ridge_problem(rng: Rng, X: Array) -> Inputs:
    return {"X": X, "y": targets(rng, X), "lam": float(rng.choice([0.5, 2, 3, 10]))}


def ordinary(rng: Rng, n: int) -> Inputs:
    return ridge_problem(rng, values(rng, n, 1 if n == 3 else width(rng, n)))


def whole(rng: Rng, n: int) -> Inputs:
    """X and y hold integers"""
    return {"X": integers(rng, n, 2), "y": integers(rng, n), "lam": 2 if n % 2 else 1.5}


def other_units(rng: Rng, n: int) -> Inputs:
    """the columns have very different units"""
    return ridge_problem(rng, rng.normal(1, 1, (n, 3)).round(2) * [0.01, 1, 50])


def redundant(rng: Rng, n: int) -> Inputs:
    """a column is constant, or repeats another"""
    X = values(rng, n, 2)
    return ridge_problem(rng, np.column_stack([X, X[:, 0] if n % 2 else np.full(n, 2.0)]))


def wide(rng: Rng, n: int) -> Inputs:
    """there are more features than rows"""
    rows = 1 if n % 2 else 3
    return ridge_problem(rng, values(rng, rows, rows + 1))


def extreme_lam(rng: Rng, n: int) -> Inputs:
    """lam is very small or very large"""
    X, y, _ = ordinary(rng, n).values()
    assume(np.linalg.cond(np.column_stack([np.ones(n), X])) < 100)
    return {"X": X, "y": y, "lam": 1e5 if n % 2 else 1e-3}


@task(
    inputs=ordinary,
    edges=[whole, other_units, redundant, wide, extreme_lam],
    sizes=(3, 4, 5, 8, 16, 60, 200),
    edge_sizes=(4, 15),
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
    return {"z": z, "t": t}


def one_number(rng: Rng, n: int) -> Inputs:
    """z is a single number"""
    t, excess = (rng.integers(1, 8, 2) / 2).tolist()
    return {"z": {3: t + excess, 4: -t - excess, 6: t / 2, 12: -t / 2}.get(n, -5), "t": t}


def table(rng: Rng, n: int) -> Inputs:
    """z has more than one axis"""
    z, t = some_numbers(rng, 2 * min(n, 12)).values()
    return {"z": z.reshape({3: (2, 3), 4: (2, 2, 2)}.get(n, (-1, 1))), "t": t}


def whole_numbers(rng: Rng, n: int) -> Inputs:
    """z holds integers"""
    return {"z": np.append(integers(rng, n - 2), [5, -4]), "t": 2 if n == 6 else 1.5}


def on_threshold(rng: Rng, n: int) -> Inputs:
    """entries of z are exactly t, −t or 0"""
    z, t = some_numbers(rng, n).values()
    return {"z": np.append([t, 0, -t], z[3:]), "t": t}


def no_threshold(rng: Rng, n: int) -> Inputs:
    """t is 0"""
    return {"z": np.append(0, some_numbers(rng, n)["z"]), "t": 0.0}


def tiny_numbers(rng: Rng, n: int) -> Inputs:
    """z and t are tiny"""
    scale = 1.1e-5 if n < 6 else 7e-9
    return {name: value * scale for name, value in some_numbers(rng, n).items()}


@task(
    inputs=some_numbers,
    edges=[one_number, table, whole_numbers, on_threshold, no_threshold, tiny_numbers],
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
    return lasso(np.eye(len(flat)), flat, 2 * t, fit_intercept=False)[1:].reshape(np.shape(z))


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
def crosses_zero(z: Array, t: float) -> Array:
    """You move every value by the whole of t, so small ones cross zero and change sign. They
    must stop at 0: that is how Lasso drops a feature."""
    return z - t * np.sign(z)


@soft_threshold.mistake
def negatives_pushed_away(t: float, right: Array) -> Array:
    """You subtract t from negative values too, which moves them away from zero. They move up."""
    return np.where(right < 0, right - 2 * t, right)


@soft_threshold.mistake
def clipped(z: Array, right: Array) -> Array:
    """You clip the values to [−t, t]. That is the part to take away; the result is what is left."""
    return z - right


@soft_threshold.mistake
def threshold_halved(z: Array, t: float) -> Array:
    """You shrink by t / 2. The half in the Lasso update belongs to the caller; this function
    uses t as it is given."""
    return soft_threshold(z, t / 2)


def lasso_problem(X: Array, y: Array, strength: float, limit: float = 500) -> Inputs:
    """Set lam to a share of the one that zeroes all weights, on data where descent is quick."""
    n, centred = len(y), X - X.mean(axis=0)
    assume(np.ptp(X, axis=0).all() and np.linalg.cond(centred) ** 2 < 100)
    assume(np.linalg.cond(np.column_stack([np.ones(n), X])) ** 2 < limit)
    pull = 2 * np.abs(centred.T @ y)
    assume((pull > 0.2 * n * X.std(axis=0) * y.std()).any() and np.ptp(y) > 0)
    return {"X": X, "y": y, "lam": one_digit(strength * pull.max()), "form": quadratic_form(X, y)}


def unscaled(rng: Rng, n: int) -> Array:
    if n <= HAND_SIZE:
        return rng.integers(-3, 7, (n, 1 if n == 3 else 2)).astype(float)
    k = min(width(rng, n), n // 3)
    return (rng.normal(rng.uniform(-1.5, 1.5, k), 1, (n, k)) * np.geomspace(0.7, 4, k)).round(2)


def moderate(rng: Rng, n: int) -> Inputs:
    X = unscaled(rng, n)
    return lasso_problem(X, targets(rng, X), 0.3 if n <= HAND_SIZE or n % 4 else 0.05)


def whole_table(rng: Rng, n: int) -> Inputs:
    """X and y hold integers"""
    X = integers(rng, n, 2)
    return lasso_problem(X, targets(rng, X).round().astype(int), 0.2)


def correlated(rng: Rng, n: int) -> Inputs:
    """two columns are correlated, and lam is small"""
    shared, own = np.linalg.qr(np.column_stack([np.ones(n), rng.normal(size=(n, 2))]))[0].T[1:]
    X = (np.sqrt(n) * np.column_stack([shared + own / 6, shared - own / 6])).round(2)
    return lasso_problem(X, rng.normal(2 + X @ [6, -5], 0.3).round(2), 0.02)


def all_dropped(rng: Rng, n: int) -> Inputs:
    """lam is so large that the best model has only an intercept"""
    X = unscaled(rng, n)
    return lasso_problem(X, targets(rng, X), 2)


def large_units(rng: Rng, n: int) -> Inputs:
    """the features are in the hundreds"""
    # With means of 0 the intercept is 0, and descent need not find it in tiny steps.
    X = unscaled(rng, n)
    X, y = X - X.mean(axis=0), targets(rng, X)
    return lasso_problem(100 * X, 100 * (y - y.mean()), 0.1, np.inf)


def small_units(rng: Rng, n: int) -> Inputs:
    """the features are small"""
    X = unscaled(rng, n) / 10
    return lasso_problem(X, targets(rng, X), 0.05)


@task(
    inputs=moderate,
    edges=[whole_table, correlated, all_dropped, large_units, small_units],
    sizes=(3, 4, 5, 10, 16, 30, 100),
    edge_sizes=(6, 16),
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
    found, least = (
        np.append(w, 1) @ form @ np.append(w, 1) + lam / len(y) * np.linalg.norm(w[1:], 1)
        for w in (numbers(answer, right.shape), right)
    )
    if not found <= least * (1 + SLACK):
        raise Wrong(
            f"Your weights have the loss {found:.6g}, but the minimum is {least:.6g}. "
            f"They must come within {SLACK:.1%} of it."
        )


def predicts_alike(answer: Any, right: OneOf, y: Array, form: Array) -> None:
    """Recognise an iterative fit, which only comes close to one of a mistake's weights."""
    for w in right.items:
        gap = numbers(answer, (None,))
        if gap.shape == w.shape:
            gap = np.append(np.zeros(len(form) - 1 - len(w)), gap - w)
            if gap @ form[:-1, :-1] @ gap <= SLACK / 10 * y.var():
                return
    raise Wrong("These are other weights.")


def add_shared_mistakes(the_task: Any, fit: Callable[..., Array], recognise: Any = None) -> None:
    """Name the mistakes that both fits invite."""

    def mistake(model: Callable[..., OneOf]) -> None:
        the_task.mistake(model).judge(recognise)

    @mistake
    def penalty_outside(X: Array, y: Array, lam: float) -> OneOf:
        """You fit with the penalty outside the 1/n, so it is about n times too strong. In this
        course lam is weighed against the sum of the squared residuals, not their mean."""
        return OneOf(fit(X, y, lam * len(y) * factor) for factor in (1, 2))

    @mistake
    def penalty_divided_by_n(X: Array, y: Array, lam: float) -> OneOf:
        """Your penalty is about n times too weak. The 1/n applies to SSE and the penalty alike,
        so it does not change the best weights."""
        return OneOf(fit(X, y, lam / len(y) / factor) for factor in (1, 2))

    @mistake
    def penalty_doubled(X: Array, y: Array, lam: float) -> OneOf:
        """You fit with twice the penalty. The derivative of SSE has a factor 2 as well, and it
        must be carried through or cancelled on both sides."""
        return OneOf([fit(X, y, 2 * lam)])

    @mistake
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
        options = [bare, bare[1:]]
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
    def intercept_misplaced(right: Array) -> OneOf:
        """Your slopes are right, but the intercept is missing or comes last. The result has
        k + 1 entries, the intercept first."""
        return OneOf([right[1:], np.roll(right, -1)])

    @mistake
    def standardized(X: Array, y: Array, lam: float) -> OneOf:
        """You fit standardized columns. The penalty is on the weights of X as it is given, so
        rescaling a column changes the price of its weight, and with it the answer."""
        spread = np.where(np.ptp(X, axis=0), X.std(axis=0), 1)
        w = fit(X / spread, y, lam)
        return OneOf([w / np.append(1, spread), np.append(y.mean(), w[1:])])

    @mistake
    def no_penalty(X: Array, y: Array) -> OneOf:
        """You return the least-squares weights. The penalty has no effect on your fit, so
        nothing is pulled towards zero."""
        return OneOf([ridge(X, y, 1e-12, solver="svd")])


add_shared_mistakes(fit_ridge, ridge)
add_shared_mistakes(fit_lasso, lasso, predicts_alike)


@fit_ridge.mistake
def lam_squared(X: Array, y: Array, lam: float) -> Array:
    """You fit with the penalty lam². Extra rows that stand for the penalty get squared with the
    residuals, so they hold the root of lam."""
    return ridge(X, y, lam**2)


@fit_lasso.mistake
def too_few_sweeps(X: Array, y: Array, lam: float) -> OneOf:
    """You stop after a few sweeps. Each weight's best value depends on the others, so correlated
    columns need many: go on until the loss stops falling."""
    return OneOf(lasso(X, y, lam, max_iter=sweeps, tol=0) for sweeps in (1, 5, 10, 20))


@fit_lasso.mistake
def ridge_penalty(X: Array, y: Array, lam: float) -> OneOf:
    """You return the Ridge weights. Lasso charges the absolute values of the weights, which sets
    weak ones to exactly zero."""
    return OneOf([ridge(X, y, lam)])


too_few_sweeps.judge(predicts_alike)
ridge_penalty.judge(predicts_alike)
