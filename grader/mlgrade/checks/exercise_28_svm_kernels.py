"""Checks of SVM training and of the kernels, against scikit-learn's."""

from collections.abc import Callable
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
    matches,
    numbers,
    task,
)

from ._data import HAND_SIZE, width
from ._margin import draw_margin

distance = lazy("scipy.spatial.distance")
linalg = lazy("scipy.linalg")
pairwise = lazy("sklearn.metrics.pairwise")
svm = lazy("sklearn.svm")

ALLOWED = 0.02  # above the minimum of the objective
CLEARLY = 0.05  # how far above it a mistake must land, so that a rough fit of it fails too


def trained(X: Array, y: Array, C: float) -> Any:
    return svm.SVC(kernel="linear", C=C, tol=1e-7).fit(X, y)


def weights(model: Any) -> Array:
    return np.r_[model.intercept_, model.coef_.ravel()]


def liblinear(X: Array, y: Array, C: float, **options: Any) -> Array:
    """Train with a solver that penalises the intercept."""
    model = svm.LinearSVC(C=C, random_state=0, max_iter=20_000, **({"loss": "hinge"} | options))
    return weights(model.fit(X, y))


def excess(w: Array, dual: Inputs) -> float:
    """Return the duality gap of `w`, as a share of the minimum."""
    misses = 1 - dual["rows"] @ w
    spare = np.where(misses > 0, dual["room"], -dual["alpha"])
    return (np.sum((w - dual["best"])[1:] ** 2) / 2 + spare @ misses) / dual["minimum"]


def problem(X: Array, y: Array, C: float, *mistakes: Any, largest: float = 2) -> Inputs:
    """Standardize and solve. Keep data that subgradient descent can solve, and the mistakes not."""
    X = ((X - X.mean(axis=0)) / X.std(axis=0)).round(4)
    model, alpha = trained(X, y, C), np.zeros(len(y))
    alpha[model.support_] = np.abs(model.dual_coef_[0])
    best = weights(model)
    minimum = alpha.sum() - best[1:] @ best[1:] / 2
    # With a minimum that is small beside the slopes of the hinges, the last 2% take many steps.
    assume(minimum > 0.2 * C * len(y) and np.abs(best).max() < largest)
    assume(np.abs(best[1:]).max() > 0.2)
    rows = y[:, None] * np.insert(X, 0, 1, axis=1)
    dual = {"rows": rows, "alpha": alpha, "room": C - alpha, "best": best, "minimum": minimum}
    assume(all(excess(mistake(X, y, C), dual) > CLEARLY for mistake in mistakes))
    return {"X": X, "y": y, "C": C, "dual": dual}


def blobs(rng: Rng, n: int, k: int, share: float, gap: float) -> tuple[Array, Array]:
    y = rng.permutation(np.where(np.arange(n) < round(n * share), 1, -1)) * rng.choice([-1, 1])
    direction = rng.uniform(0.5, 1, k) * rng.choice([-1, 1], k)
    return rng.normal(size=(n, k)) + np.outer(y, direction / np.linalg.norm(direction) * gap), y


def overlapping(rng: Rng, n: int, k: int, C: float) -> Inputs:
    return problem(*blobs(rng, n, k, 1 / 3, 1), C, no_intercept)


def cheap_slack(rng: Rng, n: int) -> Inputs:
    X, y = blobs(rng, n, 2, 0.5, 2)
    return problem(X, y, round(0.6 / n, 3), norm_counts_double, slack_counts_double)


def unbalanced(rng: Rng, n: int) -> Inputs:
    return problem(*blobs(rng, n, 2, 0.2, 1.5), round(1.5 / n, 3), intercept_penalized)


def outlier(rng: Rng, n: int) -> Inputs:
    X, y = blobs(rng, n, 1, 0.5, 3)
    X[0] = -2.5 * X[y == y[0]].mean()
    return problem(X, y, 0.5, squared_hinge)


def whole(rng: Rng, n: int) -> Inputs:
    """X and C are integers, and rows repeat"""
    X = rng.permutation((-1) ** np.arange(n))[:, None]
    return problem(X, np.r_[-X[0], X[1:, 0]], 1) | {"X": X}


def correlated(rng: Rng, n: int) -> Inputs:
    """two features are correlated, so that a handful of steps is not enough"""
    apart, y = blobs(rng, n, 1, 0.5, 1.6)
    X = rng.normal(0, 5, (n, 1)) + apart * [1, -1]
    inputs = problem(X, y, 1.0, largest=2.7)
    assume(np.linalg.norm(inputs["dual"]["best"]) > 3.1)
    return inputs


