import numpy as np

import math

def fit_gaussian(X, y):
    classes = np.unique(y)
    k = X.shape[1]
    priors = np.zeros(len(classes))
    means = np.zeros((len(classes), k))
    variances = np.zeros((len(classes), k))
    for c in range(len(classes)):
        rows = X[y == classes[c]]
        # gap: rows = X[y == c]
        priors[c] = len(rows) / len(X)
        for j in range(k):
            means[c, j] = sum(rows[:, j]) / len(rows)
            # slip: means[c, j] = sum(rows[:, j]) / len(X)
            s = 0
        # moved: -2
            for row in rows:
                s += (row[j] - means[c, j]) ** 2
            variances[c, j] = s / len(rows)
    return priors, means, variances

def log_bell(x, mu, v):
    return -(x - mu) ** 2 / (2 * v) - 0.5 * math.log(2 * math.pi * v)
    # slip: return -(x - mu) ** 2 / 2 * v - 0.5 * math.log(2 * math.pi * v)

def gaussian_proba(priors, means, variances, X_new):
    out = []
    for row in X_new:
        logs = []
        for c in range(len(priors)):
            score = math.log(priors[c])
            # gap: score = priors[c]
            for j in range(len(row)):
                score += log_bell(row[j], means[c][j], variances[c][j])
                # slip: score += log_bell(row[j], variances[c][j], means[c][j])
            logs.append(score)
        biggest = max(logs)
        e = [math.exp(s - biggest) for s in logs]
        out.append([v / sum(e) for v in e])
    return np.array(out)
