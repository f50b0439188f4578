"""The perceptron

The perceptron is one of the oldest ways to learn from examples, and one of the
simplest. It separates two classes, labelled −1 and +1, with a straight line (with
more features, a plane). It looks at one row at a time, and learns only from its
mistakes.

A row x gets a score, as in linear regression. The sign is the prediction:

    score = w[0] + Σⱼ w[j + 1] · x[j]

The prediction is right when the score has the sign of the label, that is, when
label · score > 0. Anything else is a mistake, even a score of exactly 0.

How do we fix a mistake? If the label is +1, the score was too low. Adding x[j] to
each weight, and 1 to the intercept, raises this row's score by 1 + Σ x[j]². If
the label is −1, subtracting them lowers it by as much. So in both cases we add
label · (1, x[0], x[1], …) to the weights.

A worked example
----------------
Take two rows with one feature, and start from w = (0, 0). One pass through all
the rows is called an epoch.

    epoch   x   label   score   mistake?   w afterwards
      1     2    +1       0       yes        (1, 2)
      1     1    −1       3       yes        (0, 1)
      2     2    +1       2       no         (0, 1)
      2     1    −1       1       yes        (−1, 0)

A step can spoil a row that was right before. Still, if some line separates the
classes, the perceptron finds such a line after a limited number of mistakes.
If none does, the weights never come to rest.

Details
-------
`w` has k + 1 entries for k features, the intercept first. The data are
chosen so that rounding never decides the sign of a score.

Check your work with:  mlgrade check exercise_41
"""

import numpy as np


def perceptron_step(w: np.ndarray, x: np.ndarray, label: int) -> np.ndarray:
    """Return the k + 1 weights after the perceptron has seen one row `x`.

        new w = w + label · (1, x[0], x[1], …)    if label · score ≤ 0
        new w = w                                 otherwise

    `label` is −1 or +1. An integer `w` still takes fractional steps.

    >>> w = perceptron_step(np.array([1.0, 2.0]), np.array([1.0]), -1)
    >>> np.round(w, 4).tolist()
    [0.0, 1.0]
    """
    raise NotImplementedError


def fit_perceptron(X: np.ndarray, y: np.ndarray, epochs: int) -> np.ndarray:
    """Return the k + 1 weights after `epochs` passes through the rows of `X`.

    Start from zeros. In each epoch take one `perceptron_step` for each row, from
    the first to the last, without shuffling. Return the last weights.

    `X` is n × k, and `y` holds n labels, perhaps all the same. `epochs` may be 0.

    >>> w = fit_perceptron(np.array([[2.0], [1.0]]), np.array([1, -1]), 2)
    >>> np.round(w, 4).tolist()
    [-1.0, 0.0]
    """
    raise NotImplementedError
