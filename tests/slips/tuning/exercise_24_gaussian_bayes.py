import math

import numpy as np


def fit_gaussian(X, y):
    priors = []
    means = []
    variances = []
    for label in np.unique(y):
        rows = X[y == label]
        priors.append(len(rows) / len(X))
        means.append(rows.mean(axis=0))
        # gap: means.append(rows.mean())
        variances.append(rows.var(axis=0))
        # slip: variances.append(X.var(axis=0))
    return np.array(priors), np.array(means), np.array(variances)


def gaussian_proba(priors, means, variances, X_new):
    result = np.zeros((len(X_new), len(priors)))
    for i in range(len(X_new)):
        for c in range(len(priors)):
            score = math.log(priors[c])
            for j in range(X_new.shape[1]):
                gap = float(X_new[i, j]) - means[c, j]
                score -= gap**2 / (2 * variances[c, j])
                # slip: score -= gap**2 / 2 * variances[c, j]
                score -= 0.5 * math.log(2 * math.pi * variances[c, j])
                # gap:
            result[i, c] = score
        result[i] = np.exp(result[i] - result[i].max())
        result[i] = result[i] / result[i].sum()
        # slip: result[i] = result[i] / result.sum()
    return result
