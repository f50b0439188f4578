"""The margin by way of homogeneous coordinates and SciPy's norm, and the mistakes close to it."""

import numpy as np
from scipy.linalg import norm

from mlgrade import assume, sealed_mistake


def _f(X, w):
    return np.einsum("ij,j->i", np.insert(X.astype(float), 0, 1, axis=1), w)


def margin_width(w):
    return 2 / norm(w[1:])


@sealed_mistake("margin_width")
def intercept_in_norm(w):
    """You include w[0] in the norm. The intercept moves the margin, but not its width."""
    return 2 / norm(w)


@sealed_mistake("margin_width")
def manhattan_norm(w):
    """You add the absolute weights. The width needs their Euclidean norm."""
    return 2 / norm(w[1:], 1)


def signed_distances(X, w):
    return _f(X, w) / norm(w[1:])


@sealed_mistake("signed_distances")
def not_divided(X, w):
    """You return f itself. Doubling w doubles f but moves nothing, so f is a distance only after
    it is divided by the norm."""
    return _f(X, w)


@sealed_mistake("signed_distances")
def divided_by_whole_norm(X, w):
    """You include w[0] in the norm. The intercept shifts the hyperplane, but not its slope."""
    return _f(X, w) / norm(w)


@sealed_mistake("signed_distances")
def divided_by_squared_norm(w, right):
    """You divide by the sum of the squared weights. The norm is the root of that sum."""
    return right / norm(w[1:])


@sealed_mistake("signed_distances")
def through_the_origin(X, w):
    """You leave w[0] out of f, and so measure from a parallel hyperplane through the origin."""
    return signed_distances(X, np.r_[0, w[1:]])


@sealed_mistake("signed_distances")
def intercept_not_divided(X, w):
    """You add the intercept after dividing by the norm. All of f is divided."""
    return through_the_origin(X, w) + w[0]


@sealed_mistake("signed_distances")
def intercept_subtracted(X, w):
    """You subtract the intercept, as some books do. In this course f adds w[0]."""
    return signed_distances(X, np.r_[-w[0], w[1:]])


@sealed_mistake("slack")
def negative_slack(X, y, w):
    """Your safe rows get a negative slack, which would reward them for lying far out. Slack
    stops at 0."""
    return 1 - y * _f(X, w)


def slack(X, y, w):
    return negative_slack(X, y, w).clip(min=0)


@sealed_mistake("slack")
def labels_ignored(X, w):
    """You do not multiply f by the label, so a row of class −1 pays for being on its own side."""
    return slack(X, 1, w)


@sealed_mistake("slack")
def side_ignored(X, w):
    """You use the size of f in place of y · f, so a row far on the wrong side looks safe."""
    return slack(X, np.sign(_f(X, w)), w)


@sealed_mistake("slack")
def slack_without_intercept(X, y, w):
    """You leave w[0] out of f, which moves the hyperplane to the origin."""
    return slack(X, y, np.r_[0, w[1:]])


@sealed_mistake("slack")
def slack_from_distances(X, y, w):
    """You use the distance from the hyperplane in place of f. The edges of the margin are where f
    is ±1, so do not divide by the norm."""
    return (1 - y * signed_distances(X, w)).clip(min=0)


def _within(X, y, w, tol):
    return np.flatnonzero(negative_slack(X, y, w) >= -tol)


def support_vectors(X, y, w, tol):
    # A row may lie at the limit only if its terms are binary fractions that add up exactly.
    at_limit = np.abs(negative_slack(X, y, w) + tol) < 1e-11
    assume(not ((X[at_limit] * w[1:] * 2**36 % 1).any() or (at_limit.any() and w[0] * 16 % 1)))
    return _within(X, y, w, tol)


@sealed_mistake("support_vectors", minor=True)
def equality_left_out(X, y, w, tol):
    """You leave out the rows exactly at 1 + tol. With a tol of 0 those are the rows on the edge,
    the very ones that hold the margin."""
    return np.flatnonzero(negative_slack(X, y, w) > -tol)


@sealed_mistake("support_vectors")
def tol_ignored(X, y, w):
    """You compare with 1 and ignore tol. It admits the rows that a solver leaves just outside
    the edge."""
    return _within(X, y, w, 0)


@sealed_mistake("support_vectors")
def tol_subtracted(X, y, w, tol):
    """You compare with 1 − tol. The tolerance should admit more rows, not fewer."""
    return _within(X, y, w, -tol)


@sealed_mistake("support_vectors")
def positive_slack_only(X, y, w):
    """You keep only the rows with some slack. A row on the edge, or within tol of it, has none
    and is still a support vector."""
    return equality_left_out(X, y, w, 0)


@sealed_mistake("support_vectors")
def edge_only(X, y, w, tol):
    """You keep only the rows within tol of the edge. With a soft margin, those inside it or on
    the wrong side are support vectors too."""
    return np.flatnonzero(np.abs(negative_slack(X, y, w)) <= tol)


@sealed_mistake("support_vectors")
def band_only(X, w, tol):
    """You keep only the rows between the two edges. A row far on the wrong side is a support
    vector too, and only its label reveals it."""
    return _within(X, np.sign(_f(X, w)), w, tol)


def _objective(w, C, slacks):
    return norm(w[1:]) ** 2 / 2 + C * slacks.sum()


def soft_margin_objective(X, y, w, C):
    return _objective(w, C, slack(X, y, w))


@sealed_mistake("soft_margin_objective")
def half_missing(w, right):
    """You leave out the ½ in front of the squared norm, which shifts the balance that C sets."""
    return right + norm(w[1:]) ** 2 / 2


@sealed_mistake("soft_margin_objective")
def norm_not_squared(X, y, w, C):
    """You use the norm of the weights. The objective has its square."""
    return norm(w[1:]) / 2 + C * slack(X, y, w).sum()


@sealed_mistake("soft_margin_objective")
def mean_slack(X, y, w, C):
    """You average the slacks. C is the price of each unit of their sum, however many rows there
    are."""
    return soft_margin_objective(X, y, w, C / len(y))


@sealed_mistake("soft_margin_objective")
def price_ignored(X, y, w):
    """You add the slacks without C, which sets their price."""
    return soft_margin_objective(X, y, w, 1)


@sealed_mistake("soft_margin_objective")
def slack_not_clipped(X, y, w, C):
    """You add a negative slack for safe rows, which cancels real violations. Slack stops at 0."""
    return _objective(w, C, negative_slack(X, y, w))


@sealed_mistake("soft_margin_objective")
def only_errors_pay(X, y, w, C):
    """You let only the misclassified rows pay. A row on the right side but inside the margin has
    slack too."""
    return _objective(w, C, slack(X, y, w) * (slack(X, y, w) > 1))


@sealed_mistake("soft_margin_objective")
def whole_slack(X, y, w, C):
    """You cut off the fractions of the slacks, as an array with the dtype of y does."""
    return _objective(w, C, slack(X, y, w).astype(y.dtype))


@sealed_mistake("soft_margin_objective")
def violations_counted(X, y, w, C):
    """You count the rows that violate the margin. Each pays for how far it falls short."""
    return _objective(w, C, slack(X, y, w) > 0)
