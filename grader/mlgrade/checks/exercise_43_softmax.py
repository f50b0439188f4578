"""Checks of softmax regression, against SciPy's softmax and relative entropy."""

import numpy as np

from mlgrade import Array, Cases, Fixed, Inputs, Numbers, OneOf, Rng, assume, lazy, task

from ._data import EPSILONS, HAND_SIZE, values
from ._linear import SIZES, blas, predictions

special = lazy("scipy.special")

LONGEST = {"rows": 1100, "columns": 20, "classes": 30}


def classes(rng: Rng, n: int) -> Inputs:
    """Return labels of every class, with scores and probabilities that ignore them."""
    m = 2 if n == 3 else 3 if n < 20 else 5
    shares = rng.multinomial(10 - m if n <= HAND_SIZE else 1000 - m, [1 / m] * m, n) + 1
    P = shares / shares[0].sum()
    return {"y": rng.permutation(n) % m, "Z": values(rng, n, m) / 2, "P": P}


def extreme_scores(rng: Rng, n: int, levels: list[int]) -> Inputs:
    """the scores are near 1000 or −1000"""
    return {"Z": rng.uniform(-2, 2, (len(levels), n)).round(1) + np.c_[levels]}


def far_apart(rng: Rng, n: int, gap: int) -> Inputs:
    """the scores of a row lie far apart"""
    return {"Z": rng.permuted([[gap, gap - 1, -gap], [-gap, gap, 0]], axis=1) * 1.0}


@task(
    inputs=classes,
    sizes=SIZES,
    edges=[
        *(Cases(extreme_scores, 3, levels=at) for at in ([998], [-998], [998, 0, -998])),
        *(Cases(far_apart, 3, gap=gap) for gap in (9, 1000)),
    ],
    vary={"Z": Numbers("rows classes", huge=100)},
    longest=LONGEST,
    prepare=lambda Z: assume(Z.shape[1] > 1 and np.abs(Z).max() <= 1000),
    formula=r"P_{ic} = \frac{e^{Z_{ic}}}{\sum_d e^{Z_{id}}}",
    hints=[
        "Each row is a problem of its own: it has its own largest score, and its own total.",
        "With axis=1 and keepdims=True, max and sum give a column with one number for each row.",
        "Subtract each row's largest score, take the exponentials, and divide by each row's sum.",
    ],
)
def softmax(Z: Array) -> Array:
    return special.softmax(Z, axis=1)


@softmax.mistake
def wrong_total(Z: Array) -> OneOf:
    """You divide by the total of a column, or of the whole matrix. Each row must add up to 1."""
    shifted = Z, Z - Z.max(axis=1, keepdims=True)
    return OneOf(special.softmax(scores, axis=axis) for scores in shifted for axis in (0, None))


@softmax.mistake(raises=[ArithmeticError])
def not_shifted(Z: Array, right: Array) -> Array:
    """Your code breaks down where the exponentials are too large or too small for a float.
    Subtract each row's largest score first."""
    if Z.max() > 710 or Z.max(axis=1).min() < -746:
        raise OverflowError
    return right


@softmax.mistake(raises=[ArithmeticError])
def one_shift_for_all(Z: Array, right: Array) -> Array:
    """You subtract the largest score of the whole matrix. In a row far below it, every
    exponential is then 0. Subtract each row's own largest score."""
    return not_shifted(Z - Z.max(), right)


def sure(rng: Rng, n: int, truth: float) -> Inputs:
    y, _, P = classes(rng, n).values()
    rows = [y.argmin(), y.argmax()]
    P[rows] = 0
    P[rows, y[rows]], P[rows, y[rows] - 1] = truth, 1 - truth
    return {"y": y, "P": P}


def one_class(rng: Rng, n: int, label: int) -> Inputs:
    """some classes do not occur in y"""
    return model(rng, n) | {"y": np.full(n, label)}


ABSENT = [Cases(one_class, 4, label=label) for label in (0, 1, 2)]


def in_range(y: Array, P: Array) -> Inputs:
    """Keep y and P in step when the number of classes is varied."""
    assume(P.shape[1] > 1)
    return {"y": y % P.shape[1], "P": P if np.allclose(P.sum(1), 1) else P / np.c_[P.sum(1)]}


