"""The sealed oracles and mistakes of the lab on pitfalls.

Unlike the solution, they use singular values, count the votes by hand, and find the hard margin
with a general optimiser.
"""

import statistics
from collections import Counter

import numpy as np
from numpy.linalg import svd
from scipy.optimize import minimize
from scipy.spatial.distance import cdist
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from mlgrade import OneOf, assume, sealed_mistake

from .exercise_40_pitfalls_lab import same_hyperplane


def with_ones(X):
    return np.insert(X.astype(float), 0, 1, axis=1)


def curvatures(A):
    """Return half of each eigenvalue of H, falling: a rate times the first must stay below 1."""
    return np.append(svd(A, compute_uv=False) ** 2 / len(A), np.zeros(max(A.shape[1] - len(A), 0)))


def multiple(X, learning_rate):
    """Return the rate as a multiple of the limit."""
    return learning_rate * curvatures(with_ones(X))[0]


def diverges(X, learning_rate, band):
    found = multiple(X, learning_rate)
    assume(band[0] < found < band[1])
    return found > 1


@sealed_mistake("diverges")
def limit_doubled(**case):
    """You allow rates up to twice the true limit, as if the gradient had no factor 2. That of
    exercise 03 has 2/n."""
    return multiple(**case) > 2


@sealed_mistake("diverges")
def limit_halved(**case):
    """You report divergence from half the true limit on. There the steps overshoot, but each
    still lands closer than the last."""
    return multiple(**case) > 0.5


@sealed_mistake("diverges")
def curvature_of_the_sum(X, learning_rate):
    """Your H is not divided by n. The descent minimises the mean of the squares, not their sum."""
    return multiple(X, learning_rate) * len(X) > 1


@sealed_mistake("diverges", minor=True)
def divided_by_n_minus_one(X, learning_rate):
    """Your H is divided by n − 1, as a sample covariance is. The loss is a mean over n rows."""
    return multiple(X, learning_rate) * len(X) > len(X) - 1


@sealed_mistake("diverges")
def intercept_left_out(X, learning_rate):
    """You leave out the column of ones. The intercept is learned too, and with small features it
    is the steepest direction."""
    return learning_rate * curvatures(X)[0] > 1


@sealed_mistake("diverges")
def smallest_eigenvalue(X, learning_rate):
    """You use the smallest eigenvalue. It sets how slowly the descent converges; the largest
    decides whether it does."""
    return learning_rate * curvatures(with_ones(X))[-1] > 1


@sealed_mistake("diverges")
def sum_of_eigenvalues(X, learning_rate):
    """You use the trace of H, the sum of all its eigenvalues. Only the largest one counts."""
    return learning_rate * curvatures(with_ones(X)).sum() > 1


@sealed_mistake("diverges")
def largest_entry(X, learning_rate):
    """You use the largest entry of H. Correlated features make a direction that is steeper than
    any one of them: that takes the largest eigenvalue."""
    return learning_rate * (with_ones(X) ** 2).mean(axis=0).max() > 1


def best_constant(y, metric):
    return float((statistics.median if metric == "mae" else statistics.fmean)(y.tolist()))


@sealed_mistake("best_constant")
def always_the_mean(y):
    """You return the mean for both metrics. An outlier drags it away from most of the values,
    which absolute errors do not reward."""
    return y.mean()


@sealed_mistake("best_constant")
def statistics_swapped(y, metric):
    """You return the mean for MAE and the median for MSE. It is the squared errors that follow an
    outlier."""
    return best_constant(y, "mse" if metric == "mae" else "mae")


@sealed_mistake("best_constant")
def middle_without_sorting(y, metric):
    """For MAE you take the value in the middle of y as it is. It must be sorted first."""
    return y[len(y) // 2] if metric == "mae" else y.mean()


@sealed_mistake("best_constant")
def repeats_dropped(y, metric):
    """For MAE you count a repeated value once. Each occurrence has an error of its own."""
    return best_constant(np.unique(y) if metric == "mae" else y, metric)


def distance_contrast(X, query):
    nearest, farthest = np.sort(cdist([query], X)[0])[[0, -1]]
    assume(nearest > 0.01 * farthest)  # so that an expanded square keeps enough digits
    return farthest / nearest - 1


def deviations(X):
    return np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)


def z_scores(X, source):
    return (X - source.mean(axis=0)) / deviations(source)


def vote(gaps, y, k):
    """Return the winning labels of each new row, given its distances from the training rows."""
    if k > len(y):
        raise ValueError("There are too few rows.")
    winners = []
    for row in gaps:
        votes = Counter(y[row.argsort()[:k]].tolist())
        winners.append([label for label in votes if votes[label] == max(votes.values())])
    return [OneOf(labels) if labels[1:] else labels[0] for labels in winners]


def scaled_distances(X, X_new, scale):
    return cdist(X_new / scale, X / scale)


def scaled_knn(X, y, X_new, k):
    gaps = scaled_distances(X, X_new, deviations(X))
    assume((np.diff(np.sort(gaps))[:, k - 1 : k] > 1e-5).all())
    return vote(gaps, y, k)


