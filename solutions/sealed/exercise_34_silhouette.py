"""The silhouette's mistakes, each of which is one edit away from a solution."""

import numpy as np
from scipy.spatial.distance import cdist


def _other_means(table, members):
    return np.where(members, np.nan, table @ members / members.sum(axis=0))


def _other_rows(table, members):
    return np.where(members @ members.T, np.nan, table)


def _mistake(
    b=lambda *case: np.nanmin(_other_means(*case), axis=1),
    others=lambda table, same: same.sum(axis=1) - 1,
    scale=np.maximum,
    lone=0,
    metric="euclidean",
):
    """Model the rows' silhouettes, or their mean, with one part of the formula replaced."""

    def model(X, labels, right):
        table, same = cdist(X, X, metric), labels[:, None] == labels
        members = labels[:, None] == np.unique(labels)
        inside = (table * same).sum(axis=1) / others(table, same)
        outside = b(table, members)
        scores = np.where(same.sum(axis=1) > 1, (outside - inside) / scale(inside, outside), lone)
        if not np.isfinite(scores).all():
            raise ZeroDivisionError
        return scores.astype(np.float32) if np.ndim(right) else scores.mean()  # halves the pack

    return model


b_over_all_other_clusters = _mistake(b=lambda *case: np.nanmean(_other_rows(*case), axis=1))
b_from_nearest_row = _mistake(b=lambda *case: np.nanmin(_other_rows(*case), axis=1))
b_averaged_over_clusters = _mistake(b=lambda *case: np.nanmean(_other_means(*case), axis=1))
b_from_farthest_cluster = _mistake(b=lambda *case: np.nanmax(_other_means(*case), axis=1))
a_counts_the_row_itself = _mistake(others=lambda table, same: same.sum(axis=1))
a_skips_equal_rows = _mistake(others=lambda table, same: np.count_nonzero(table * same, axis=1))
lone_row_scores_one = _mistake(lone=1)
divided_by_b = _mistake(scale=lambda a, b: b)
squared_distances = _mistake(metric="sqeuclidean")
