"""The margin of a support vector machine

A linear classifier predicts by the sign of

    f(x) = w[0] + x · w[1:]

The points where f = 0 form a hyperplane: a line for two features, a plane for three.
Many hyperplanes may separate two classes. A support vector machine (SVM) picks the
one with the widest empty band around it, the margin, whose edges are f = −1 and
f = +1. Smaller weights make f climb more slowly, and so the band wider.

A row is safely on its own side when y · f(x) ≥ 1. Real classes overlap, so rows
may fall short of that, by an amount called their slack. The number C is the
price of slack: a large C gives little slack, but a narrow margin. Only the rows
on or past their edge, the support vectors, hold the best hyperplane in place.

Moving one unit straight away from the hyperplane raises f by the length of the
weights, their norm ‖w[1:]‖ = √Σ w[j + 1]². So dividing f by it gives a distance. The
edges lie 1 / ‖w[1:]‖ away, one on each side.

A worked example
----------------
With w = (−1, 0.5), f(x) is −1 + 0.5 · x. The boundary is at x = 2, and the edges are
at 0 and 4: a width of 2 / 0.5 = 4.

    x    y     f     distance   y · f   slack   support vector?
    6   +1     2        4         2       0          no
    3   +1    0.5       1        0.5     0.5         yes
    4   −1     1        2        −1       2          yes

    objective = ½ · 0.5² + 2 · (0 + 0.5 + 2) = 5.125,  for C = 2

Details
-------
`X` is n × k, and the labels in `y` are −1 or +1, not 0 and 1. `w` has k + 1 entries;
the intercept `w[0]` is never part of the norm. `w` is given, and need not be the
best one or separate the classes.

Check your work with:  mlgrade check exercise_27
"""

import numpy as np


def margin_width(w: np.ndarray) -> float:
    """Return the full width of the margin, from one edge to the other.

        width = 2 / ‖w[1:]‖

    w[1:] is never all zeros here.

    >>> round(float(margin_width(np.array([7, 3, -4]))), 4)
    0.4
    """
    raise NotImplementedError


def signed_distances(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the vector of the n signed distances from the hyperplane f = 0.

        distance[i] = f(X[i]) / ‖w[1:]‖

    A distance is negative where f is. w[1:] is never all zeros here.

    >>> result = signed_distances(np.array([[2, 1], [0, 0]]), np.array([-5, 3, 4]))
    >>> np.round(result, 4).tolist()
    [1.0, -1.0]
    """
    raise NotImplementedError


def slack(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the vector of the n slacks, also called hinge losses.

        slack[i] = max(0, 1 − y[i] · f(X[i]))

    It is 0 for a safe row, 1 on the hyperplane, and above 1 on the wrong side.

    >>> result = slack(np.array([[6], [3], [4]]), np.array([1, 1, -1]), np.array([-1, 0.5]))
    >>> np.round(result, 4).tolist()
    [0.0, 0.5, 2.0]
    """
    raise NotImplementedError


def support_vectors(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    tol: float,
) -> np.ndarray:
    """Return the integer indices, ascending and from 0, of the rows with

        y[i] · f(X[i]) ≤ 1 + tol

    Equality counts, and so do rows inside the margin or on the wrong side. `tol`
    is at least 0. If no row qualifies, return an empty vector or list. Rounding
    never decides whether a row qualifies.

    >>> X, y = np.array([[3], [1], [-2], [2]]), np.array([1, 1, -1, -1])
    >>> result = support_vectors(X, y, np.array([0, 1]), 0.0)
    >>> np.array(result).tolist()
    [1, 3]
    """
    raise NotImplementedError


def soft_margin_objective(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    C: float,
) -> float:
    """Return the number that a soft-margin machine minimises.

        objective = ½ · ‖w[1:]‖² + C · Σ slack[i]

    The slacks are summed, not averaged or squared. `C` is positive, and w[1:]
    may be all zeros.

    >>> X, y = np.array([[6], [3], [4]]), np.array([1, 1, -1])
    >>> result = soft_margin_objective(X, y, np.array([-1, 0.5]), 2.0)
    >>> round(float(result), 4)
    5.125
    """
    raise NotImplementedError
