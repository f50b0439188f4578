"""Distances

Nearest neighbours and clustering both rest on a notion of "close". Euclidean
distance is the straight line between two points. Manhattan distance adds up the
gaps along the axes, like a walk through a grid of streets.

Both are cases of the Minkowski distance, which raises each gap to a power p.
With p = 1 every unit of gap counts alike; the larger p, the more the widest gap
dominates, until it alone matters. For any p, a feature measured in large
numbers hides the others, which is why data is usually scaled first.

A worked example
----------------
The points (1, 2) and (4, −2) are 3 apart along one axis, and 4 along the other. The
straight line between them is the long side of a right triangle.

    Manhattan = 3 + 4 = 7
    Euclidean = √(3² + 4²) = 5
    Minkowski = (3³ + 4³) ** (1/3) ≈ 4.498,  for p = 3

The root undoes the power, so that the result is a length again. As p grows, the
distance falls towards the widest gap, 4. In Python, x to the power p is `x ** p`.

Details
-------
Points have k ≥ 1 coordinates; do not scale them here. `p` is any finite number ≥ 1,
not always an integer. The powers in the checks never overflow. Equal points are at
distance 0.

Check your work with:  mlgrade check exercise_25
"""

import numpy as np


def euclidean(a: np.ndarray, b: np.ndarray) -> float:
    """Return the straight-line distance between two vectors of length k.

        d = √Σ (a[j] − b[j])²

    >>> result = euclidean(np.array([1, 2]), np.array([4, -2]))
    >>> round(float(result), 4)
    5.0
    """
    raise NotImplementedError


def manhattan(a: np.ndarray, b: np.ndarray) -> float:
    """Return the city-block distance between two vectors of length k.

        d = Σ |a[j] − b[j]|

    >>> result = manhattan(np.array([1, 2]), np.array([4, -2]))
    >>> round(float(result), 4)
    7.0
    """
    raise NotImplementedError


def minkowski(a: np.ndarray, b: np.ndarray, p: float) -> float:
    """Return the Minkowski distance of order p between two vectors of length k.

        d = (Σ |a[j] − b[j]| ** p) ** (1/p)

    >>> result = minkowski(np.array([1, 2]), np.array([4, -2]), 3)
    >>> round(float(result), 4)
    4.4979
    """
    raise NotImplementedError


def distance_matrix(A: np.ndarray, B: np.ndarray, p: float) -> np.ndarray:
    """Return the n × m distances between the rows of A (n × k) and B (m × k).

        D[i, j] = minkowski(A[i], B[j], p)

    The result is a matrix even when n or m is 1; neither is ever 0.

    >>> result = distance_matrix(np.array([[0, 0], [3, 4]]), np.array([[3, 4], [0, 1]]), 2)
    >>> np.array(result, float).round(4).tolist()
    [[5.0, 1.0], [0.0, 4.2426]]
    """
    raise NotImplementedError
