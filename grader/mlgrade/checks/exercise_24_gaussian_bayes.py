"""Checks of Gaussian naive Bayes, against scikit-learn's GaussianNB and SciPy's normal density."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import HAND_SIZE, integers, values, width
from ._labelled import NAMING_SIZES, appearance, classes, renamed

bayes = lazy("sklearn.naive_bayes")
special = lazy("scipy.special")
stats = lazy("scipy.stats")

Model = tuple[Array, Array, Array]


def varied(X: Array, y: Array) -> Inputs:
    assume(all(np.ptp(X[y == label], axis=0).all() for label in set(y)))
    return {"X": X, "y": y}


def sample(rng: Rng, n: int) -> Inputs:
    y = classes(rng, n, least=2)
    assume(y[0] > 0)
    if n <= HAND_SIZE:
        return varied(rng.integers(1, 10, (len(y), n - 1)).astype(float), y)
    return varied(values(rng, len(y), width(rng, n)).round(2), y)


def named(rng: Rng, n: int) -> Inputs:
    """the labels are strings, or integers other than 0, 1, 2, ..."""
    X, y = sample(rng, n).values()
    return {"X": X, "y": renamed(y, n)}


def whole(rng: Rng, n: int) -> Inputs:
    """the features are integers"""
    X, y = sample(rng, n).values()
    return varied(integers(rng, *X.shape), y)


def scales(rng: Rng, n: int) -> Inputs:
    """one feature is tiny and another is large"""
    X, y = sample(rng, n).values()
    X[:, :2] *= [1e-3 if n < 8 else 2e-5, 1e4]
    return {"X": X, "y": y}


def narrow(rng: Rng, n: int) -> Inputs:
    """there is a single column or a single class"""
    X, y = sample(rng, n).values()
    return {"X": X, "y": 0 * y} if n % 3 else {"X": X[:, :1], "y": y}


@task(
    inputs=sample,
    edges=[named, whole, scales, narrow],
    sizes=(3, 3, 4, 5, 8, 16, 60, 200),
    edge_sizes=NAMING_SIZES,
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
    model = bayes.GaussianNB(var_smoothing=0).fit(X, y)
    return model.class_prior_, model.theta_, model.var_


@fit_gaussian.mistake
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
def counts_not_priors(y: Array, right: Model) -> Model:
    """Your priors are the numbers of rows. A prior is a class's fraction of all the rows."""
    return right[0] * len(y), right[1], right[2]


@fit_gaussian.mistake
def equal_priors(right: Model) -> Model:
    """You give every class the same prior. A common class should start ahead of a rare one."""
    return np.full_like(right[0], right[0].mean()), right[1], right[2]


@fit_gaussian.mistake
def variance_of_all_rows(X: Array, right: Model) -> Model:
    """Every class gets the variance of all the rows, which includes the distance between the
    classes. Each needs the variance of its own rows."""
    return right[0], right[1], np.broadcast_to(X.var(axis=0), right[2].shape)


@fit_gaussian.mistake
def pooled_variance(right: Model) -> Model:
    """All your classes share one averaged variance per feature. Here each class has its own."""
    priors, means, variances = right
    return priors, means, np.broadcast_to(priors @ variances, variances.shape)


@fit_gaussian.mistake
def around_overall_mean(right: Model) -> Model:
    """You measure the spread around the mean of all the rows. A class's bell curve is centred on
    that class's own mean."""
    priors, means, variances = right
    return priors, means, variances + (means - priors @ means) ** 2


@fit_gaussian.mistake
def variance_over_all_rows(right: Model) -> Model:
    """You divide a class's squared deviations by the number of all rows, not of its own."""
    return right[0], right[1], right[2] * right[0][:, None]


@fit_gaussian.mistake
def smoothed_like_sklearn(X: Array, right: Model) -> Model:
    """You add a share of the largest variance to all the others, as scikit-learn does. That
    swamps a feature on a small scale, and this course adds nothing."""
    return right[0], right[1], right[2] + 1e-9 * X.var(axis=0).max()


@fit_gaussian.mistake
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


