"""Gain ratio

Information gain has a weakness: it favours attributes with many values. Split
on a customer number and every part holds one row, so every part is pure (it has
one class) and the gain is as high as it can be. Yet the split says nothing about a new
customer.

The tree algorithm C4.5 charges an attribute for how finely it cuts the data. The charge,
the split information, is the entropy of the attribute's own values, whatever the labels.
Dividing the gain by it tells how much of what we asked was about the class:
0 for none of it, 1 for all.

A worked example
----------------
The labels (3, 3, 7, 7) have the entropy 1. Each of these attributes makes every part
pure, so each has the gain 1. But they differ in how finely they cut:

    attribute       shares of the parts    split information    gain ratio
    (a, a, b, b)    1/2, 1/2                      1                1
    (a, a, b, c)    1/2, 1/4, 1/4                 1.5              0.667
    (a, b, c, d)    1/4, 1/4, 1/4, 1/4            2                0.5

For the second one:

    SplitInfo = (1/2) · 1 + (1/4) · 2 + (1/4) · 2 = 1.5

Details
-------
`attribute` and `y` are vectors of the same length n ≥ 1. They hold any integers or
strings, with any number of different values, even one. Logarithms are base 2.

Check your work with:  mlgrade check exercise_16
"""

import numpy as np


def split_info(attribute: np.ndarray) -> float:
    """Return the split information of the attribute, in bits.

        SplitInfo = −Σ (n[v] / n) · log₂(n[v] / n)

    The sum is over the distinct values v, and n[v] rows have value v. An
    attribute with a single value has split information 0.

    >>> round(float(split_info(np.array(["a", "a", "b", "c"]))), 4)
    1.5
    """
    raise NotImplementedError


def gain_ratio(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the information gain per bit of split information.

        GainRatio = Gain / SplitInfo
        Gain = H(y) − Σ (n[v] / n) · H(labels of the rows with value v)

    H is the entropy of exercise 15. When SplitInfo is 0, return 0.

    >>> result = gain_ratio(np.array(["a", "a", "b", "c"]), np.array([3, 3, 7, 7]))
    >>> round(float(result), 4)
    0.6667
    """
    raise NotImplementedError