@task(
    inputs=classes,
    sizes=SIZES,
    edges=[
        *ABSENT,
        Cases(sure, 3, 4, truth=1, when="other classes have a probability of 0"),
        *(Cases(sure, 3, truth=p, when="a true class is very unlikely") for p in (1e-9, 1e-200)),
    ],
    vary={"y": Fixed("rows"), "P": Fixed("rows classes")},
    vary_sizes=(4, 12),
    longest=LONGEST,
    prepare=in_range,
    formula=r"-\frac{1}{n} \sum_i \ln P_{i, y_i}",
    hints=[
        "Only one entry of each row counts: the one in the column of its true class.",
        "Indexing a matrix with a vector of rows and a vector of columns picks one entry a pair.",
        "Pick those n entries first. Then take their logarithms, the mean, and its opposite.",
    ],
)
def cross_entropy(y: Array, P: Array) -> float:
    return special.rel_entr(np.eye(P.shape[1])[y], P).sum() / len(y)


@cross_entropy.mistake
def mean_of_all_entries(P: Array, right: float) -> float:
    """You divide by the number of all entries of P. The mean is over its rows."""
    return right / P.shape[1]


@cross_entropy.mistake
def logarithm_of_zero(P: Array, right: float) -> float:
    """You take the logarithm of every entry, and 0 times ln 0 is nan. Pick out the true classes'
    probabilities first."""
    return right if P.all() else np.nan


@cross_entropy.mistake(minor=True)
def guarded(y: Array, P: Array) -> OneOf:
    """You clip the probabilities, or add a small number to them. That caps the loss of a sure
    mistake. The probability of a true class is never 0, so no guard is needed."""
    return OneOf(cross_entropy(y, Q) for tiny in EPSILONS for Q in (P + tiny, P.clip(tiny)))


def model(rng: Rng, n: int) -> Inputs:
    case = classes(rng, n)
    k, m = 3 if n == 3 else 1 if n <= HAND_SIZE else 4, case["P"].shape[1]
    return case | {"X": values(rng, n, k), "W": rng.integers(-4, 5, (k + 1, m)) / 8}


def large_scores(rng: Rng, n: int) -> Inputs:
    """the scores are near 1000 and −1000"""
    case = model(rng, n)
    case["X"][:2, 0], case["W"][1] = [450, -450], rng.permutation([2, 1.75, 2])
    return case


def allowed(X: Array, y: Array, W: Array) -> Inputs:
    assume(W.shape[1] > 1 and np.abs(predictions(X, W.T)).max() <= 1000)
    return {"y": y % W.shape[1]}


@task(
    inputs=model,
    sizes=SIZES,
    edges=[*ABSENT, Cases(large_scores, 4, 8)],
    vary={
        "X": Numbers(unit="features", huge=100),
        "y": Fixed("rows"),
        "W": Numbers("columns+1 classes", huge=100),
    },
    longest=LONGEST,
    prepare=allowed,
    formula=r"\nabla_W = \frac{1}{n} A^\top (P - Y), \qquad A = (1, X), \qquad Y_{ic} = [y_i = c]",
    hints=[
        "This is the gradient of exercise 11, with a column of errors for each class.",
        "With a column of ones in front of X, one matrix product gives all scores, and another "
        "all the sums. The number of classes is the number of columns of W.",
        "Compute the scores and their softmax. In each row, subtract 1 at the true class. Multiply "
        "the longer X, transposed, by these errors, and divide by n.",
    ],
)
def softmax_gradient(X: Array, y: Array, W: Array) -> Array:
    errors = softmax(predictions(X, W.T)) - np.eye(W.shape[1])[y]
    return blas.dgemm(1 / len(y), np.c_[np.ones(len(y)), X], errors, trans_a=True)


@softmax_gradient.mistake
def points_downhill(right: Array) -> Array:
    """Your gradient has the opposite sign. An error is probability minus truth."""
    return -right


@softmax_gradient.mistake
def intercepts_missing(right: Array) -> OneOf:
    """You give no derivatives for the intercepts. They are row 0: each class's mean error."""
    return OneOf([right[1:], np.vstack([0 * right[0], right[1:]])])


@softmax_gradient.mistake
def scores_without_intercepts(X: Array, y: Array, W: Array) -> Array:
    """Your scores leave out the intercepts in W[0], so this is the gradient at another point."""
    return softmax_gradient(X, y, np.vstack([0 * W[0], W[1:]]))
