"""The Gini index

Draw a row at random, put it back, and draw again. The chance that the two classes
differ is the Gini index: 0 when all rows share a class, 0.5 for two equally common
classes, and 1 − 1/m for m of them. Like entropy it measures how mixed the labels are,
but it needs no logarithm. It is the usual measure of the tree algorithm CART.

A split is judged as with entropy: measure each part, weight the parts by their
sizes, and see how far the result lies below the index before the split. A tiny
pure part therefore counts for little.

The formula counts the opposite case. Both draws are of class c with the chance
p[c]², so they agree with the chance Σ p[c]², and differ otherwise.

A worked example
----------------
Four rows have the labels (no, yes, yes, yes) and the attribute (a, a, a, b).

    Gini = 1 − (1/4)² − (3/4)² = 0.375

Part a holds (no, yes, yes), with the index 4/9. Part b holds (yes), with 0.

    GiniSplit = (3/4) · (4/9) + (1/4) · 0 ≈ 0.333
    Reduction ≈ 0.375 − 0.333 = 0.042

Details
-------
`attribute` and `y` are vectors of the same length n ≥ 1. They hold any integers or
strings, with any number of different values, even one.

Check your work with:  mlgrade check exercise_17
"""

import numpy as np


def gini(y: np.ndarray) -> float:
    """Return the Gini index of the labels.

        Gini(y) = 1 − Σ p[c]²

    p[c] is the fraction of rows in class c.

    >>> round(float(gini(np.array(["no", "yes", "yes", "yes"]))), 4)
    0.375
    """
    raise NotImplementedError


def gini_split(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the size-weighted Gini index after splitting on the attribute.

        GiniSplit = Σ (n[v] / n) · Gini(labels of the rows with value v)

    There is one part per distinct value v, however many, with n[v] rows.

    >>> result = gini_split(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    >>> round(float(result), 4)
    0.3333
    """
    raise NotImplementedError


def gini_reduction(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return how much splitting on the attribute lowers the Gini index.

        Reduction = gini(y) − gini_split(attribute, y)

    An attribute with a single value has reduction 0.

    >>> result = gini_reduction(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    >>> round(float(result), 4)
    0.0417
    """
    raise NotImplementedError
