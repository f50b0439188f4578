"""Lab: finding segments

A common use of clustering is to divide customers, patients or products into a
few segments that can be described and treated differently. The columns of such a
table have unrelated units, and distances take no notice of that: next to an
income in the thousands, an age hardly counts. So standardize first.

k-means and Ward's method both look for compact, roundish groups. k-means depends
on its random start, so it is run several times and the best run is kept; Ward's
method needs no start. Neither says how many groups there are. The inertia cannot
say either, as more clusters can always lower it, but the silhouette drops both
when a true group is split and when two are merged.

A worked example
----------------
One column holds 0, 1, 20, 22, 50 and 53. Ward's method joins the three near pairs
first, and then the first two pairs.

    clusters   groups                              silhouette
       2       (0, 1, 20, 22) (50, 53)                0.73
       3       (0, 1) (20, 22) (50, 53)               0.92
       4       (0, 1) (20, 22) (50) (53)              0.62

So three clusters fit best. A clustering model has no targets: `model.fit_predict(X)`
returns a label for each row. This is where things live in `sklearn`:

    cluster          KMeans, AgglomerativeClustering (Ward's method by default)
    preprocessing    StandardScaler, with fit_transform(frame)
    metrics          silhouette_score(X, labels)

Details
-------
`frame` has n rows of numbers, with any index, no missing values and no constant
column. Every column is a feature. In both tasks, first standardize each column as
`StandardScaler` does, with its mean and its population deviation. Distances are
Euclidean. Tied merges and rounding never decide the answer. You may import
scikit-learn and SciPy.

Check your work with:  mlgrade check exercise_38
"""

import numpy as np
import pandas as pd


def segment(frame: pd.DataFrame, n_clusters: int, method: str) -> np.ndarray:
    """Return the cluster labels of the n standardized rows, in the order of the rows.

    `method` is always one of these:

        "kmeans"    KMeans(n_clusters, n_init=10, random_state=0)
        "ward"      Ward's agglomerative clustering, down to n_clusters clusters

    For the second, see `AgglomerativeClustering`. `n_clusters` is at least 1 and at
    most the number of distinct rows. Number the clusters in any way: all that
    counts is which rows share a label. A list or a Series is read by position.

    >>> frame = pd.DataFrame({"age": [20, 22, 60, 65], "visits": [9, 8, 1, 2]})
    >>> labels = segment(frame, 2, "ward")
    >>> result = labels[0] == labels[1], labels[1] == labels[2], labels[2] == labels[3]
    >>> np.array(result).tolist()
    [True, False, True]
    """
    raise NotImplementedError


def choose_n_clusters(frame: pd.DataFrame, candidates: list[int]) -> int:
    """Return the number of clusters whose Ward clustering has the best silhouette.

    Both the clustering and its mean silhouette (see exercise 34) use the
    standardized data, and the highest score wins. There is at least one candidate;
    they come in any order and lie in 2..n − 1, and none exceeds the number of
    distinct rows. Return the candidate, not its position; of equally good ones,
    any is right.

    >>> frame = pd.DataFrame({"x": [0, 1, 20, 22, 50, 53]})
    >>> choose_n_clusters(frame, [2, 3, 4])
    3
    """
    raise NotImplementedError
