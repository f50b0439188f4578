import numpy as np

def sigmoid(z):
    bottom = 1 + np.exp(-z)
    # slip: bottom = 1 + np.exp(z)
    return 1 / bottom

def logit(p):
    odds = p / (1 - p)
    # slip: odds = p / 1 - p
    return np.log(odds)
    # slip: return np.log10(odds)

def predict_proba(X, w):
    rows = []
    for i in range(X.shape[0]):
        score = w[0]
        for j in range(X.shape[1]):
            score = score + w[j + 1] * X[i, j]
            # slip: score = w[0] + w[j + 1] * X[i, j]
        p = sigmoid(score)
        # gap: p = score
        rows.append([1 - p, p])
        # slip: rows.append([p, 1 - p])
    return np.array(rows)