def separable(rng: Rng, n: int, k: int) -> Inputs:
    """the classes lie far apart, so that many weights leave no slack"""
    return problem(*blobs(rng, n, k, 0.5, 60), 0.09)


# A student's fit takes thousands of steps, so there is time for few rows, and no variations.
@task(
    inputs=[
        Cases(overlapping, 6, k=2, C=0.5),
        Cases(overlapping, 15, k=4, C=0.3),
        Cases(cheap_slack, 10),
        Cases(outlier, 12),
        Cases(unbalanced, 15),
    ],
    edges=[
        Cases(whole, 6),
        Cases(separable, 8, k=3),
        Cases(separable, 24, k=1),
        Cases(correlated, 72),
    ],
    formula=r"\min_w\ \frac{1}{2} \| w_{1:} \|^2 + C \sum_i \max(0,\ 1 - y_i f(x_i))",
    hints=[
        "Descend on the objective. The norm pulls the weights towards 0, and each row with slack "
        "pushes the hyperplane away from itself.",
        "A row with y·f < 1 adds −C·y times its features to the gradient, and −C·y to that of the "
        "intercept. The norm adds w[1:], and nothing for the intercept. At the corners a fixed "
        "step keeps jumping over the minimum.",
        "Start at 0 and take a few thousand steps, of a size such as 1/(C·n·√t) at step t. "
        "Compute the objective each time, and return a copy of the best w that you saw.",
    ],
)
def fit_linear_svm(X: Array, y: Array, C: float, *, dual: Inputs) -> Array:
    return dual["best"]


@fit_linear_svm.judge
def near_the_minimum(answer: Any, dual: Inputs) -> None:
    above = excess(numbers(answer, dual["best"].shape), dual)
    if not above <= ALLOWED:
        raise Wrong(
            f"Your weights have an objective of {dual['minimum'] * (1 + above):.5g}, which is "
            f"{above:.1%} above the minimum of {dual['minimum']:.5g}. At most 2% is allowed."
        )


@fit_linear_svm.picture
def margin(ax: Any, answer: Any, X: Array, y: Array) -> None:
    draw_margin(ax, X, y, np.asarray(answer, dtype=float))


@fit_linear_svm.mistake
def no_intercept(X: Array, y: Array, C: float) -> Array:
    """Your intercept stays at 0, so the hyperplane must pass through the origin. It needs a
    gradient of its own, above all when one class is larger."""
    return liblinear(X, y, C, fit_intercept=False)


@no_intercept.judge
def intercept_is_zero(answer: Any, right: Array) -> None:
    found = numbers(answer, right.shape)
    if found[0] or not found.any():
        raise Wrong("It has an intercept, or no weights either.")


@fit_linear_svm.mistake
def intercept_missing(right: Array) -> Array:
    """You return one weight per feature. w has one entry more: the intercept, which comes first."""
    return right[1:]


@intercept_missing.judge
def one_entry_short(answer: Any, right: Array) -> None:
    numbers(answer, right.shape)


@fit_linear_svm.mistake
def intercept_last(right: Array) -> Array:
    """Your intercept is the last entry of w. In this course it is the first."""
    return np.roll(right, -1)


@intercept_last.judge
def right_once_rolled(answer: Any, dual: Inputs) -> None:
    near_the_minimum(np.roll(numbers(answer, dual["best"].shape), 1), dual)


@fit_linear_svm.mistake
def intercept_penalized(X: Array, y: Array, C: float) -> Array:
    """Your weights are close to those that are best if w[0] is penalised too. That drags the
    hyperplane towards the origin. The intercept has no part in the norm, nor in its gradient."""
    return liblinear(X, y, C)


@fit_linear_svm.mistake
def mean_slack(X: Array, y: Array, C: float) -> Array:
    """Your weights are those for a C that is n times smaller. That happens if the slacks are
    averaged, or if the norm's gradient is added for every row and not once for each step."""
    return weights(trained(X, y, C / len(y)))


@fit_linear_svm.mistake
def price_ignored(X: Array, y: Array) -> Array:
    """Your weights are those for a C of 1, whatever C is. It multiplies the slack's part of the
    gradient."""
    return weights(trained(X, y, 1))


@fit_linear_svm.mistake
def norm_counts_double(X: Array, y: Array, C: float) -> Array:
    """Your weights are those for half this C, as if the norm counted double. The gradient of
    ½‖w‖² is w, not 2w."""
    return weights(trained(X, y, C / 2))


