"""Fitting Ridge and Lasso

Now find the weights that minimise the losses of exercise 08:

    Ridge:  (SSE + lam · (w[1]² + … + w[k]²)) / n
    Lasso:  (SSE + lam · (|w[1]| + … + |w[k]|)) / n
    SSE = Σ (y[i] − (w[0] + Σⱼ w[j + 1] · X[i, j]))²

The penalty is inside the 1/n and leaves out the intercept. You can set the
intercept aside: subtract the means from `y` and from the columns of `X`, fit the
other weights, and finish with w[0] = mean(y) − Σⱼ w[j + 1] · mean(column j).

The Ridge loss is a smooth bowl, and setting its gradient to zero gives linear
equations. The Lasso loss has a corner wherever a weight is zero, and no such
formula. But with all other weights held still, the best value of one weight is
easy to find: it is the least-squares value, pulled towards zero and stopped
there. Coordinate descent does this for each weight in turn, over and over. One pass
through all the weights is a sweep.

Where the formulas come from
----------------------------
Take one centred column c with the weight v, and the centred targets r. The slope of
the squared error is −2 · Σ c · r + 2 · v · Σ c². Ridge adds 2 · lam · v to this, and
Lasso adds lam times the sign of v. Set the sum to zero, for a positive v:

    Ridge v = (Σ c · r) / (Σ c² + lam)
    Lasso v = (Σ c · r − lam / 2) / Σ c²

For a negative v, Lasso adds lam / 2 instead. If the first formula gives no positive
v, and the second no negative v, then v is 0.

A worked example
----------------
Centring x = (0, 1, 2) and y = (1, 3, 5) gives c = (−1, 0, 1) and r = (−2, 0, 2). So
Σ c · r is 4 and Σ c² is 2, and least squares has the slope 2. With lam = 2:

    Ridge v = 4 / (2 + 2) = 1
    Lasso v = (4 − 1) / 2 = 1.5

The means are 1 and 3, so the intercepts are 3 − 1 = 2 and 3 − 1.5 = 1.5.

Details
-------
`X` is n × k, with no column of ones, and `lam` > 0. Any method is right. `X` may be
unscaled and its columns correlated. Do not standardize it: the penalty is on the
weights of `X` as given.

Check your work with:  mlgrade check exercise_09
"""

import numpy as np


def fit_ridge(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Return the unique `w`, of shape (k + 1,), that minimises the Ridge loss.

    With Xc and yc the centred data, and I the k × k identity matrix `np.eye(k)`:

        (XcᵀXc + lam · I) · w[1:] = Xcᵀyc

    This has one solution even if a column is constant or repeated, or if k > n.
    The weights themselves are compared, to the usual tolerance. They match those
    of scikit-learn's `Ridge(alpha=lam)`, which you may not import here.

    >>> w = fit_ridge(np.array([[0], [1], [2]]), np.array([1, 3, 5]), 2.0)
    >>> np.round(w, 4).tolist()
    [2.0, 1.0]
    """
    raise NotImplementedError


def soft_threshold(z: float | np.ndarray, t: float) -> float | np.ndarray:
    """Return `z` moved towards zero by `t`, but not past zero, elementwise.

        sign(z) · max(|z| − t, 0)

    `z` is a number or an array of any shape, and the result has the same shape.
    `t` is a number ≥ 0. A result of -0.0 is as good as 0.0.

    >>> result = soft_threshold(np.array([-3, -1, 0, 2]), 1.5)
    >>> np.allclose(result, [-1.5, 0, 0, 0.5])
    True
    """
    raise NotImplementedError


def fit_lasso(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Return a `w`, of shape (k + 1,), that minimises the Lasso loss.

    Any `w` whose loss is within 0.1% of the minimum is right; weights need not
    be exactly zero. The example shows the exact minimiser. Here n > k, and no
    column is constant or nearly a copy of another. Features are of sizes from
    tenths to hundreds.

    For coordinate descent, let c be a centred column, and r the residuals of the
    centred data with that column's weight set to 0. The best weight for it is

        soft_threshold(Σ c·r, lam / 2) / Σ c²

    Correlated columns need many sweeps: go on until one lowers the loss by less
    than a millionth of it, or take 200. The minimum matches that of
    scikit-learn's `Lasso(alpha=lam / (2n))`, which you may not import here.

    >>> w = fit_lasso(np.array([[0], [1], [2]]), np.array([1, 3, 5]), 2.0)
    >>> np.round(w, 1).tolist()
    [1.5, 1.5]
    """
    raise NotImplementedError
