import numpy as np

import math

def softmax(Z):
    P = np.zeros(Z.shape)
    for i in range(len(Z)):
        top = max(Z[i])
        total = 0
        for c in range(len(Z[i])):
            P[i][c] = math.exp(Z[i][c] - top)
            # gap: P[i][c] = math.exp(Z[i][c])
            total += P[i][c]
            # slip: total += Z[i][c]
        P[i] = P[i] / total
            # slip: P[i] = P[i] / total
    return P

def cross_entropy(y, P):
    total = 0
    for i in range(len(y)):
        total += math.log(P[i][y[i]])
    return -total / len(y)
    # slip: return total / len(y)

def softmax_gradient(X, y, W):
    n, k = X.shape
    P = softmax(W[0] + X @ W[1:])
    G = np.zeros(W.shape)
    for i in range(n):
        for c in range(W.shape[1]):
            e = P[i, c]
            if c == y[i]:
            # slip: if c == i:
                e -= 1
            G[0, c] += e
            for j in range(k):
                G[j + 1, c] += e * X[i, j]
                # gap: G[j + 1, c] += e
    return G / n
