"""Principal component analysis

Features often move together: tall people tend to be heavy. The rows then lie
close to a line or a plane, and fewer numbers can describe them almost as well.
Principal component analysis (PCA) finds the direction in which the rows spread
the most, then the best direction at right angles to that, and so on. These
directions are the principal components.

First subtract each column's mean, and call the result Xc. For a direction v of
length 1, Xc·v gives the position of each row along v. Their variance is vᵀCv,
where C = XcᵀXc / n is the covariance matrix. This variance is largest for a
direction that C only stretches and does not turn: C·v = λ·v. Such a v is called an
eigenvector of C, and its eigenvalue λ is the variance along it. So the components
are the eigenvectors of C, from the largest eigenvalue down.

A worked example
----------------
Take the four rows (5, 6), (1, 2), (4, 3) and (2, 5).

1. The means are (3, 4), so Xc has the rows (2, 2), (−2, −2), (1, −1), (−1, 1).
2. C = [[2.5, 1.5], [1.5, 2.5]].
3. C·(1, 1) = 4·(1, 1) and C·(1, −1) = 1·(1, −1). With length 1, the components
   are (0.707, 0.707) and (0.707, −0.707).
4. The first explains 4 / (4 + 1) = 80% of the variance.
5. Keep only the first. The centred row (2, 2) lies at position 2.828 along it.
   Going back gives (3, 4) + 2.828 · (0.707, 0.707) = (5, 6): nothing is lost. But
   (1, −1) lies at position 0, so the row (4, 3) comes back as (3, 4).

`values, vectors = np.linalg.eigh(C)` does step 3. Take care: it sorts from the
smallest eigenvalue up, and the eigenvectors are the columns of `vectors`.

Details
-------
`X` is n × k with n ≥ k, and its rows are not all the same. Do not scale
the columns. Always 1 ≤ m ≤ k, and no tie between eigenvalues affects an answer.

Check your work with:  mlgrade check exercise_45
"""

import numpy as np


def principal_components(X: np.ndarray, m: int) -> np.ndarray:
    """Return the first m components as the rows of an m × k matrix.

    Each has length 1, and the one with the most variance comes first. A component
    v and its opposite −v describe the same line, so either is right.

    >>> X = np.array([[5, 6], [1, 2], [4, 3], [2, 5]])
    >>> np.abs(principal_components(X, 1)).round(4).tolist()
    [[0.7071, 0.7071]]
    """
    raise NotImplementedError


def explained_variance_ratio(X: np.ndarray) -> np.ndarray:
    """Return each of the k components' share of the variance, the largest first.

        share = its eigenvalue / the sum of all eigenvalues

    >>> X = np.array([[5, 6], [1, 2], [4, 3], [2, 5]])
    >>> np.round(explained_variance_ratio(X), 4).tolist()
    [0.8, 0.2]
    """
    raise NotImplementedError


def reconstruct(X: np.ndarray, m: int) -> np.ndarray:
    """Return the n × k rows as they come back when only m components are kept.

    With V the m × k matrix of the first m components:

        positions = Xc·Vᵀ                         (n × m)
        result    = positions·V + column means    (n × k)

    >>> X = np.array([[5, 6], [1, 2], [4, 3], [2, 5]])
    >>> np.round(reconstruct(X, 1), 4).tolist()
    [[5.0, 6.0], [1.0, 2.0], [3.0, 4.0], [3.0, 4.0]]
    """
    raise NotImplementedError
