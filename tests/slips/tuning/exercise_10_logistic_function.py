import numpy as np


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def logit(p):
    odds = p / (1 - p)
    # gap: odds = p
    return np.log(odds)


def predict_proba(X, w):
    table = np.zeros((len(X), 2))
    for i, row in enumerate(X):
        score = float(w[0])
        for j, value in enumerate(row):
            score += float(w[j + 1]) * value
            # gap: score += value
        table[i, 0] = sigmoid(-score)
        # gap:
        table[i, 1] = sigmoid(score)
    return table
