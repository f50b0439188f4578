"""Checks of SVM training and of the kernels, against scikit-learn's."""

from functools import wraps
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import HAND_SIZE, integers, width
from ._labelled import draw_margin

distance = lazy("scipy.spatial.distance")
kernel_ridge = lazy("sklearn.kernel_ridge")
linalg = lazy("scipy.linalg")
pairwise = lazy("sklearn.metrics.pairwise")
svm = lazy("sklearn.svm")

ALLOWED = 0.02  # above the minimum of the objective
CLEARLY = 0.05  # how far above it a generator makes a mistake land
SIZES = (3, 3, 4, 5, 6, 8, 16, 60)
EDGE_SIZES = (3, 4, 6, 20)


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


def problem(X: Array, y: Array, C: float, largest: float = 2) -> Inputs:
    """Standardize and solve, and keep only data that subgradient descent can solve too."""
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
    return {"X": X, "y": y, "C": C, "dual": dual}


def blobs(rng: Rng, n: int, k: int, share: float, gap: float) -> tuple[Array, Array]:
    y = rng.permutation(np.where(np.arange(n) < round(n * share), 1, -1)) * rng.choice([-1, 1])
    direction = rng.uniform(0.5, 1, k) * rng.choice([-1, 1], k)
    return rng.normal(size=(n, k)) + np.outer(y, direction / np.linalg.norm(direction) * gap), y


def overlapping(rng: Rng, n: int) -> Inputs:
    k, C = {6: (2, 0.5), 12: (3, 0.3)}.get(n, (4, 1.0))
    inputs = problem(*blobs(rng, n, k, 1 / 3, 1), C)
    best = inputs["dual"]["best"]
    assume(excess(np.r_[0, best[1:]], inputs["dual"]) > CLEARLY)
    return inputs


def cheap_slack(rng: Rng, n: int) -> Inputs:
    """C is small"""
    inputs = problem(*blobs(rng, n, 2, 0.5, 2), round(0.6 / n, 3))
    X, y, C, dual = inputs.values()
    assume(all(excess(weights(trained(X, y, C * f)), dual) > CLEARLY for f in (0.5, 2)))
    return inputs


def unbalanced(rng: Rng, n: int) -> Inputs:
    """one class is much larger, so that the intercept matters"""
    inputs = problem(*blobs(rng, n, 2, 0.2, 1.5), round(1.5 / n, 3))
    X, y, C, dual = inputs.values()
    assume(excess(liblinear(X, y, C), dual) > CLEARLY)
    return inputs


def outliers(rng: Rng, n: int) -> Inputs:
    """there is one feature, and a row lies far on the wrong side"""
    X, y = blobs(rng, n, 1, 0.5, 3)
    X[0] = -2.5 * X[y == y[0]].mean()
    inputs = problem(X, y, 0.5)
    X, y, C, dual = inputs.values()
    assume(excess(squared_hinge(X, y, C), dual) > CLEARLY)
    return inputs


def correlated(rng: Rng, n: int) -> Inputs:
    """two features are correlated, so that a handful of steps is not enough"""
    apart, y = blobs(rng, 3 * n, 1, 0.5, 1.6)
    X = rng.normal(0, 5, (3 * n, 1)) + apart * [1, -1]
    inputs = problem(X, y, 1.0, largest=2.7)
    assume(np.linalg.norm(inputs["dual"]["best"]) > 3.1)
    return inputs


def separable(rng: Rng, n: int) -> Inputs:
    """the classes lie far apart, so that many weights leave no slack"""
    return problem(*blobs(rng, n, 1, 0.5, 60), 0.09)


