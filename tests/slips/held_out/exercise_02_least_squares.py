import numpy as np

def average(values):
    s = 0
    for v in values:
        s += v
    return s / len(values)
    # slip: return s // len(values)

def fit_line(x, y):
    mx = average(x)
    my = average(y)
    # slip: my = average(x)
    top = 0
    bottom = 0
    for i in range(len(x)):
        top += (x[i] - mx) * (y[i] - my)
        bottom += (x[i] - mx) ** 2
        # gap: bottom += x[i] ** 2
    slope = top / bottom
    intercept = my - slope * mx
    # gap: intercept = my - slope
    return intercept, slope
    # slip: return slope, intercept

def fit_linear(X, y):
    n, k = X.shape
    A = np.ones((n, k + 1))
    # slip: A = np.zeros((n, k + 1))
    for i in range(n):
        for j in range(k):
            A[i, j + 1] = X[i, j]
    return np.linalg.solve(A.T @ A, A.T @ y)
