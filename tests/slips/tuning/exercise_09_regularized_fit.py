import numpy as np


def fit_ridge(X, y, lam):
    A = np.column_stack([np.ones(len(X)), X])
    gram = A.T @ A
    for j in range(1, len(gram)):
    # slip: for j in range(len(gram)):
        gram[j, j] += lam
        # slip: gram[j] += lam
    return np.linalg.solve(gram, A.T @ y)


def soft_threshold(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)
    # gap: return np.maximum(np.abs(z) - t, 0)


def fit_lasso(X, y, lam):
    means = X.mean(axis=0)
    centred = X - means
    slopes = np.zeros(X.shape[1])
    for sweep in range(1000):
        old = slopes.copy()
        # gap: old = slopes
        for j in range(len(slopes)):
            column = centred[:, j]
            rest = y - y.mean() - centred @ slopes + column * slopes[j]
            # gap: rest = y - y.mean() - centred @ slopes
            slopes[j] = soft_threshold(column @ rest, lam / 2) / (column @ column)
            # slip: slopes[j] = soft_threshold(column @ rest, lam) / (column @ column)
        if np.max(np.abs(slopes - old)) < 1e-10:
            break
    intercept = y.mean() - means @ slopes
    return np.concatenate([[intercept], slopes])
