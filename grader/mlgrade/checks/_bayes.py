"""What the checks of Bayes' theorem and naive Bayes share.

The classifiers' cases hold `priors`, and `scores`: the logarithm of prior times likelihood, for
each new row and class. A mistake is mostly a change to those.
"""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, matches, numbers

from ._data import HAND_SIZE

special = lazy("scipy.special")

UNDERFLOW, OVERFLOW = -745, 709  # beyond these, exp gives 0 or inf


def classes(rng: Rng, n: int, least: int = 1) -> Array:
    """Return labels from 0 up, not sorted: n, and more if each class needs `least` > 1 rows."""
    count = 2 if n <= HAND_SIZE else int(rng.integers(3, 5))
    free = rng.choice(count, n - count, p=rng.dirichlet(np.full(count, 4)))
    y = rng.permutation(np.r_[np.repeat(np.arange(count), least), free])
    assume(y[0] > 0)
    return y


def appearance(y: Array) -> Array:
    """Return the places of the sorted classes, in the order in which they first occur."""
    return np.argsort(np.unique(y, return_index=True)[1])


def summing_to_one(priors: Array) -> Inputs:
    assume(priors.any())
    return {"priors": priors if abs(priors.sum() - 1) < 1e-15 else priors / priors.sum()}


def proba(scores: Array) -> Array:
    return special.softmax(scores, axis=-1)


def prior_ignored(priors: Array, scores: Array) -> Array:
    """You leave the prior out, as if all classes were equally common."""
    return proba(scores - np.log(priors))


def divided_by_prior(priors: Array, scores: Array) -> Array:
    """You divide the likelihood by the prior, which favours the rare classes. Bayes' theorem
    multiplies the two, so their logarithms are added."""
    return proba(scores - 2 * np.log(priors))


def prior_without_logarithm(priors: Array, scores: Array) -> Array:
    """You add the prior itself to the log likelihoods. It needs its logarithm too."""
    return proba(scores - np.log(priors) + priors)


def prior_per_column(X_new: Array, priors: Array, scores: Array) -> Array:
    """You multiply by the prior once per column, so it soon outweighs the data. It counts once."""
    return proba(scores + (X_new.shape[1] - 1) * np.log(priors))


def not_normalized(scores: Array) -> Array:
    """You return prior times likelihood. Each row must still be divided by its total, so that the
    classes' probabilities sum to 1."""
    return np.exp(scores)


def scores_underflow(scores: Array, right: Array) -> Array:
    """You divide 0 by 0 where every class's score is too small for a float. Add logarithms, and
    subtract each row's largest log score before you exponentiate."""
    if not UNDERFLOW < scores.max(axis=1).min() <= scores.max() < OVERFLOW:
        raise ZeroDivisionError
    return right


def one_maximum_for_all_rows(scores: Array, right: Array) -> Array:
    """A row that is far less likely than the others gets no result in your code. Each row needs
    its own largest log score subtracted, not one amount for all rows."""
    if -np.ptp(scores.max(axis=1)) < UNDERFLOW:
        raise ZeroDivisionError
    return right


def shifted_by_mean(scores: Array, right: Array) -> Array:
    """Your scores overflow where one class is far ahead of the others. Subtract each row's largest
    log score, not its mean, so that no exponent is above 0."""
    if (scores.max(axis=1) - scores.mean(axis=1)).max() > OVERFLOW:
        raise OverflowError
    return right


def underflow_hidden(scores: Array, right: Array) -> Array:
    """You return zeros or equal shares where every class's score is too small for a float. One
    class is still the likeliest: logarithms keep that knowledge."""
    return np.where(scores.max(axis=1, keepdims=True) < UNDERFLOW, 0, right)


def flat_where_lost(answer: Any, right: Array) -> None:
    found, kept = numbers(answer, right.shape), right.any(axis=1)
    if np.ptp(found[~kept], axis=1).any() or not matches(right[kept], found[kept]):
        raise Wrong("It differs in another way.")


def add_score_mistakes(classifier: Any) -> None:
    priors = prior_ignored, divided_by_prior, prior_without_logarithm, prior_per_column
    scaling = not_normalized, scores_underflow, one_maximum_for_all_rows, shifted_by_mean
    for slip in (*priors, *scaling):
        classifier.mistake(slip)
    classifier.mistake(underflow_hidden).judge(flat_where_lost)


def clear_of_limits(scores: Array) -> None:
    """Near these limits, rounding decides the answer, or whether a slip shows."""
    best = scores.max(axis=1)
    for exponents in (best, best - best.max(), scores.mean(axis=1) - best):
        assume(not ((exponents > -760) & (exponents < -700)).any())
    runner_up = np.sort(scores)[:, -2:][:, 0]
    assume(((best > -1e7) | (best - runner_up > 50)).all())