@task(
    inputs=overlapping,
    edges=[cheap_slack, unbalanced, outliers, correlated, separable],
    sizes=(6, 12, 48),
    edge_sizes=(24,),  # few cases, so that there is time for many steps on each
    formula=r"\min_w\ \frac{1}{2} \| w_{1:} \|^2 + C \sum_i \max(0,\ 1 - y_i f(x_i))",
    hints=[
        "Descend on the objective. The norm pulls the weights towards 0, and each row with slack "
        "pushes the hyperplane away from itself.",
        "A row with y·f < 1 adds −C·y times its features to the gradient, and −C·y to that of the "
        "intercept. The norm adds w[1:], and nothing for the intercept. At the kinks a fixed "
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
    """Your weights minimise an objective that also penalises w[0]. That drags the hyperplane
    towards the origin: leave the intercept out of the norm and of its gradient."""
    return liblinear(X, y, C)


@fit_linear_svm.mistake
def mean_slack(X: Array, y: Array, C: float) -> Array:
    """Your weights minimise an objective with the mean slack, as if C were n times smaller. The
    slacks are summed."""
    return weights(trained(X, y, C / len(y)))


@fit_linear_svm.mistake
def price_ignored(X: Array, y: Array) -> Array:
    """Your weights are those for a C of 1, whatever C is. It multiplies the slack's part of the
    gradient."""
    return weights(trained(X, y, 1))


@fit_linear_svm.mistake
def price_inverted(X: Array, y: Array, C: float) -> Array:
    """You use C as the strength of the penalty on the weights. It works the other way round: it
    is the price of slack."""
    return weights(trained(X, y, 1 / C))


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
    """Your weights minimise the squared slacks, so one far outlier pulls the hyperplane around.
    Every row with slack pushes equally hard, however large its slack is."""
    return liblinear(X, y, C, loss="squared_hinge", intercept_scaling=100)


@intercept_penalized.judge
@mean_slack.judge
@price_ignored.judge
@price_inverted.judge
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


def pairs(rng: Rng, n: int, k: int = 0, m: int = 0) -> Inputs:
    k, m = k or width(rng, n), m or (2 if n <= HAND_SIZE else min(n - 1, 12))
    return {
        "A": matrix(rng, n, k),
        "B": matrix(rng, m, k),
        "degree": 2 + n % 3,
        "coef0": 1.0 if n == 3 else float(rng.choice([0.5, 1.5, 2.5])),
        "gamma": float(rng.choice([0.1, 0.2, 0.3, 0.4] if n % 2 else [0.15, 0.6, 1.5])),
    }


def whole_pairs(rng: Rng, n: int) -> Inputs:
    """one matrix or both hold integers"""
    inputs = pairs(rng, n)
    A, B = (integers(rng, *inputs[name].shape) // 3 for name in "AB")
    return inputs | {"A": A, "B": B + 0.3 if n == 6 else B} | ({"gamma": 1} if n == 3 else {})


def square_pairs(rng: Rng, n: int) -> Inputs:
    """both matrices are square"""
    return pairs(rng, min(n, 7), min(n, 7), min(n, 7))


def same_rows(rng: Rng, n: int) -> Inputs:
    """both matrices have the same rows"""
    inputs = pairs(rng, n)
    return inputs | {"B": inputs["A"]}


def single(rng: Rng, n: int) -> Inputs:
    """a matrix has a single row or column"""
    inputs = pairs(rng, n, k=int(n > 6), m=int(n in (4, 6)))
    return inputs | {"A": inputs["A"][:1]} if n in (3, 6) else inputs


def odd_polynomial(rng: Rng, n: int) -> Inputs:
    """coef0 is 0 or negative, or the degree is 1"""
    degree, coef0 = {3: (2, 0.0), 4: (1, 2.5), 6: (3, -1.5)}.get(n, (5, 0))
    return pairs(rng, n) | {"degree": degree, "coef0": coef0}


def other_units(rng: Rng, n: int) -> Inputs:
    """the rows are on a tiny or a huge scale, and gamma makes up for it"""
    inputs, unit = pairs(rng, n), {3: 1e3, 4: 1e-3, 6: 1e6}.get(n, 1e-7)
    return inputs | {name: inputs[name] * unit for name in "AB"} | {"gamma": 0.3 / unit**2}


def far_apart(rng: Rng, n: int) -> Inputs:
    """some rows are far apart"""
    inputs = pairs(rng, n)
    inputs["A"][0] += 100
    inputs["A"][1] = inputs["B"][0] + np.sqrt(17 / inputs["gamma"] / inputs["A"].shape[1]).round(1)
    return inputs


def far_out(rng: Rng, n: int) -> Inputs:
    """all rows are far from the origin"""
    inputs = pairs(rng, n)
    return inputs | {name: inputs[name] + 100 for name in "AB"}


SHAPES = [whole_pairs, square_pairs, same_rows, single]


@task(
    inputs=pairs,
    edges=[*SHAPES, odd_polynomial],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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
def constant_left_out(A: Array, B: Array, degree: int) -> Array:
    """You leave coef0 out, so the kernel holds only products of exactly this degree."""
    return polynomial_kernel(A, B, degree, 0)


@polynomial_kernel.mistake
def constant_always_one(A: Array, B: Array, degree: int) -> Array:
    """You add 1, whatever coef0 is."""
    return polynomial_kernel(A, B, degree, 1)


@polynomial_kernel.mistake
def always_quadratic(A: Array, B: Array, coef0: float) -> Array:
    """You square, whatever the degree is."""
    return polynomial_kernel(A, B, 2, coef0)


@polynomial_kernel.mistake
def signs_lost(right: Array) -> Array:
    """Your kernel is never negative. With an odd degree, a negative base stays negative."""
    return np.abs(right)


@task(
    inputs=pairs,
    edges=[*SHAPES, other_units, far_apart, far_out],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"K_{ij} = \exp(-\gamma \| a_i - b_j \|^2)",
    hints=[
        "The kernel is a similarity: 1 for equal rows, and fading towards 0 with distance.",
        "You need the squared distance between every row of A and every row of B, so no root.",
        "Sum the squared gaps of each pair of rows, multiply by −gamma, and exponentiate.",
    ],
)
def rbf_kernel(A: Array, B: Array, gamma: float) -> Array:
    return pairwise.rbf_kernel(A, B, gamma)


def fading(A: Array, B: Array, gamma: float, metric: str) -> Array:
    return np.exp(-gamma * distance.cdist(A, B, metric))


@rbf_kernel.mistake
def distance_not_squared(A: Array, B: Array, gamma: float) -> Array:
    """You put the distance itself in the exponent. The RBF kernel has its square."""
    return fading(A, B, gamma, "euclidean")


@rbf_kernel.mistake
def manhattan_distance(A: Array, B: Array, gamma: float) -> Array:
    """You add the absolute gaps, which gives the Laplacian kernel. The RBF kernel adds their
    squares."""
    return fading(A, B, gamma, "cityblock")


@rbf_kernel.mistake
def manhattan_squared(A: Array, B: Array, gamma: float) -> Array:
    """You add the absolute gaps and square the sum. The Euclidean distance squares each gap."""
    return np.exp(-gamma * distance.cdist(A, B, "cityblock") ** 2)


@rbf_kernel.mistake
def minus_missing(A: Array, B: Array, gamma: float) -> Array:
    """Your exponent is positive, so the kernel grows with distance. It should fade."""
    return fading(A, B, -gamma, "sqeuclidean")


@rbf_kernel.mistake
def gamma_as_width(A: Array, B: Array, gamma: float) -> Array:
    """You use gamma as the σ of a bell curve, dividing by 2σ². Gamma stands for that whole
    factor, and simply multiplies the squared distance."""
    return rbf_kernel(A, B, 1 / (2 * gamma**2))


@rbf_kernel.mistake
def divided_by_gamma(A: Array, B: Array, gamma: float) -> Array:
    """You divide by gamma. It multiplies: a larger gamma makes the kernel fade sooner."""
    return rbf_kernel(A, B, 1 / gamma)


@rbf_kernel.mistake
def exponent_halved(right: Array) -> Array:
    """You halve the exponent, as in a bell curve. Gamma already includes that ½."""
    return np.sqrt(right)


@rbf_kernel.mistake
def gaps_averaged(A: Array, B: Array, gamma: float) -> Array:
    """You average the squared gaps over the features. The squared distance is their sum."""
    return rbf_kernel(A, B, gamma / A.shape[1])


def with_gram(X: Array) -> Inputs:
    return {"X": X, "gram": polynomial_kernel(X, X, 2, 1)}


def rows(rng: Rng, n: int) -> Inputs:
    X = matrix(rng, n, 2 if n <= HAND_SIZE else 3 + n % 5)
    assume(X[0].all())
    return with_gram(X)


def whole_rows(rng: Rng, n: int) -> Inputs:
    """the rows hold integers"""
    return with_gram(integers(rng, n, width(rng, n)))


def single_row(rng: Rng, n: int) -> Inputs:
    """there is a single row or column"""
    X = rows(rng, n)["X"]
    return with_gram(X[:1] if n % 3 else X[:, :1])


def zero_row(rng: Rng, n: int) -> Inputs:
    """a row is all zeros, and another occurs twice"""
    X = rows(rng, n)["X"]
    X[1], X[2] = 0, X[0]
    return with_gram(X)


def zero_column(rng: Rng, n: int) -> Inputs:
    """a column is all zeros"""
    return with_gram(rows(rng, n)["X"][:, :2] * rng.permutation([0, 1]))


@task(
    inputs=rows,
    edges=[whole_rows, single_row, zero_row, zero_column],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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


@quadratic_features.mistake
def no_root_two(right: Array) -> Array:
    """You list each monomial once, unscaled, as PolynomialFeatures does. In the square, the linear
    and the mixed terms occur twice, so their features need a factor of √2."""
    return reweighted(right, linear=0.5, cross=0.5)


@quadratic_features.mistake
def two_not_root_two(right: Array) -> Array:
    """You scale the linear and the mixed features by 2. The factor comes in once from each row,
    so it must be √2."""
    return reweighted(right, linear=2, cross=2)


@quadratic_features.mistake
def linear_not_scaled(right: Array) -> Array:
    """Your linear features are unscaled. The square holds a·b twice, so they need a factor of
    √2."""
    return reweighted(right, linear=0.5)


@quadratic_features.mistake
def mixed_not_scaled(right: Array) -> Array:
    """Your products of two different features occur once, unscaled. The square holds each of them
    twice, so they need a factor of √2."""
    return reweighted(right, cross=0.5)


@quadratic_features.mistake
def mixed_counted_twice(right: Array) -> Array:
    """Your products of two different features count double. Either list both orders, or one order
    with a factor of √2, but not both."""
    return reweighted(right, cross=2)


@quadratic_features.mistake
def squares_scaled(right: Array) -> Array:
    """Your squared features have a factor of √2 too. They occur only once in the square."""
    return reweighted(right, square=2)


@quadratic_features.mistake
def constant_missing(right: Array) -> Array:
    """Your dot products are all 1 too small: the constant feature is missing."""
    return reweighted(right, constant=0)


@quadratic_features.mistake
def linear_missing(right: Array) -> Array:
    """The features themselves are missing from your map. They give the 2·a·b of the square."""
    return reweighted(right, linear=0)


@quadratic_features.mistake
def mixed_missing(right: Array) -> Array:
    """The products of two different features are missing. Squaring a sum gives more than the
    squares of its terms."""
    return reweighted(right, cross=0)


@quadratic_features.mistake
def homogeneous(right: Array) -> Array:
    """Your map gives (a·b)². The + 1 also brings in a constant and the features themselves."""
    return reweighted(right, constant=0, linear=0)


@quadratic_features.mistake
def neighboring_pairs_only(X: Array, right: Array) -> Array:
    """You multiply each feature only with the next. Every pair of features has its product."""
    size = X.shape[1] + 1
    return reweighted(right, cross=np.eye(size, k=1) + np.eye(size, k=-1))


@quadratic_features.mistake
def two_features_only(X: Array) -> Array:
    """You map only the first two features. X may have any number of columns."""
    return quadratic_features(X[:, [0, 1]])


@no_root_two.judge
@two_not_root_two.judge
@linear_not_scaled.judge
@mixed_not_scaled.judge
@mixed_counted_twice.judge
@squares_scaled.judge
@constant_missing.judge
@linear_missing.judge
@mixed_missing.judge
@homogeneous.judge
@neighboring_pairs_only.judge
@two_features_only.judge
def same_dot_products(answer: Any, right: Array) -> None:
    features = numbers(answer, (len(right), None))
    if not matches(right @ right.T, features @ features.T):
        raise Wrong("The dot products differ.")


@quadratic_features.mistake
def kernel_not_features(gram: Array) -> Array:
    """You return the kernel matrix. The task asks for features whose dot products give it, and a
    row's features depend on that row alone."""
    return gram


def as_machine(generator: Any) -> Any:
    @wraps(generator)
    def generate(rng: Rng, n: int) -> Inputs:
        inputs = generator(rng, n)
        count = len(inputs["A"])
        sizes = rng.integers(1, 9, count) / 4
        return {
            "support": inputs["A"],
            "dual_coef": sizes * rng.permutation((-1) ** np.arange(1, count + 1)),
            "intercept": 0.0 if n == 16 else float(rng.choice([-1.5, -0.25, 0.5, 0.75])),
            "X_new": inputs["B"],
            "gamma": inputs["gamma"],
        }

    return generate


def faint_machine(rng: Rng, n: int) -> Inputs:
    """the coefficients are tiny"""
    inputs = as_machine(pairs)(rng, n)
    return inputs | {"dual_coef": inputs["dual_coef"] / 2**19, "intercept": 0.0}


@task(
    inputs=as_machine(pairs),
    edges=[*map(as_machine, (*SHAPES, other_units, far_apart, far_out)), faint_machine],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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
    model = kernel_ridge.KernelRidge(kernel="rbf", gamma=gamma)
    model.X_fit_, model.dual_coef_ = support, dual_coef
    return model.predict(X_new) + intercept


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
def mean_not_sum(support: Array, intercept: float, right: Array) -> Array:
    """You average over the support vectors. Their contributions are added."""
    return (right - intercept) / len(support) + intercept


@kernel_decision.mistake
def coefficients_unsigned(
    support: Array, dual_coef: Array, intercept: float, X_new: Array, gamma: float
) -> Array:
    """You drop the signs of the coefficients, so every support vector pulls towards +1. The signs
    are their labels."""
    return kernel_decision(support, np.abs(dual_coef), intercept, X_new, gamma)


@kernel_decision.mistake
def kernel_not_squared(
    support: Array, dual_coef: Array, intercept: float, X_new: Array, gamma: float
) -> Array:
    """Your kernel has the distance itself in the exponent. The RBF kernel has its square."""
    return fading(X_new, support, gamma, "euclidean") @ dual_coef + intercept


@kernel_decision.mistake
def linear_kernel(support: Array, dual_coef: Array, intercept: float, X_new: Array) -> Array:
    """You use plain dot products, which gives a straight boundary. This machine uses the RBF
    kernel."""
    return X_new @ (dual_coef @ support) + intercept
