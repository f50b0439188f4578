"""Gaussian naive Bayes

A measurement such as a height rarely takes the same value twice, so counting
values tells us nothing. Gaussian naive Bayes instead fits a bell curve to each
feature within each class, and uses the height of the curve as the likelihood.
Training is just finding a mean and a variance per class and feature.

The features are still taken to be independent within a class, so their
densities multiply. A bell curve falls so fast that 40 deviations from the mean
it is 0 in floating point. Far from every class the direct formula gives 0 / 0,
although one class is still much the likeliest. Logarithms keep that knowledge.

The logarithm of a bell curve with the mean μ and the variance v needs no exp at all:

    ln N = −(x − μ)² / (2 · v) − ½ · ln(2 · π · v)

A worked example
----------------
Class a has the values (−1, 1): the mean 0 and the variance 1. Class b has (0, 4):
the mean 2 and the variance 4. Both priors are 0.5. For a new value x = 0:

    log score of a = ln 0.5 − 0/2 − ½ · ln(2 · π) ≈ −1.612
    log score of b = ln 0.5 − 4/8 − ½ · ln(8 · π) ≈ −2.805

Subtracting the larger leaves 0 and −1.193, and exp makes those 1 and 0.303.

    P(a) = 1 / (1 + 0.303) ≈ 0.767

Details
-------
Labels are any integers or strings, of one class or more. Results follow the sorted
classes, as `np.unique` gives them. Features may be of any size.

Check your work with:  mlgrade check exercise_24
"""

import numpy as np


def fit_gaussian(
    X: np.ndarray,
    y: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (priors, means, variances) for the n × k matrix X and its n labels.

    With n[c] rows in class c, and sums over those rows:

        priors[c]       = n[c] / n                              one per class
        means[c, j]     = Σ X[i, j] / n[c]                      classes × k
        variances[c, j] = Σ (X[i, j] − means[c, j])² / n[c]     classes × k

    These are population variances: divide by n[c], not n[c] − 1. Add no
    smoothing, unlike scikit-learn. Every feature varies within every class, so
    the variances are positive.

    >>> X = np.array([[1], [2], [3], [10], [14]])
    >>> parts = fit_gaussian(X, np.array(["b", "b", "b", "a", "a"]))
    >>> [np.array(part, float).round(4).tolist() for part in parts]
    [[0.4, 0.6], [[12.0], [2.0]], [[4.0], [0.6667]]]
    """
    raise NotImplementedError


def gaussian_proba(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X_new: np.ndarray
) -> np.ndarray:
    """Return the m × classes posterior probabilities of the m rows of X_new.

        N(x; μ, v) = exp(−(x − μ)² / (2v)) / √(2πv)
        score[c]   = priors[c] · Π over j of N(row[j]; means[c, j], variances[c, j])
        proba[c]   = score[c] / Σ score

    The first three arguments have the shapes that `fit_gaussian` returns, and
    the classes keep their order. Priors and variances (not deviations) are
    positive, and the priors sum to 1.

    The result must be right even far from every mean: add logarithms, and
    subtract each row's largest log score before you exponentiate.

    >>> means, variances = np.array([[0], [2]]), np.array([[1], [4]])
    >>> result = gaussian_proba(np.array([0.5, 0.5]), means, variances, np.array([[0], [900]]))
    >>> np.array(result, float).round(4).tolist()
    [[0.7673, 0.2327], [0.0, 1.0]]
    """
    raise NotImplementedError
