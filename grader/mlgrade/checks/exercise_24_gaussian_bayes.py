"""Checks of Gaussian naive Bayes, against scikit-learn's GaussianNB and SciPy's normal density."""

from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Fixed,
    Inputs,
    Labels,
    Numbers,
    OneOf,
    Rng,
    Wrong,
    assume,
    lazy,
    matches,
    numbers,
    task,
)

from ._bayes import (
    UNDERFLOW,
    add_score_mistakes,
    appearance,
    classes,
    clear_of_limits,
    proba,
    summing_to_one,
)
from ._data import HAND_SIZE, values

bayes = lazy("sklearn.naive_bayes")
stats = lazy("scipy.stats")

Model = tuple[Array, Array, Array]


def sample(rng: Rng, n: int) -> Inputs:
    y = classes(rng, n, least=2)
    X = rng.integers(1, 10, (len(y), n - 1)) / 1 if n <= HAND_SIZE else values(rng, len(y), 5)
    return {"X": X.round(2), "y": y}


def pairs(rng: Rng, n: int) -> Inputs:
    """there are many classes, with two rows each"""
    return {"X": values(rng, 2 * n, 2), "y": rng.permutation(2 * n) % n}


def varies_in_each_class(X: Array, y: Array) -> None:
    assume(all(np.ptp(X[y == label], axis=0).all() for label in set(y)))


@task(
    inputs=sample,
    sizes=(3, 3, 4, 5, 8, 16, 60, 200),
    edges=[Cases(pairs, 13)],
    vary={"X": Numbers(tiny=1e-9, huge=1e9), "y": Labels()},
    longest={"rows": 1100},
    prepare=varies_in_each_class,
    formula=r"\mu_{cj} = \frac{1}{n_c} \sum_{y_i = c} x_{ij}, \qquad "
    r"\sigma_{cj}^2 = \frac{1}{n_c} \sum_{y_i = c} (x_{ij} - \mu_{cj})^2",
    hints=[
        "Each class gets its own bell curve for each feature, fitted to that class's rows alone.",
        "Comparing y with a label gives a mask that selects the rows of that class. The "
        "statistics run down the columns.",
        "For each sorted label, select its rows. Collect their share of all rows, their column "
        "means and their column variances, and return the three collections.",
    ],
)
def fit_gaussian(X: Array, y: Array) -> Model:
    model = bayes.GaussianNB(var_smoothing=0).fit(X, np.unique(y, return_inverse=True)[1])
    return model.class_prior_, model.theta_, model.var_


@fit_gaussian.mistake(minor=True)
def sample_variance(y: Array, right: Model) -> Model:
    """Your variances divide by one less than the class's rows, as pandas does by default. The
    population variance divides by the number of rows."""
    priors, means, variances = right
    return priors, means, variances / (1 - 1 / (priors[:, None] * len(y)))


@fit_gaussian.mistake
def deviations_not_variances(right: Model) -> Model:
    """You return standard deviations. The model holds variances, their squares."""
    return right[0], right[1], np.sqrt(right[2])


@fit_gaussian.mistake
def variance_of_all_rows(X: Array, right: Model) -> Model:
    """Every class gets the variance of all the rows, which includes the distance between the
    classes. Each needs the variance of its own rows."""
    return right[0], right[1], np.broadcast_to(X.var(axis=0), right[2].shape)


@fit_gaussian.mistake
def around_overall_mean(right: Model) -> Model:
    """You measure the spread around the mean of all the rows. A class's bell curve is centred on
    that class's own mean."""
    priors, means, variances = right
    return priors, means, variances + (means - priors @ means) ** 2


@fit_gaussian.mistake(minor=True)
def smoothed_like_sklearn(X: Array, right: Model) -> Model:
    """You add a share of the largest variance to all the others, as scikit-learn does. That
    swamps a feature on a small scale, and this course adds nothing."""
    return right[0], right[1], right[2] + 1e-9 * X.var(axis=0).max()


@fit_gaussian.mistake(minor=True)
def variance_padded(right: Model) -> Model:
    """Your smallest variances are a little too large, as with an added constant or a lower limit.
    That swamps a feature on a small scale, and the variances are positive without it."""
    return right[0], right[1], right[2] + 1e-6


@variance_padded.judge
def by_any_small_constant(answer: Any, right: Model) -> None:
    if not (isinstance(answer, tuple | list) and matches(right[:2], answer[:2])):
        raise Wrong("The priors or the means differ.")
    excess = numbers(answer[-1], right[2].shape) - (right[2] - 1e-6)
    if not (np.abs(excess - 5e-6) <= 5e-6 + 1e-12 * (1 + right[2])).all():
        raise Wrong("The variances differ in another way.")


@fit_gaussian.mistake
def stored_as_integers(X: Array, right: Model) -> Model:
    """For integer features your means and variances lose their fractions, as they do in an array
    with the dtype of X. They need floats."""
    priors, means, variances = right
    return priors, means.round(12).astype(X.dtype), variances.astype(X.dtype)


@fit_gaussian.mistake
def order_of_appearance(y: Array, right: Model) -> list[Array]:
    """Your classes come in the order in which they first occur, not that of the sorted labels."""
    return [part[appearance(y)] for part in right]


def fitted(rng: Rng, n: int, k: int = 0, unit: float = 1) -> Inputs:
    count = 2 if n <= HAND_SIZE else int(rng.integers(3, 5))
    priors = (1 + rng.multinomial(10 - count, rng.dirichlet(np.ones(count)))) / 10
    if n <= HAND_SIZE:
        means, variances, X_new = (rng.integers(1, 5, (m, 2)) / 1 for m in (count, count, n - 1))
    else:
        means, X_new = (rng.normal(0, 1, (m, k or 5)).round(2) for m in (count, n))
        variances = rng.uniform(0.5, 3, means.shape).round(2)
    assume(np.ptp(priors) > 0 and np.ptp(variances.prod(axis=1)) > 0)
    model = {"priors": priors, "means": means * unit, "variances": variances * unit**2}
    return model | {"X_new": X_new * unit}