def fitted(rng: Rng, n: int, k: int = 0) -> Inputs:
    k, count = k or width(rng, n), 2 if n <= HAND_SIZE else int(rng.integers(3, 5))
    priors = (1 + rng.multinomial(10 - count, rng.dirichlet(np.ones(count)))) / 10
    if n <= HAND_SIZE:
        means, variances, X_new = (rng.integers(1, 5, (m, k)) * 1.0 for m in (count, count, n - 1))
    else:
        means, X_new = rng.normal(0, 1, (count, k)).round(2), rng.normal(0, 1.5, (n, k)).round(2)
        variances = rng.uniform(0.5, 3, (count, k)).round(2)
    assume(np.ptp(priors) > 0 and np.ptp(variances.prod(axis=1)) > 0)
    return {"priors": priors, "means": means, "variances": variances, "X_new": X_new}


def far(rng: Rng, n: int) -> Inputs:
    """a row is far from every mean"""
    inputs = fitted(rng, n)
    if n % 2:  # the classes agree on the far feature, so the others still decide
        for name in ("means", "variances"):
            inputs[name][:, 0] = inputs[name][0, 0]
    else:
        inputs["variances"][:, 0] = 1 + rng.permutation(len(inputs["priors"]))
    inputs["X_new"][-1, 0] = 300 * (-1) ** (n // 2)
    return inputs


def whole_model(rng: Rng, n: int) -> Inputs:
    """the means, the variances and the rows are integers"""
    inputs = fitted(rng, n)
    return inputs | {name: np.ceil(inputs[name]).astype(int) for name in list(inputs)[1:]}


def rescaled(rng: Rng, n: int) -> Inputs:
    """the features are on a tiny or a huge scale"""
    priors, means, variances, X_new = fitted(rng, n).values()
    unit = {3: 1e-4, 4: 1e6, 7: 1e12}.get(n, 1e-11)
    variances = variances * unit**2
    return {"priors": priors, "means": means * unit, "variances": variances, "X_new": X_new * unit}


def many_features(rng: Rng, n: int) -> Inputs:
    """there are so many features that the product of their densities is out of range"""
    priors, unit = fitted(rng, 3)["priors"], 1e5 if n % 2 else 1e-5
    means, X_new = (rng.normal(0, spread, (2, 90)).round(2) * unit for spread in (0.1, 1))
    variances = rng.uniform(0.9, 1.1, (2, 90)).round(2) * unit**2
    return {"priors": priors, "means": means, "variances": variances, "X_new": X_new}


def rare_class(rng: Rng, n: int) -> Inputs:
    """a row lies at the mean of a class with a tiny prior"""
    inputs = fitted(rng, n)
    inputs["priors"][:2] = 1e-12, inputs["priors"][:2].sum() - 1e-12
    inputs["means"][0, 0] = inputs["means"][1:, 0].max() + 7
    inputs["variances"][:, 0] = 1
    inputs["X_new"][0] = inputs["means"][0]
    return inputs


def single(rng: Rng, n: int) -> Inputs:
    """there is a single feature, row or class"""
    inputs = fitted(rng, n, k=1 if n % 2 else 3)
    if n == 4:
        return inputs | {name: inputs[name][:1] for name in inputs} | {"priors": np.ones(1)}
    return inputs if n == 3 else inputs | {"X_new": inputs["X_new"][:1]}


def log_densities(means: Array, variances: Array, X_new: Array) -> Array:
    """Return them as rows × classes × features."""
    return stats.norm.logpdf(X_new[:, None], means, np.sqrt(variances))


def log_scores(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    return np.log(priors) + log_densities(means, variances, X_new).sum(axis=2)


@task(
    inputs=fitted,
    edges=[far, whole_model, rescaled, many_features, rare_class, single],
    edge_sizes=(3, 4, 7, 20),
    formula=r"\log s_c = \log P(c) - \frac{1}{2} \sum_j \left( \log(2\pi\sigma_{cj}^2)"
    r" + \frac{(x_j - \mu_{cj})^2}{\sigma_{cj}^2} \right)",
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
    return special.softmax(log_scores(priors, means, variances, X_new), axis=1)


def with_heights(priors: Array, means: Array, variances: Array, X_new: Array, power: Any) -> Array:
    """Return the posterior if each density is multiplied by this power of its variance."""
    scores = log_scores(priors, means, variances, X_new) + power * np.log(variances).sum(axis=1)
    return special.softmax(scores, axis=1)


@gaussian_proba.mistake
def prior_ignored(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You leave the prior out, as if all classes were equally common."""
    return gaussian_proba(np.ones_like(priors), means, variances, X_new)


@gaussian_proba.mistake
def divided_by_prior(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You divide the likelihood by the prior, which favours the rare classes. Bayes' theorem
    multiplies the two, so their logarithms are added."""
    return gaussian_proba(1 / priors, means, variances, X_new)


@gaussian_proba.mistake
def prior_without_logarithm(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You add the prior itself to the log densities. It needs its logarithm too."""
    return gaussian_proba(np.exp(priors), means, variances, X_new)


@gaussian_proba.mistake
def prior_per_feature(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You multiply by the prior once per feature, so it soon outweighs the data. It counts once."""
    return gaussian_proba(priors ** means.shape[1], means, variances, X_new)


@gaussian_proba.mistake
def height_left_out(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You leave out the division by √(2πv). It differs between the classes, so it does not
    cancel: a wide bell curve is also a low one."""
    return with_heights(priors, means, variances, X_new, 0.5)


@gaussian_proba.mistake
def height_without_root(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You divide the density by the variance and not by its root. In logarithms, the root is a
    factor of ½."""
    return with_heights(priors, means, variances, X_new, -0.5)


@gaussian_proba.mistake
def variances_as_deviations(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You square the variances, as if they were standard deviations. They are squared already."""
    return gaussian_proba(priors, means, variances**2.0, X_new)


@gaussian_proba.mistake
def deviations_as_variances(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You use the standard deviation where the formula has the variance."""
    return gaussian_proba(priors, means, np.sqrt(variances), X_new)


@gaussian_proba.mistake
def exponent_not_halved(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """Your exponent divides by v and not by 2v, so every bell curve is too narrow."""
    return gaussian_proba(priors, means, variances / 2, X_new)


@gaussian_proba.mistake
def densities_added(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You add the densities of the features. Independent features multiply; it is their
    logarithms that are added."""
    sums = np.logaddexp.reduce(log_densities(means, variances, X_new), axis=2)
    if sums.max(axis=1).min() < -745:
        raise ZeroDivisionError
    return special.softmax(np.log(priors) + sums, axis=1)


@gaussian_proba.mistake
def not_normalized(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You return prior times density. Each row must still be divided by its total, so that the
    classes' probabilities sum to 1."""
    return np.exp(log_scores(priors, means, variances, X_new))


@gaussian_proba.mistake
def scaled_by_largest(right: Array) -> Array:
    """The best class of each row gets 1. After subtracting the maximum and exponentiating, each
    row must still be divided by its total."""
    return right / right.max(axis=1, keepdims=True)


@gaussian_proba.mistake
def scores_underflow(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """Far from every mean all your scores underflow to 0, and you divide 0 by 0. Add logarithms,
    and subtract each row's largest log score before you exponentiate."""
    scores = log_scores(priors, means, variances, X_new)
    if not -745 < scores.max(axis=1).min() <= scores.max() < 709:
        raise ZeroDivisionError
    return special.softmax(scores, axis=1)


@gaussian_proba.mistake
def logarithm_too_late(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """A row far from every mean underflows although you use logarithms. Either the density is
    already 0 when you take its logarithm, or the shift is not that row's own largest log score."""
    if log_densities(means, variances, X_new).min(axis=2).max(axis=1).min() < -745:
        raise ZeroDivisionError
    return gaussian_proba(priors, means, variances, X_new)


@gaussian_proba.mistake
def variance_smoothed(priors: Array, means: Array, variances: Array, X_new: Array) -> Array:
    """You add a small constant to the variances. It swamps features on a tiny scale, and the
    variances are positive without it."""
    return gaussian_proba(priors, means, variances + 1e-9, X_new)