@sealed_mistake("scaled_knn")
def not_scaled(X, y, X_new, k):
    """You measure distances on the raw features, so the one with the largest numbers picks the
    neighbours."""
    return vote(cdist(X_new, X), y, k)


@sealed_mistake("scaled_knn")
def new_rows_scaled_alone(X, y, X_new, k):
    """You standardize the new rows with their own statistics, which puts them in other units than
    the training rows. Use those of X for both."""
    return vote(cdist(z_scores(X_new, X_new), z_scores(X, X)), y, k)


@sealed_mistake("scaled_knn")
def scaler_saw_new_rows(X, y, X_new, k):
    """Your statistics come from old and new rows together, so a prediction depends on which other
    rows are asked about. Use those of X alone."""
    return vote(scaled_distances(X, X_new, deviations(np.vstack([X, X_new]))), y, k)


@sealed_mistake("scaled_knn")
def new_rows_not_scaled(X, y, X_new, k):
    """You standardize X but not the new rows, so the distances mix two kinds of units."""
    return vote(cdist(X_new, z_scores(X, X)), y, k)


@sealed_mistake("scaled_knn")
def scores_clipped(X, y, X_new, k):
    """You clip the standardized values, which moves an outlying row to other neighbours.
    Standardizing only shifts and divides."""
    new, old = z_scores(X_new, X), z_scores(X, X)
    return OneOf(vote(cdist(new.clip(-z, z), old.clip(-z, z)), y, k) for z in (3, 5))


@sealed_mistake("scaled_knn")
def min_max_scaled(X, y, X_new, k):
    """You divide each column by its range. The task divides by the standard deviation."""
    ranges = np.ptp(X, axis=0)
    return vote(scaled_distances(X, X_new, np.where(ranges > 0, ranges, 1)), y, k)


@sealed_mistake("scaled_knn", minor=True)
def epsilon_added(X, y, X_new, k):
    """You add a small number to the deviations, or take small ones for 0. A column of tiny values
    then drops out. Only a column that is constant needs special care."""
    return vote(scaled_distances(X, X_new, deviations(X) + 1e-8), y, k)


@sealed_mistake("scaled_knn")
def five_neighbors(X, y, X_new, k):
    """You always ask five neighbours, the library's default: k never reaches the model."""
    return vote(scaled_distances(X, X_new, deviations(X)), y, 5)


def widest(X, y):
    rows, counted = y[:, None] * with_ones(X), np.arange(X.shape[1] + 1) > 0
    found = minimize(
        lambda w: (w @ (w * counted) / 2, w * counted),
        np.zeros(len(counted)),
        jac=True,
        method="SLSQP",
        constraints={"type": "ineq", "fun": lambda w: rows @ w - 1, "jac": lambda w: rows},
        options={"ftol": 1e-10},
    )
    assume(found.success)
    return found.x


def margin(X, y, w):
    return (y * (with_ones(X) @ w)).min() / np.linalg.norm(w[1:])


def hyperplane(model, X, y):
    model.fit(X, y)
    return np.append(model.intercept_, model.coef_)


def svm(X, y, C):
    return hyperplane(SVC(kernel="linear", C=C), X, y)


def fit_hard_margin(X, y):
    right = widest(X, y)
    assume(margin(X, y, right) >= 0.01)
    # The library's solver, at its default tolerance, must have room to spare.
    assume(margin(X, y, svm(X, y, 1e6)) > 0.997 * margin(X, y, right))
    return right


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def soft_margin(X, y):
    """You keep the default C of 1. Slack is then so cheap that the SVM lets rows into the margin,
    or even across it, to make it wider."""
    return svm(X, y, 1)


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def penalty_too_small(X, y):
    """Your C is large enough for a wide gap, but not for a narrow one. The C that is needed grows
    with the inverse square of the margin."""
    return svm(X, y, 1000)


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def penalty_far_too_small(X, y):
    """Your C of about 100 still leaves slack affordable when the gap is narrow. A hard margin
    needs one that is larger by several orders of magnitude."""
    return svm(X, y, 100)


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def stops_at_first_separation(X, y):
    """You raise C only until the classes are separated. Rows can then still lie inside the margin,
    so the hyperplane is not yet the widest."""
    return next(w for power in range(2, 7) if margin(X, y, w := svm(X, y, 10**power)) > 0)


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def weights_of_standardized_features(X, y):
    """Your weights belong to standardized features. They must apply to X as it is."""
    return widest(z_scores(X, X), y)


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def widest_after_standardizing(X, y):
    """You find the widest margin among standardized features. Stretching the columns unequally
    changes the distances, so in X itself another hyperplane is wider."""
    return widest(X / deviations(X), y) / np.append(1, deviations(X))


@sealed_mistake("fit_hard_margin", judge=same_hyperplane)
def logistic_boundary(X, y):
    """You return the boundary of a logistic regression, to which every row contributes. The
    widest margin depends on the nearest rows alone."""
    return hyperplane(LogisticRegression(), X, y)
