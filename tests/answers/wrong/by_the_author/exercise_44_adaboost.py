"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def _alpha(error):
    return np.log((1 - error) / error) / 2


def _scaled(weights, margins, alpha):
    new = weights * np.exp(-alpha * margins)
    return new / new.sum()


def _search(X, y, weights, signs=(1, -1), thresholds=np.unique, above=np.greater):
    def error(stump):
        j, threshold, sign = stump
        return weights[np.where(above(X[:, j], threshold), sign, -sign) != y].sum()

    stumps = [(j, t, s) for j in range(X.shape[1]) for t in thresholds(X[:, j]) for s in signs]
    return min(stumps, key=error)


def _totals(stumps, alphas, X, above=np.greater):
    return sum(a * np.where(above(X[:, j], t), s, -s) for (j, t, s), a in zip(stumps, alphas))


def stump_weight__no_half(error):
    """Leaves out the factor."""
    return 2 * _alpha(error)


def stump_weight__inverted(error):
    """Has the fraction upside down."""
    return np.log(error / (1 - error)) / 2


def stump_weight__base_two(error):
    """Uses log2."""
    return np.log2((1 - error) / error) / 2


def stump_weight__epsilon(error):
    """Guards the denominator."""
    return np.log((1 - error) / (error + 1e-10)) / 2


def stump_weight__never_negative(error):
    """Gives a bad stump no say."""
    return max(_alpha(error), 0)


def reweight__not_divided(weights, y, predicted):
    """Does not divide by the sum."""
    return weights * np.exp(-_alpha(weights[y != predicted].sum()) * y * predicted)


def reweight__no_minus(weights, y, predicted):
    """Has the wrong sign in the exponent."""
    return _scaled(weights, -y * predicted, _alpha(weights[y != predicted].sum()))


def reweight__counts_rows(weights, y, predicted):
    """Ignores the weights in the error."""
    return _scaled(weights, y * predicted, _alpha(np.mean(y != predicted)))


def reweight__absolute_alpha(weights, y, predicted):
    """Always raises the wrong rows."""
    return _scaled(weights, y * predicted, abs(_alpha(weights[y != predicted].sum())))


def reweight__clips_the_error(weights, y, predicted):
    """Keeps the error above 1e-10."""
    return _scaled(weights, y * predicted, _alpha(max(weights[y != predicted].sum(), 1e-10)))


def best_stump__unweighted(X, y, weights):
    """Counts rows."""
    return _search(X, y, np.ones(len(y)))


def best_stump__one_sign(X, y, weights):
    """Tries only +1."""
    return _search(X, y, weights, signs=[1])


def best_stump__first_column(X, y, weights):
    """Returns inside the loop over the columns."""
    return _search(X[:, :1], y, weights)


def best_stump__at_least(X, y, weights):
    """Compares with >=."""
    return _search(X, y, weights, above=np.greater_equal)


def best_stump__below(X, y, weights):
    """Predicts the sign below the threshold."""
    return _search(X, y, weights, above=np.less_equal)


def best_stump__only_between(X, y, weights):
    """Never predicts one label for all rows."""
    return _search(X, y, weights, thresholds=lambda c: np.unique(c)[:-1] if np.ptp(c) else [])


def best_stump__grid(X, y, weights):
    """Tries 100 evenly spaced thresholds."""
    return _search(X, y, weights, thresholds=lambda c: np.linspace(c.min(), c.max(), 100))


def best_stump__splits_equal_values(X, y, weights):
    """Sweeps the sorted rows one by one, also between equal values."""
    order = X.argsort(axis=0)
    below = (weights * y)[order].cumsum(axis=0)
    agreement = below[-1] - 2 * below
    i, j = np.unravel_index(abs(agreement).argmax(), X.shape)
    return j, X[order[i, j], j], 1 if agreement[i, j] > 0 else -1


def adaboost_predict__plain_majority(stumps, alphas, X):
    """Ignores alpha."""
    return np.where(_totals(stumps, np.ones(len(stumps)), X) > 0, 1, -1)


def adaboost_predict__sign(stumps, alphas, X):
    """Returns 0 for a tie."""
    return np.sign(_totals(stumps, alphas, X))


def adaboost_predict__at_least(stumps, alphas, X):
    """Compares with >=."""
    return np.where(_totals(stumps, alphas, X, np.greater_equal) > 0, 1, -1)


def adaboost_predict__no_signs(stumps, alphas, X):
    """Takes every sign to be +1."""
    return np.where(_totals([(j, t, 1) for j, t, _ in stumps], alphas, X) > 0, 1, -1)


def adaboost_predict__absolute_alphas(stumps, alphas, X):
    """Drops the sign of alpha."""
    return np.where(_totals(stumps, abs(alphas), X) > 0, 1, -1)


def adaboost_predict__totals(stumps, alphas, X):
    """Returns the totals."""
    return _totals(stumps, alphas, X)
