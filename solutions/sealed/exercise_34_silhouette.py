"""The silhouette's mistakes, each of which is one edit away from a solution."""

import numpy as np
from scipy.spatial.distance import cdist

from mlgrade import sealed_mistake

in_both = sealed_mistake("silhouette_samples", "silhouette_score")


def _other_means(table, members):
    return np.where(members, np.nan, table @ members / members.sum(axis=0))


def _other_rows(table, members):
    return np.where(members @ members.T, np.nan, table)


def _scores(
    X,
    labels,
    b_among=_other_means,
    b_by=np.nanmin,
    others=lambda own, same: same.sum(axis=1) - 1,
    scale=np.maximum,
    lone=0,
    metric="euclidean",
):
    """Return the rows' silhouettes. Each option replaces one part of the formula."""
    table, same = cdist(X, X, metric), labels[:, None] == labels
    a = (table * same).sum(axis=1) / others(table * same, same)
    b = b_by(b_among(table, labels[:, None] == np.unique(labels)), axis=1)
    scores = np.where(same.sum(axis=1) > 1, (b - a) / scale(a, b), lone)
    if not np.isfinite(scores).all():
        raise ZeroDivisionError
    return scores


def _like(right, scores):
    """Answer either task. Single precision halves the pack."""
    return scores.astype(np.float32) if np.ndim(right) else scores.mean()


@in_both
def b_over_all_other_clusters(X, labels, right):
    """You take b over all rows outside the cluster. It is the mean distance to the nearest other
    cluster: far clusters would make any row look well placed."""
    return _like(right, _scores(X, labels, _other_rows, np.nanmean))


@in_both
def b_from_farthest_cluster(X, labels, right):
    """You take b from the farthest cluster. It is the nearest other cluster that competes for the
    row."""
    return _like(right, _scores(X, labels, b_by=np.nanmax))


@in_both
def b_from_nearest_row(X, labels, right):
    """You take b from the nearest row of another cluster. It is the mean distance to all the rows
    of a cluster."""
    return _like(right, _scores(X, labels, b_among=_other_rows))


@in_both
def a_counts_the_row_itself(X, labels, right):
    """You count the row's distance of 0 to itself, so a comes out too small. A cluster of m rows
    has m − 1 others."""
    return _like(right, _scores(X, labels, others=lambda own, same: same.sum(axis=1)))


@in_both
def a_skips_equal_rows(X, labels, right):
    """You leave every distance of 0 out of a. Only the row itself is left out: an equal row is
    still another row."""
    return _like(right, _scores(X, labels, others=lambda own, same: (own > 0).sum(axis=1)))


@in_both
def lone_row_scores_one(X, labels, right):
    """You give 1 to a row that is alone in its cluster, as the formula does for an a of 0. It
    scores 0, or cutting the data into single rows would look perfect."""
    return _like(right, _scores(X, labels, lone=1))


@in_both
def divided_by_b(X, labels, right):
    """You always divide by b. Dividing by the larger of a and b keeps a badly placed row from
    falling below −1."""
    return _like(right, _scores(X, labels, scale=lambda a, b: b))


@in_both
def squared_distances(X, labels, right):
    """You average squared distances. Each needs its root first."""
    return _like(right, _scores(X, labels, metric="sqeuclidean"))


@in_both
def negative_rows_count_as_zero(X, labels, right):
    """You count negative silhouettes as 0. They show the rows that are nearer to another cluster
    than to their own."""
    return _like(right, _scores(X, labels).clip(0))


@sealed_mistake("silhouette_score")
def mean_of_clusters(X, labels):
    """You average each cluster and then the clusters, so the rows of a small cluster count for
    more. Every row counts alike."""
    return np.average(_scores(X, labels), weights=1 / (labels[:, None] == labels).sum(axis=1))
