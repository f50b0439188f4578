"""Lab: overfitting

Let a tree grow deeper and its training accuracy climbs towards 1. Its accuracy on
new rows climbs only for a while, and then falls as the tree starts to memorise
noise. The gap between the two curves is the mark of overfitting.

Imagine training the same kind of model on many samples. Its squared error against
the truth has two parts. Bias is how far the average model is from the truth, and
is large when the model is too simple. Variance is how much the models differ
among themselves, and is large when they follow their samples too closely. A
penalty accepts some bias to remove variance. The Lasso penalty even drops features.

A model can also score well for the wrong reason, by always naming the common
class. Class weights make an error on a rare class cost more.

A worked example
----------------
The truth for one row is 3. Two models, trained on different samples, predict 4 and 8.
Their average is 6.

    squared bias = (6 − 3)² = 9
    variance = ((4 − 6)² + (8 − 6)²) / 2 = 4
    mean squared error = ((4 − 3)² + (8 − 3)²) / 2 = 13

The parts add up exactly, because the distances from the average sum to zero.

Models are used as in exercise 36. `DecisionTreeClassifier` is in `sklearn.tree`, and
`model.score(X, y)` is its accuracy. `Lasso` and `LogisticRegression` are in
`sklearn.linear_model`. The first keeps its weights in `coef_`, and the second takes
a setting `class_weight`.

Details
-------
`X` is n × k, and `y` has n entries. Class labels are any integers or strings. No task
here scales its features. You may import scikit-learn.

Check your work with:  mlgrade check exercise_39
"""

import numpy as np


def depth_curve(
    X: np.ndarray,
    y: np.ndarray,
    X_val: np.ndarray,
    y_val: np.ndarray,
    depths: list[int | None],
) -> tuple[list[float], list[float]]:
    """Return `(train_accuracies, validation_accuracies)`, one of each per depth.

    For each depth, fit `DecisionTreeClassifier(max_depth=depth, random_state=0)` on
    `X` and `y`. Score it on those rows, and on `X_val` (m × k) and `y_val`. Keep
    the order of `depths`, which is not empty and need not be sorted; `None` is
    unlimited. Accuracies are fractions, not percentages.

    >>> X, y = np.array([[0], [1], [2], [3], [4]]), np.array([0, 0, 1, 1, 0])
    >>> result = depth_curve(X, y, np.array([[0], [5]]), np.array([0, 1]), [1, 2])
    >>> np.round(result, 4).tolist()
    [[0.8, 1.0], [1.0, 0.5]]
    """
    raise NotImplementedError


def bias_variance(predictions: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    """Return `(mean squared bias, mean variance)` of M ≥ 1 models on m rows.

    `predictions` is M × m, models by rows, and `truth` has m entries. With
    average[i] the mean of the models' predictions for row i,

        squared bias of row i = (average[i] − truth[i])²
        variance of row i = (1/M) · Σ (predictions[t, i] − average[i])²

    Return the mean of each over the m rows. The variance divides by M, not M − 1,
    so the two results add up to the mean squared error of all the predictions.

    >>> result = bias_variance(np.array([[1, 4], [3, 8]]), np.array([2, 3]))
    >>> np.round(result, 4).tolist()
    [4.5, 2.5]
    """
    raise NotImplementedError


def lasso_selection(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Return the ascending indices of the columns of `X` that the Lasso keeps.

    A column is kept if its weight, of either sign, is not 0 at the minimum of the
    loss of exercise 08, with lam > 0 and an intercept that is not penalised:

        (Σ (y[i] − w[0] − X[i]·w[1:])² + lam · Σ |w[j]| for j ≥ 1) / n

    The penalty is inside the 1/n, so scikit-learn's matching model is
    `Lasso(alpha=lam / (2 * n))`. Index 0 is the first column of `X`, not the
    intercept. The answer may be empty. The minimum is unique, and no column is close
    to the border between kept and dropped, so the default `tol` and `max_iter` are
    enough. A dropped weight is exactly 0; a kept one may be as small as 1e-5.

    >>> X = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]])
    >>> result = lasso_selection(X, np.array([-2, 4, -4, 2]), 12.0)
    >>> np.array(result).tolist()
    [1]
    """
    raise NotImplementedError


def balanced_predict(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return a label for each row of `X_new` (m × k), by a class-weighted model.

    Fit scikit-learn's `LogisticRegression` on `X` and `y` with balanced class
    weights, n / (number of classes · rows in the class) as in exercise 13, and the
    default settings otherwise. At least two classes occur, and the default solver
    converges, so the same weights given per row do too. Return m labels, not
    probabilities.

    >>> X, y = np.array([[0]] * 9 + [[1]]), np.array([0] * 9 + [1])
    >>> result = balanced_predict(X, y, np.array([[0], [1]]))
    >>> np.array(result).tolist()
    [0, 1]
    """
    raise NotImplementedError
