"""Model-written right answers, written from the stub alone."""

import pandas as pd


def lasso_loss__plain_loop(X, y, w, lam):
    intercept, *slopes = w.tolist()
    total = lam * sum(map(abs, slopes))
    for row, target in zip(X.tolist(), y.tolist()):
        total += (target - intercept - sum(a * b for a, b in zip(row, slopes))) ** 2
    return total / len(y)


def ridge_loss__pandas(X, y, w, lam):
    slopes = pd.Series(w[1:], dtype=float)
    residuals = y - pd.DataFrame(X).dot(slopes) - w[0]
    return residuals.pow(2).mean() + lam * slopes.pow(2).sum() / len(y)
