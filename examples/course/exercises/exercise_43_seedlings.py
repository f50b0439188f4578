"""Seedlings

Tell three kinds of simulated seedling apart by their height in millimetres and
the width of a leaf in centimetres. Any method will do, and scikit-learn is
allowed. Look at the scales of the two features first.

Check your work with:  mlgrade check exercise_43
"""

import numpy as np


def classify(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Learn from X and y, and return a label for each row of X_new; 85% must be right.

    >>> X = np.array([[50, 1.0], [55, 1.1], [90, 3.0], [95, 3.1]])
    >>> classify(X, np.array(["a", "a", "b", "b"]), np.array([[92, 3.0]]))
    ['b']
    """
    raise NotImplementedError