@fit_linear_svm.mistake
def slack_counts_double(X: Array, y: Array, C: float) -> Array:
    """Your weights are those for twice this C, as if the norm counted half. The gradient of
    ½‖w‖² is w, not ½w."""
    return weights(trained(X, y, C * 2))


@fit_linear_svm.mistake
def squared_hinge(X: Array, y: Array, C: float) -> Array:
    """Your weights are close to those that are best for squared slacks, where an outlier pulls
    hard. Every row with slack pushes equally hard, however large its slack is."""
    return liblinear(X, y, C, loss="squared_hinge", intercept_scaling=100)


@intercept_penalized.judge
@mean_slack.judge
@price_ignored.judge
@norm_counts_double.judge
@slack_counts_double.judge
@squared_hinge.judge
def much_the_same(answer: Any, right: Array, dual: Inputs) -> None:
    """An iterative answer only comes near the minimum of the objective that it really uses."""
    found = numbers(answer, right.shape)
    if max(excess(found, dual), excess(right, dual)) <= ALLOWED:
        return
    if np.linalg.norm((found - right)[1:]) > 0.02 + 0.15 * np.linalg.norm(right[1:]):
        raise Wrong("The weights differ.")


def matrix(rng: Rng, n: int, k: int) -> Array:
    if n <= HAND_SIZE:
        return rng.integers(-2, 4, (n, k)).astype(float)
    return rng.normal(0, 1, (n, k)).round(3)


def pairs(rng: Rng, n: int) -> Inputs:
    k, m = width(rng, n), 2 if n <= HAND_SIZE else min(n - 1, 12)
    return {
        "A": matrix(rng, n, k),
        "B": matrix(rng, m, k),
        "degree": int(rng.integers(2, 5)),
        "coef0": float(rng.choice([0.5, 1, 1.5, 2.5])),
        "gamma": float(rng.choice([0.1, 0.2, 0.3, 0.6, 1.5])),
    }


def machine(rng: Rng, n: int) -> Inputs:
    case = pairs(rng, n)
    return {
        "support": case["A"],
        "dual_coef": rng.integers(1, 9, n) / 4 * rng.permutation((-1) ** np.arange(n)),
        "intercept": float(rng.choice([-1.5, -0.25, 0.5, 0.75])),
        "X_new": case["B"],
        "gamma": case["gamma"],
    }


def in_other_units(generator: Callable[[Rng, int], Inputs], *names: str) -> list[Cases]:
    def other_units(rng: Rng, n: int, unit: float) -> Inputs:
        """the rows are on a tiny or a huge scale, and gamma makes up for it"""
        case = generator(rng, n)
        return case | {name: case[name] * unit for name in names} | {"gamma": 0.3 / unit**2}

    return [Cases(other_units, 3, 6, unit=unit) for unit in (1e-7, 1e6)]


# On a larger scale, the usual ‖a‖² + ‖b‖² − 2·a·b would lose too many digits.
Rows = partial(Numbers, huge=1e3)
PAIRS = {"A": Rows("rows columns"), "B": Rows("others columns")}
GAMMA = {"gamma": Parameter(1, 1e-5, 20.0)}

kernel_task = partial(
    task,
    inputs=pairs,
    sizes=(3, 3, 4, 5, 6, 8, 16, 60),
    vary_sizes=(3, 7),
    longest={"rows": 300, "others": 300, "columns": 40},
)


def terms_do_not_cancel(A: Array, B: Array, degree: int, coef0: float) -> None:
    """Keep to rows on which even the multiplied-out power is accurate."""
    dots = 1.0 * A @ B.T
    assume(((abs(dots) + abs(coef0)) ** degree < 1e9 * abs(dots + coef0) ** degree + 1e6).all())


@kernel_task(
    vary=PAIRS | {"degree": Parameter(1, 7, 12), "coef0": Parameter(0, 0.0, -1.5, 100.0)},
    prepare=terms_do_not_cancel,
    formula=r"K_{ij} = (a_i \cdot b_j + c_0)^d",
    hints=[
        "Every entry starts from the dot product of one row of A with one row of B.",
        "One matrix product, with B transposed, gives all the dot products at once.",
        "Compute the dot products, add coef0, and then raise each entry to the degree.",
    ],
)
def polynomial_kernel(A: Array, B: Array, degree: int, coef0: float) -> Array:
    return pairwise.polynomial_kernel(A, B, degree, gamma=1, coef0=coef0)


@polynomial_kernel.mistake
def scaled_like_sklearn(A: Array, B: Array, degree: int, coef0: float) -> Array:
    """You divide the dot product by the number of features, as scikit-learn does by default. Here
    it is not scaled."""
    return polynomial_kernel(A / A.shape[1], B, degree, coef0)


