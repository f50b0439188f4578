import numpy as np


def class_priors(y):
    priors = []
    for label in sorted(set(y)):
        priors.append(np.sum(y == label) / len(y))
    return np.array(priors)


def laplace_likelihoods(attribute, y, n_values, alpha):
    classes = sorted(set(y))
    table = np.zeros((len(classes), n_values))
    for c in range(len(classes)):
        own = attribute[y == classes[c]]
        # slip: own = attribute[y == c]
        for value in range(n_values):
            count = np.sum(own == value)
            table[c, value] = (count + alpha) / (len(own) + alpha * n_values)
            # gap: table[c, value] = (count + alpha) / (len(own) + alpha)
            # gap: table[c, value] = (count + alpha) / len(own)
    return table


def naive_bayes_proba(X, y, X_new, n_values, alpha):
    priors = class_priors(y)
    tables = []
    for j in range(X.shape[1]):
        tables.append(laplace_likelihoods(X[:, j], y, n_values[j], alpha))
    result = []
    for row in X_new:
        scores = np.log(priors)
        # gap: scores = priors.copy()
        for j in range(len(row)):
            scores = scores + np.log(tables[j][:, row[j]])
            # slip: scores = scores * np.log(tables[j][:, row[j]])
        scores = np.exp(scores - scores.max())
        result.append(scores / scores.sum())
    return np.array(result)


def update_counts(counts, attribute, y):
    updated = counts.copy()
    # gap: updated = counts
    for i in range(len(y)):
        updated[y[i], attribute[i]] += 1
    return updated
