import numpy as np

def sse(X, y, w):
    total = 0
    for i, row in enumerate(X):
        pred = w[0]
        for j, value in enumerate(row):
            pred += w[j + 1] * value
            # slip: pred += w[i + 1] * value
        total += (y[i] - pred) ** 2
            # slip: total += (y[i] - pred) ** 2
    return total

def lasso_loss(X, y, w, lam):
    penalty = 0
    for j in range(1, len(w)):
    # slip: for j in range(len(w)):
        penalty += abs(w[j])
        # gap: penalty += w[j]
    return (sse(X, y, w) + lam * penalty) / len(y)

def ridge_loss(X, y, w, lam):
    penalty = 0
    for weight in w[1:]:
        penalty += weight * weight
        # slip: penalty =+ weight * weight
    loss = sse(X, y, w) + lam * penalty
    # gap: loss = sse(X, y, w) + penalty
    return loss / len(y)
