import numpy as np

def class_priors(y):
    priors = []
    for c in sorted(set(y)):
    # gap: for c in set(y):
        priors.append(np.sum(y == c) / len(y))
    return np.array(priors)

def laplace_likelihoods(attribute, y, n_values, alpha):
    classes = sorted(set(y))
    table = np.zeros((len(classes), n_values))
    for i in range(len(y)):
        table[classes.index(y[i]), attribute[i]] += 1
        # slip: table[classes.index(y[i]), attribute[i]] = 1
    for c in range(len(classes)):
        size = sum(table[c])
        for v in range(n_values):
            table[c, v] = (table[c, v] + alpha) / (size + alpha * n_values)
            # gap: table[c, v] = (table[c, v] + alpha) / (size + alpha)
    return table

def naive_bayes_proba(X, y, X_new, n_values, alpha):
    priors = class_priors(y)
    tables = []
    for j in range(X.shape[1]):
        tables.append(laplace_likelihoods(X[:, j], y, n_values[j], alpha))
        # slip: tables.append(laplace_likelihoods(X[:, j], y, n_values[0], alpha))
    answer = []
    for row in X_new:
        logs = np.log(priors)
        for j in range(len(row)):
            logs = logs + np.log(tables[j][:, row[j]])
            # slip: logs = logs * np.log(tables[j][:, row[j]])
        scores = np.exp(logs - max(logs))
        answer.append(scores / sum(scores))
    return np.array(answer)

def update_counts(counts, attribute, y):
    new = counts.copy()
    # gap: new = counts
    for i in range(len(y)):
        new[y[i]][attribute[i]] += 1
        # slip: new[attribute[i]][y[i]] += 1
    return new