def far(rng: Rng, n: int, agreed: bool, alone: bool = False) -> Inputs:
    """a row is far from every mean"""
    case = fitted(rng, n)
    case["variances"][:, 0] = 1 + rng.permutation(len(case["priors"]))
    if agreed:  # the classes agree on the far feature, so the others still decide
        case["means"][:, 0] = case["variances"][:, 0] = 1
    case["X_new"][-1, 0] = rng.choice([-300, 300])
    return case | {"X_new": case["X_new"][-1:]} if alone else case


def rare_class(rng: Rng, n: int) -> Inputs:
    """a row lies at the mean of a class with a tiny prior"""
    case = fitted(rng, n)
    case["priors"][0] = 10.0 ** (-4 * n)
    case["means"][0, 0] = case["means"][1:, 0].max() + 4 * n**0.5 // 1
    case["variances"][:, 0] = 1
    case["X_new"][0] = case["means"][0]
    return case


def log_densities(means: Array, variances: Array, X_new: Array) -> Array:
    """Return them as rows × classes × features."""
    return stats.norm.logpdf(X_new[:, None], means, np.sqrt(variances))


def log_scores(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    return np.log(priors) + log_densities(means, variances, X_new).sum(axis=2)


def with_scores(priors: Array, means: Array, variances: Array, X_new: Array) -> Inputs:
    priors = summing_to_one(priors)["priors"]
    clear_of_limits(scores := log_scores(priors, means, variances, X_new))
    return {"priors": priors, "scores": scores}


SCALED = "the features are on a tiny or a huge scale"
MANY = "there are so many features that the product of their densities is out of range"


@task(
    inputs=fitted,
    sizes=(3, 3, 4, 5, 6, 11, 40),
    edges=[
        *(Cases(far, 3, 4, 7, agreed=agreed) for agreed in (True, False)),
        Cases(far, 3, agreed=True, alone=True),
        *(Cases(fitted, 3, 7, unit=unit, when=SCALED) for unit in (1e-4, 1e-11, 1e12)),
        *(Cases(fitted, 6, k=56, unit=unit, when=MANY) for unit in (1e-8, 1e8)),
        Cases(rare_class, 3, 7),
    ],
    vary={
        "priors": Fixed("classes"),
        "means": Numbers("classes columns"),
        "variances": Numbers("classes columns", unit="variance", positive=True),
        "X_new": Numbers("rows columns"),
    },
    vary_sizes=(3, 6),
    longest={"rows": 300, "classes": 13},
    prepare=with_scores,
    formula=r"\log s_c = \log P(c) \qquad - \frac{1}{2} \sum_j \log(2\pi\sigma_{cj}^2)"
    r" \qquad - \sum_j \frac{(x_j - \mu_{cj})^2}{2\sigma_{cj}^2}",
    hints=[
        "A class scores well if it is common and the row lies near its means, measured in that "
        "class's own spread.",
        "Take the logarithm of the density on paper. If you compute the density first, it is "
        "already 0 far from the mean.",
        "For each class, add the log prior and the log densities of all features. Subtract each "
        "row's maximum, exponentiate, and rescale each row to sum to 1.",
    ],
)
def gaussian_proba(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    return proba(log_scores(priors, means, variances, X_new))


add_score_mistakes(gaussian_proba)


@gaussian_proba.mistake
def height_left_out(variances: Array, scores: Array) -> Array:
    """You leave out the division by √(2πv). It differs between the classes, so it does not
    cancel: a wide bell curve is also a low one."""
    return proba(scores + np.log(variances).sum(axis=1) / 2)


@gaussian_proba.mistake
def height_without_root(variances: Array, scores: Array) -> Array:
    """You divide the density by the variance and not by its root. In logarithms, the root is a
    factor of ½."""
    return proba(scores - np.log(variances).sum(axis=1) / 2)


@gaussian_proba.mistake
def variances_as_deviations(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You square the variances, as if they were standard deviations. They are squared already."""
    return gaussian_proba(priors, means, variances**2.0, X_new)


@gaussian_proba.mistake
def exponent_not_halved(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """Your exponent divides by v and not by 2v, so every bell curve is too narrow."""
    return gaussian_proba(priors, means, variances / 2, X_new)


@gaussian_proba.mistake
def logarithm_too_late(means: Array, variances: Array, X_new: Array, priors: Array) -> Array:
    """Far from a mean, your densities are already 0 when you take their logarithms. Take the
    logarithm of the formula on paper, so that no exponential is left in it."""
    densities = log_densities(means, variances, X_new)
    scores = np.log(priors) + np.where(densities < UNDERFLOW, -np.inf, densities).sum(axis=2)
    if np.isinf(scores).all(axis=1).any():
        raise ZeroDivisionError
    return proba(scores)


@gaussian_proba.mistake(minor=True)
def variance_smoothed(priors: Array, means: Array, variances: Array, X_new: Array) -> OneOf:
    """You add a small constant to the variances, or set a lower limit. That swamps features on a
    tiny scale, and the variances are positive without it."""
    guarded = (guard(variances, small) for guard in (np.add, np.maximum) for small in (1e-9, 1e-12))
    return OneOf(gaussian_proba(priors, means, padded, X_new) for padded in guarded)
