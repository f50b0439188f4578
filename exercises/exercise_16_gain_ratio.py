"""Gain ratio

Information gain has a weakness: it favours attributes with many values. Split
on a customer number and every part holds one row, so every part is pure and the
gain is as high as it can be. Yet the split says nothing about a new customer.

C4.5 charges an attribute for how finely it cuts the data. The charge, the split
information, is the entropy of the attribute's own values, whatever the labels.
Dividing the gain by it tells how much of what we asked was about the class:
0 for none of it, 1 for all.

`attribute` and `y` are vectors of the same length n ≥ 1. Categories and labels
are arbitrary integers or strings, not necessarily 0, 1, …, and there may be any
number of them, even one. Logarithms are base 2. Return a number, not rounded.
It must be right within a relative 1e-6 or an absolute 1e-9, so a tiny rounding
error may stand for 0. Leave the arguments unchanged.

You may import the standard library, NumPy, pandas and your own other files.
Check your work with:  mlgrade check exercise_16
"""

import numpy as np


def split_info(attribute: np.ndarray) -> float:
    """Return the split information of the attribute, in bits.

        SplitInfo = −Σ (n[v] / n) · log₂(n[v] / n)

    The sum is over the distinct values v, and n[v] rows have value v. An
    attribute with a single value has split information 0.

    >>> split_info(np.array(["a", "a", "b", "c"]))
    1.5
    """
    raise NotImplementedError


def gain_ratio(attribute: np.ndarray, y: np.ndarray) -> float:
    """Return the information gain per bit of split information.

        GainRatio = Gain / SplitInfo
        Gain = H(y) − Σ (n[v] / n) · H(labels of the rows with value v)

    H is the entropy of exercise 15. When SplitInfo is 0, return 0.

    >>> gain_ratio(np.array(["a", "a", "b", "c"]), np.array([3, 3, 7, 7]))
    0.6667
    """
    raise NotImplementedError
