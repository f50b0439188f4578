"""Entropy and information gain

A decision tree asks one question at a time, and a good question leaves us less
unsure about the class. Entropy measures that doubt in bits: it is 0 when all
rows share a class, 1 for two equally common classes, and log₂ m for m of them.

Asking for the value of an attribute splits the rows into parts, one per value.
Each part has an entropy of its own, and a random row is likelier to land in a
large part, so the doubt that remains is the average weighted by size. What the
question removed is its information gain. ID3 asks the one that gains most.

`attribute` and `y` are vectors of the same length n ≥ 1. Categories and labels
are arbitrary integers or strings, not necessarily 0, 1, …, and there may be any
number of them, even one. Logarithms are base 2. Return a number, not rounded.
It must be right within a relative 1e-6 or an absolute 1e-9, so a tiny rounding
error may stand for 0. Leave the arguments unchanged.

You may import the standard library, NumPy, pandas and your own other files.
Check your work with:  mlgrade check exercise_15
"""

import numpy as np


def entropy(y: np.ndarray) -> float:
    """Return the entropy of the labels, in bits.

        H(y) = −Σ p[c] · log₂ p[c]

    The sum is over the classes present; p[c] is the fraction of rows in class c.
    A single class has entropy 0.

    >>> entropy(np.array(["no", "yes", "yes", "yes"]))
    0.8113
    """
    raise NotImplementedError


def expected_info(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the entropy that is left after splitting on the attribute.

        Info = Σ (n[v] / n) · H(labels of the rows with value v)

    The sum is over the distinct values v, and n[v] rows have value v.

    >>> expected_info(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    0.6887
    """
    raise NotImplementedError


def information_gain(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the entropy that splitting on the attribute removes.

        Gain = entropy(y) − expected_info(attribute, y)

    An attribute with a single value gains 0.

    >>> information_gain(np.array(["a", "a", "a", "b"]), np.array([3, 7, 7, 7]))
    0.1226
    """
    raise NotImplementedError
