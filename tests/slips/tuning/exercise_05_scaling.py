import numpy as np


def normalize(X_train, X):
    result = np.zeros(X.shape)
    # slip: result = np.zeros_like(X)
    for j in range(X.shape[1]):
        low = float(min(X_train[:, j]))
        high = float(max(X_train[:, j]))
        # slip: high = float(max(X[:, j]))
        spread = high - low
        # gap: spread = high
        if spread == 0:
            spread = 1
        for i in range(X.shape[0]):
            result[i, j] = (X[i, j] - low) / spread
    return result


def standardize(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j].astype(float)
        mean = sum(column) / len(column)
        total = 0
        for value in column:
            total += (value - mean) ** 2
        std = np.sqrt(total / len(column))
        # gap: std = total / len(column)
        if max(column) == min(column):
            std = 1
        result[:, j] = (X[:, j] - mean) / std
        # slip: result[:, j] = X[:, j] - mean / std
    return result