@polynomial_kernel.mistake
def constant_after_power(A: Array, B: Array, degree: int, coef0: float) -> Array:
    """You add coef0 after taking the power. Inside it, coef0 brings in the products of all the
    lower degrees."""
    return polynomial_kernel(A, B, degree, 0) + coef0


@polynomial_kernel.mistake
def constant_always_one(A: Array, B: Array, degree: int) -> Array:
    """You add 1, whatever coef0 is."""
    return polynomial_kernel(A, B, degree, 1)


@kernel_task(
    edges=in_other_units(pairs, "A", "B"),
    vary=PAIRS | GAMMA,
    formula=r"K_{ij} = \exp(-\gamma \| a_i - b_j \|^2)",
    hints=[
        "The kernel is a similarity: 1 for equal rows, and fading towards 0 with distance.",
        "You need the squared distance between every row of A and every row of B, so no root.",
        "Sum the squared gaps of each pair of rows, multiply by −gamma, and exponentiate.",
    ],
)
def rbf_kernel(A: Array, B: Array, gamma: float) -> Array:
    return fading(A, B, gamma)


def fading(A: Array, B: Array, gamma: float, metric: str = "sqeuclidean") -> Array:
    return np.exp(-gamma * distance.cdist(A, B, metric))


@rbf_kernel.mistake
def distance_not_squared(A: Array, B: Array, gamma: float) -> Array:
    """You put the distance itself in the exponent. The RBF kernel has its square."""
    return fading(A, B, gamma, "euclidean")


@rbf_kernel.mistake
def manhattan_squared(A: Array, B: Array, gamma: float) -> Array:
    """You add the absolute gaps and square the sum. The Euclidean distance squares each gap."""
    return np.exp(-gamma * distance.cdist(A, B, "cityblock") ** 2)


@rbf_kernel.mistake
def minus_missing(A: Array, B: Array, gamma: float) -> Array:
    """Your exponent is positive, so the kernel grows with distance. It should fade."""
    return rbf_kernel(A, B, -gamma)


@rbf_kernel.mistake
def gamma_as_width(A: Array, B: Array, gamma: float) -> Array:
    """You use gamma as the σ of a bell curve, dividing by 2σ². Gamma stands for that whole
    factor, and simply multiplies the squared distance."""
    return rbf_kernel(A, B, 1 / (2 * gamma**2))


@rbf_kernel.mistake
def divided_by_gamma(A: Array, B: Array, gamma: float) -> Array:
    """You divide by gamma. It multiplies: a larger gamma makes the kernel fade sooner."""
    return rbf_kernel(A, B, 1 / gamma)


