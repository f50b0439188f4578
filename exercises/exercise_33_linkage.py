"""Hierarchical clustering

Agglomerative clustering starts with every row in a cluster of its own and keeps
merging the two closest clusters until one is left. The record of the merges is a
tree, the dendrogram, and cutting it at some height gives a clustering. So the
number of clusters can be chosen afterwards.

What "closest" means for two clusters is the linkage. Single linkage looks at
their nearest rows: it follows long, thin shapes, but a chain of stray points can
join two groups. Complete linkage looks at their farthest rows and favours tight
groups. Average linkage lies in between. Ward's method makes the merge that adds
the least to the sum of squared distances to the cluster means, much as
k-means does.

Merging clusters of nA and nB rows adds nA · nB / (nA + nB) times the squared distance
between their means to that sum. Ward's distance is the root of twice this, so that
for two single rows it is their plain distance.

A worked example
----------------
The rows 0, 1 and 5 start as the clusters with the ids 0, 1 and 2. The first two are
closest, and merge at the distance 1 into cluster 3. Its rows are 5 and 4 away from
the last row, so the second merge is at 4 (single), 5 (complete) or 4.5 (average).
With complete linkage, the table of merges is

    one id   the other id   distance   rows   (the new id)
      0           1            1        2         (3)
      2           3            5        3         (4)

A cut at the height 2 makes only the first merge, and leaves two clusters. A dict
from each current id to the list of its row numbers keeps track of all this.

Details
-------
Points are the rows of matrices with k ≥ 1 columns. Distances are Euclidean, not
squared. `method` is always "single", "complete", "average" or "ward".

Check your work with:  mlgrade check exercise_33
"""

import numpy as np


def cluster_distance(A: np.ndarray, B: np.ndarray, method: str) -> float:
    """Return the distance between the clusters `A` (nA × k) and `B` (nB × k).

    Neither is empty. Of the nA · nB distances from a row of `A` to a row of `B`,
    "single" takes the smallest, "complete" the largest and "average" the mean.
    "ward" compares the clusters' mean rows:

        √(2 · nA · nB / (nA + nB)) · ‖mean(A) − mean(B)‖

    >>> A, B = np.array([[0], [2]]), np.array([[5]])
    >>> result = cluster_distance(A, B, "single"), cluster_distance(A, B, "ward")
    >>> np.round(result, 4).tolist()
    [3.0, 4.6188]
    """
    raise NotImplementedError


def linkage(X: np.ndarray, method: str) -> np.ndarray:
    """Return the (n − 1) × 4 table of the merges of n ≥ 2 rows, in SciPy's format.

    The rows of `X` start as the clusters 0..n − 1. Merge i, counted from 0, joins
    the two current clusters with the smallest `cluster_distance` into a new cluster
    with the id n + i. Row i of the table is

        (one id, the other id, their distance, rows of X in the new cluster)

    The two ids may come in either order. Of several equally close pairs, any is
    right. n is small, so you may compare all pairs again for every merge.

    >>> Z = np.array(linkage(np.array([[0], [1], [5]]), "complete"))
    >>> np.sort(Z[:, :2]).tolist(), Z[:, 2:].tolist()
    ([[0.0, 1.0], [2.0, 3.0]], [[1.0, 2.0], [5.0, 3.0]])
    """
    raise NotImplementedError


def cut_tree(Z: np.ndarray, height: float) -> np.ndarray:
    """Return the n cluster labels after every merge at a distance ≤ `height`.

    `Z` is an (n − 1) × 4 table as from `linkage`. Its distances never fall, and its
    ids may be stored as floats. A merge at exactly `height` is made (SciPy's own
    `cut_tree` leaves it out). `height` may lie below or above all the merges.

    Number the clusters in any way, gaps included: all that counts is which rows
    share a label.

    >>> Z = np.array([[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 5.0, 3.0]])
    >>> labels = cut_tree(Z, 1.0)
    >>> bool(labels[0] == labels[1]), bool(labels[0] == labels[2])
    (True, False)
    """
    raise NotImplementedError
