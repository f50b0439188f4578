"""Entropy and information gain

A decision tree asks one question at a time, and a good question leaves us less
unsure about the class. Entropy measures that doubt in bits: it is 0 when all
rows share a class, 1 for two equally common classes, and log₂ m for m of them.

An attribute is a feature whose values are categories, such as "sun" and "rain".
Asking for its value splits the rows into parts, one per value.
Each part has an entropy of its own, and a random row is likelier to land in a
large part, so the doubt that remains is the average weighted by size. What the
question removed is its information gain. The tree algorithm ID3 asks the question that
gains most.

Why a logarithm? Finding one of 8 equally likely things takes 3 yes-or-no questions,
and −log₂(1/8) is 3. So a class with the share p costs −log₂ p questions. The entropy
is the average cost of a row.

A worked example
----------------
Four rows have the labels (no, yes, yes, yes) and the attribute (a, a, a, b).

    H = −(1/4) · log₂(1/4) − (3/4) · log₂(3/4) ≈ 0.5 + 0.311 = 0.811

Part a holds (no, yes, yes), with the entropy 0.918. Part b holds (yes), with 0.

    Info = (3/4) · 0.918 + (1/4) · 0 ≈ 0.689
    Gain ≈ 0.811 − 0.689 ≈ 0.12

In NumPy, `np.unique(y, return_counts=True)` gives the classes and their counts,
`y[attribute == v]` the labels of one part, and `np.log2` the logarithm.

Details
-------
`attribute` and `y` are vectors of the same length n ≥ 1. They hold any integers or
strings, with any number of different values, even one.

Check your work with:  mlgrade check exercise_15
"""

import numpy as np


def entropy(y: np.ndarray) -> float:
    """Return the entropy of the labels, in bits.

        H(y) = −Σ p[c] · log₂ p[c]

    The sum is over the classes present; p[c] is the fraction of rows in class c.
    A single class has entropy 0.

    >>> result = entropy(np.array(["no", "yes", "yes", "yes"]))
    >>> round(float(result), 4)
    0.8113
    """
    raise NotImplementedError


def expected_info(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the entropy that is left after splitting on the attribute.

        Info = Σ (n[v] / n) · H(labels of the rows with value v)

    The sum is over the distinct values v, and n[v] rows have value v.

    >>> result = expected_info(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    >>> round(float(result), 4)
    0.6887
    """
    raise NotImplementedError


def information_gain(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the entropy that splitting on the attribute removes.

        Gain = entropy(y) − expected_info(attribute, y)

    An attribute with a single value gains 0.

    >>> result = information_gain(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    >>> round(float(result), 4)
    0.1226
    """
    raise NotImplementedError