def rows(rng: Rng, n: int) -> Inputs:
    X = matrix(rng, n, min(max(n // 2, 2), 6))
    assume(X[0].all())
    return {"X": X}


@task(
    inputs=rows,
    sizes=(3, 3, 4, 5, 6, 8, 16),
    vary={"X": Numbers(huge=10)},  # in larger features, the terms of a dot product would cancel
    vary_sizes=(3, 6),
    longest={"rows": 60, "columns": 11},
    prepare=lambda X: {"gram": polynomial_kernel(X, X, 2, 1)},
    formula=r"\varphi(a) \cdot \varphi(b) = (a \cdot b + 1)^2",
    hints=[
        "Multiply out (a₁b₁ + a₂b₂ + 1)² on paper. Each term is something of a times the same "
        "thing of b.",
        "There is a constant, there are the features, their squares, and the products of two "
        "different ones. A term that occurs twice gives √2 to each side.",
        "Put a 1 in front of each row, and list the product of every entry with every entry, in "
        "both orders. Or list each pair once, with √2 where the two differ.",
    ],
)
def quadratic_features(X: Array) -> Array:
    columns = np.insert(X, 0, 1, axis=1).T
    return linalg.khatri_rao(columns, columns).T


@quadratic_features.judge
def dot_products(answer: Any, X: Array, gram: Array) -> None:
    features = numbers(answer, (len(X), None))
    found = features @ features.T
    for i, j in np.argwhere(~np.isclose(found, gram, rtol=1e-6, atol=1e-9))[:1]:
        raise Wrong(
            f"Your features of rows {i} and {j} have the dot product {found[i, j]:.7g}, but "
            f"(a·b + 1)² is {gram[i, j]:.7g}."
        )
    needed = (X.shape[1] + 1) * (X.shape[1] + 2) // 2
    if features.shape[1] < needed:
        raise Wrong(
            f"Your features fit these rows only. A map that works for all rows needs at least "
            f"{needed} columns here, and yours has {features.shape[1]}."
        )


def reweighted(
    right: Array, constant: float = 1, linear: float = 1, square: float = 1, cross: Any = 1
) -> Array:
    """Return features in whose dot products each kind of term has this share of its weight."""
    size = round(np.sqrt(right.shape[1]))
    shares = np.where(np.eye(size), float(square), cross)
    shares[0], shares[:, 0], shares[0, 0] = linear, linear, constant
    return right * np.sqrt(shares).ravel()


def same_dot_products(answer: Any, right: Array) -> None:
    features = numbers(answer, (len(right), None))
    if not matches(right @ right.T, features @ features.T):
        raise Wrong("The dot products differ.")


def feature_mistake(model: Callable[..., Array]) -> None:
    quadratic_features.mistake(model).judge(same_dot_products)


@feature_mistake
def no_root_two(right: Array) -> Array:
    """You list each monomial once, unscaled, as PolynomialFeatures does. In the square, the linear
    and the mixed terms occur twice, so their features need a factor of √2."""
    return reweighted(right, linear=0.5, cross=0.5)


@feature_mistake
def two_not_root_two(right: Array) -> Array:
    """You scale the linear and the mixed features by 2. The factor comes in once from each row,
    so it must be √2."""
    return reweighted(right, linear=2, cross=2)


@feature_mistake
def linear_not_scaled(right: Array) -> Array:
    """You leave the linear features unscaled. The square holds a·b twice, so they need √2."""
    return reweighted(right, linear=0.5)


@feature_mistake
def squares_scaled(right: Array) -> Array:
    """You count the squared features double, as a factor of √2 does. They occur only once."""
    return reweighted(right, square=2)


@feature_mistake
def constant_missing(right: Array) -> Array:
    """Your dot products are all 1 too small, as they are without the constant feature."""
    return reweighted(right, constant=0)


@feature_mistake
def mixed_missing(right: Array) -> Array:
    """You leave out the products of two different features. Squaring a sum gives more than
    the squares of its terms."""
    return reweighted(right, cross=0)


@feature_mistake
def neighboring_pairs_only(X: Array, right: Array) -> Array:
    """You multiply each feature only with the next. Every pair of features has its product."""
    size = X.shape[1] + 1
    return reweighted(right, cross=np.eye(size, k=1) + np.eye(size, k=-1))


@kernel_task(
    inputs=machine,
    edges=in_other_units(machine, "support", "X_new"),
    vary={
        "support": Rows("rows columns"),
        "X_new": Rows("others columns"),
        "dual_coef": Numbers("rows", unit="f", tiny=1e-7),
        "intercept": Numbers(unit="f", tiny=1e-7),
        **GAMMA,
    },
    formula=r"f(x) = \sum_i \alpha_i \exp(-\gamma \| s_i - x \|^2) + b",
    hints=[
        "Each support vector pulls a new row towards its class, the more so the closer it is.",
        "Your rbf_kernel gives the similarity of every new row to every support vector.",
        "Weight each new row's similarities by dual_coef, add them up, and add the intercept once.",
    ],
)
def kernel_decision(
    support: Array, dual_coef: Array, intercept: float, X_new: Array, gamma: float
) -> Array:
    return np.einsum("s,sm->m", dual_coef, fading(support, X_new, gamma)) + intercept


@kernel_decision.mistake
def intercept_left_out(intercept: float, right: Array) -> Array:
    """You leave out the intercept, which decides for rows far from every support vector."""
    return right - intercept


@kernel_decision.mistake
def intercept_subtracted(intercept: float, right: Array) -> Array:
    """You subtract the intercept, as some books do. In this course it is added."""
    return right - 2 * intercept


@kernel_decision.mistake
def intercept_per_vector(support: Array, intercept: float, right: Array) -> Array:
    """You add the intercept once per support vector. It stands outside the sum."""
    return right + (len(support) - 1) * intercept


@kernel_decision.mistake
def signs_returned(right: Array) -> Array:
    """You return the predicted classes. The task asks for f itself, whose size also tells how
    sure the prediction is."""
    return np.sign(right)


@kernel_decision.mistake
def kernel_not_squared(
    support: Array, dual_coef: Array, intercept: float, X_new: Array, gamma: float
) -> Array:
    """You put the distance itself in the exponent. The RBF kernel has its square."""
    return fading(X_new, support, gamma, "euclidean") @ dual_coef + intercept
