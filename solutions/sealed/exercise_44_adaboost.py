"""AdaBoost: the oracles and the mistakes that would give a solution away."""

import math

import numpy as np

from mlgrade import OneOf, assume, sealed_mistake

from .exercise_44_adaboost import as_good


def reweight(weights, y, predicted):
    """The wrong rows end up sharing one half of the weight, and the right rows the other."""
    wrong = (y != predicted).astype(int)
    totals = np.bincount(wrong, weights, 2)
    assume(totals[1] > 0 and totals[0] > 1e-6)  # nearer to 1, 1 − error is mostly rounding
    return weights / totals[wrong] / 2


def _scaled(weights, y, predicted, error=None, *, power=1, total=None):
    error = error or weights @ (y != predicted)
    changed = weights * (1 / error - 1) ** (-power * y * predicted / 2)
    return changed / (total or changed.sum())


@sealed_mistake("reweight")
def not_divided(**case):
    """Your new weights do not add up to 1. Divide them by their own sum, after multiplying."""
    return _scaled(**case, total=1)


@sealed_mistake("reweight")
def wrong_rows_lose(**case):
    """You lower the weights of the wrong rows when the stump is good. They must rise: the
    exponent has a minus sign."""
    return _scaled(**case, power=-1)


@sealed_mistake("reweight")
def error_as_a_count(weights, y, predicted):
    """Your error is the share of the rows that are wrong. It is the sum of their weights."""
    return _scaled(weights, y, predicted, np.mean(y != predicted))


@sealed_mistake("reweight", minor=True)
def flips_a_bad_stump(weights, y, predicted):
    """You keep alpha from being negative. With an error above 0.5 it is negative, and is used as
    it is."""
    error = weights @ (y != predicted)
    return OneOf(_scaled(weights, y, predicted, min(error, cap)) for cap in (0.5, 1 - error))


def _best(X, y, weights, signs=(1, -1), keep=slice(None)):
    """Sweep each sorted column. Each row that the threshold passes changes the error."""
    errors = {}
    for feature, column in enumerate(X.T):
        thresholds, places = np.unique(column, return_inverse=True)
        plus = weights[y < 0].sum() + np.bincount(places, weights * y).cumsum()
        for threshold, error in [*zip(thresholds.tolist(), plus, strict=True)][keep]:
            errors |= {(feature, threshold, s): error if s > 0 else 1 - error for s in signs}
    least = min(errors.values())
    return OneOf(stump for stump, error in errors.items() if error < least + 1e-10)


def best_stump(**case):
    return _best(**case)


@sealed_mistake("best_stump", judge=as_good)
def weights_ignored(X, y):
    """You count the wrong rows. Add up their weights instead, or every round would find the same
    stump."""
    return _best(X, y, np.full(len(y), 1 / len(y)))


@sealed_mistake("best_stump", judge=as_good)
def one_sign_only(**case):
    """Your answers are the best stumps with the sign +1. The sign −1 must have the same chance."""
    return _best(**case, signs=[1])


@sealed_mistake("best_stump", judge=as_good)
def sign_reversed(X, y, weights):
    """Your stump has the highest error, and with the other sign it would have the lowest. A stump
    predicts its sign above the threshold."""
    return _best(X, -y, weights)


@sealed_mistake("best_stump", judge=as_good)
def first_feature_only(X, y, weights):
    """You return the best stump of the first column. Search all columns before you return."""
    return _best(X[:, :1], y, weights)


@sealed_mistake("best_stump", judge=as_good, minor=True)
def equal_is_above(X, y, weights):
    """You count a value equal to the threshold as above it. Only greater values get `sign`."""
    return OneOf((j, -value, -sign) for j, value, sign in _best(-X, y, weights).items)


@sealed_mistake("best_stump", judge=as_good)
def always_splits(**case):
    """You try only thresholds between two values. Predicting one label for all rows can be
    better: try the largest value too."""
    return _best(**case, keep=slice(-1))


def adaboost_predict(stumps, alphas, X):
    labels = []
    for row in X.tolist():
        votes = [sign if row[feature] > threshold else -sign for feature, threshold, sign in stumps]
        total = math.fsum(alphas * votes)
        is_tied = abs(total) <= 1e-12 * abs(alphas).sum()
        labels.append(OneOf([1, -1]) if is_tied else 1 if total > 0 else -1)
    return labels


@sealed_mistake("adaboost_predict")
def equal_votes(stumps, alphas, X):
    """You give every stump the same say. Each vote is multiplied by its alpha."""
    return adaboost_predict(stumps, np.ones(len(alphas)), X)


@sealed_mistake("adaboost_predict")
def signs_ignored(stumps, alphas, X):
    """You let every stump predict +1 above its threshold. There it predicts its own sign."""
    return adaboost_predict([(feature, value, 1) for feature, value, _ in stumps], alphas, X)


@sealed_mistake("adaboost_predict")
def zero_as_label(**case):
    """You return 0 where the votes cancel, as NumPy's sign does. Return −1 or +1."""
    return [0 if isinstance(label, OneOf) else label for label in adaboost_predict(**case)]
