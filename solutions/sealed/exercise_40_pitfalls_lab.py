"""The sealed oracles and mistakes of the lab on pitfalls.

Unlike the solution, they use singular values, count the votes by hand, and find the hard margin
with a general optimiser.
"""

import statistics
from collections import Counter

import numpy as np
from scipy.linalg import svdvals
from scipy.optimize import minimize
from scipy.spatial.distance import cdist
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from mlgrade import OneOf, assume, matches


def with_ones(X):
    return np.insert(X.astype(float), 0, 1, axis=1)


def curvatures(A):
    """Return half of each eigenvalue of H, falling: a rate times the first must stay below 1."""
    return np.append(svdvals(A) ** 2 / len(A), np.zeros(max(A.shape[1] - len(A), 0)))


def diverges(X, learning_rate, band):
    multiple = learning_rate * curvatures(with_ones(X))[0]
    assume(band[0] < multiple < band[1])
    return multiple > 1


def limited_by(curvature):
    return lambda X, learning_rate: learning_rate * curvature(with_ones(X)) > 1


limit_doubled = limited_by(lambda A: curvatures(A)[0] / 2)
limit_halved = limited_by(lambda A: curvatures(A)[0] * 2)
curvature_of_the_sum = limited_by(lambda A: curvatures(A)[0] * len(A))
intercept_left_out = limited_by(lambda A: curvatures(A[:, 1:])[0])
features_centered = limited_by(lambda A: curvatures(A - A.mean(axis=0))[0])
smallest_eigenvalue = limited_by(lambda A: curvatures(A)[-1])
sum_of_eigenvalues = limited_by(lambda A: curvatures(A).sum())
largest_entry = limited_by(lambda A: (A**2).mean(axis=0).max())
singular_value_not_squared = limited_by(lambda A: svdvals(A)[0] / len(A))


def always_the_mean(y):
    return statistics.fmean(y.tolist())


def always_the_median(y):
    return float(statistics.median(y.tolist()))


def best_constant(y, metric):
    return always_the_median(y) if metric == "mae" else always_the_mean(y)


def statistics_swapped(y, metric):
    return best_constant(y, "mse" if metric == "mae" else "mae")


def middle_without_sorting(y, metric):
    return y[len(y) // 2] if metric == "mae" else always_the_mean(y)


def repeats_dropped(y, metric):
    return best_constant(np.unique(y) if metric == "mae" else y, metric)


def most_frequent_value(y, metric):
    return OneOf(statistics.multimode(y.tolist())) if metric == "mae" else always_the_mean(y)


def error(y, metric, c):
    return np.mean(abs(y - c) ** (1 if metric == "mae" else 2))


def only_observed_values(y, metric):
    return y[abs(y - best_constant(y, metric)).argmin()]


def error_for_forecast(y, metric):
    return error(y, metric, best_constant(y, metric))


def distances(X, query, metric="euclidean"):
    return np.sort(cdist([query], X, metric)[0])


def contrast(ascending):
    return ascending[-1] / ascending[0] - 1


def distance_contrast(X, query):
    ascending = distances(X, query)
    assume(ascending[0] > 1e-3 * ascending[-1])
    return contrast(ascending)


def not_divided(X, query):
    return np.ptp(distances(X, query))


def divided_by_mean(X, query):
    return not_divided(X, query) / distances(X, query).mean()


def manhattan_distances(X, query):
    return contrast(distances(X, query, "cityblock"))


def query_ignored(X, query):
    return contrast(distances(X, 0 * query))


def nearest_row_skipped(X, query):
    return contrast(distances(X, query)[1:])


def deviations(X):
    return np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)


def z_scores(X, source):
    return (X - source.mean(axis=0)) / deviations(source)


def vote(gaps, y, k, weight=lambda gap: 1):
    """Return the winning labels of each new row, given its distances from the training rows."""
    if k > len(y):
        raise ValueError("There are too few rows.")
    winners = []
    for row in gaps:
        votes = Counter()
        for neighbor in row.argsort()[:k]:
            votes[y[neighbor].item()] += weight(row[neighbor])
        winners.append([label for label in votes if votes[label] == max(votes.values())])
    return [OneOf(labels) if labels[1:] else labels[0] for labels in winners]


def scaled_distances(X, X_new, scale, metric="euclidean"):
    return cdist(X_new / scale, X / scale, metric)


def scaled_knn(X, y, X_new, k, exposes):
    gaps = scaled_distances(X, X_new, deviations(X))
    assume((np.diff(np.sort(gaps))[:, k - 1 : k] > 1e-5).all())
    right = vote(gaps, y, k)
    for name in exposes:
        assume(not matches(right, globals()[name](X, y, X_new, k)))
    return right


def not_scaled(X, y, X_new, k):
    return vote(cdist(X_new, X), y, k)


def new_rows_scaled_alone(X, y, X_new, k):
    return vote(cdist(z_scores(X_new, X_new), z_scores(X, X)), y, k)


def scaler_saw_new_rows(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(np.vstack([X, X_new]))), y, k)


def new_rows_not_scaled(X, y, X_new, k):
    return vote(cdist(X_new, z_scores(X, X)), y, k)


def scores_clipped(X, y, X_new, k):
    return vote(cdist(*(z_scores(rows, X).clip(-3, 3) for rows in (X_new, X))), y, k)


def min_max_scaled(X, y, X_new, k):
    ranges = np.ptp(X, axis=0)
    return vote(scaled_distances(X, X_new, np.where(ranges > 0, ranges, 1)), y, k)


def divided_by_variance(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(X) ** 2), y, k)


def epsilon_added(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(X) + 1e-8), y, k)


def five_neighbors(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(X)), y, 5)


def weighted_votes(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(X)), y, k, weight=np.reciprocal)


def manhattan_neighbors(X, y, X_new, k):
    return vote(scaled_distances(X, X_new, deviations(X), "cityblock"), y, k)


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


def fit_hard_margin(X, y, exposes):
    right = widest(X, y)
    best = margin(X, y, right)
    # The library's solver, at its default tolerance, must have room to spare.
    assume(margin(X, y, hyperplane(SVC(kernel="linear", C=1e6), X, y)) > 0.997 * best)
    assume(all(margin(X, y, globals()[name](X, y)) < 0.95 * best for name in exposes))
    return right


def soft_margin(X, y):
    return hyperplane(SVC(kernel="linear"), X, y)


def penalty_too_small(X, y):
    return hyperplane(SVC(kernel="linear", C=1000), X, y)


def penalty_far_too_small(X, y):
    return hyperplane(SVC(kernel="linear", C=100), X, y)


def soft_but_separating(X, y):
    w = penalty_far_too_small(X, y)
    assume(margin(X, y, w) > 0)
    return w


def weights_of_standardized_features(X, y):
    return widest(z_scores(X, X), y)


def widest_after_standardizing(X, y):
    return widest(X / deviations(X), y) / np.append(1, deviations(X))


def logistic_boundary(X, y):
    return hyperplane(LogisticRegression(), X, y)


def between_the_means(X, y):
    low, high = X[y < 0].mean(axis=0), X[y > 0].mean(axis=0)
    return np.append((low - high) @ (low + high) / 2, high - low)
