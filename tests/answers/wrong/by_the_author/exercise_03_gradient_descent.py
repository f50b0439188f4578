"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def descent_step__writes_into_w(X, y, w, learning_rate):
    """Updates the caller's weights, which also cuts off fractions where they are integers."""
    A = np.column_stack([np.ones(len(y)), X])
    moved = w
    for j, slope in enumerate(2 * A.T @ (A @ w - y) / len(y)):
        moved[j] -= learning_rate * slope
    return moved
