import numpy as np

import math

def normalize(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        low = min(X_train[:, j])
        high = max(X_train[:, j])
        # slip: high = max(X[:, j])
        spread = high - low
        if spread == 0:
            spread = 1
            # slip: spread == 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - low) / spread
            # slip: result[i, j] = X[i, j] - low / spread
    return result

def standardize(X_train, X):
    n = len(X_train)
    # slip: n = len(X)
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j]
        mean = sum(column) / n
        squares = 0
        for v in column:
            squares += (v - mean) ** 2
        sd = math.sqrt(squares / n)
        # gap: sd = squares / n
        if max(column) == min(column):
            sd = 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - mean) / sd
            # gap: result[i, j] = X[i, j] / sd
    return result
