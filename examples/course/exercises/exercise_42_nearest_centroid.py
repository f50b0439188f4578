"""The nearest centroid

The simplest classifier that learns anything: remember each class's mean, and
give a new row the class whose mean is nearest.

Check your work with:  mlgrade check exercise_42
"""

import numpy as np


class NearestCentroid:
    """A classifier in the style of scikit-learn. Labels are integers or strings.

    Distances are Euclidean, and two centroids are never equally near.

    >>> model = NearestCentroid()
    >>> model.fit(np.array([[0], [2], [9]]), np.array(["a", "a", "b"]))
    >>> model.predict(np.array([[4], [6]]))
    ['a', 'b']
    """

    def fit(self, X: np.ndarray, y: np.ndarray) -> "NearestCentroid":
        """Learn from the n × k matrix X and its n labels, and return self."""
        raise NotImplementedError

    def predict(self, X_new: np.ndarray) -> np.ndarray:
        """Return a label for each row."""
        raise NotImplementedError
