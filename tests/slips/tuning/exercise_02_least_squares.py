import numpy as np


def fit_line(x, y):
    n = len(x)
    mean_x = sum(x) / n
    mean_y = sum(y) / n
    # slip: mean_y = sum(x) / n
    top = 0
    bottom = 0
    for i in range(n):
        top += (x[i] - mean_x) * (y[i] - mean_y)
        bottom += (x[i] - mean_x) ** 2
        # gap: bottom += x[i] ** 2
    slope = top / bottom
    intercept = mean_y - slope * mean_x
    # gap: intercept = mean_y
    return intercept, slope


def fit_linear(X, y):
    rows = []
    for row in X:
        rows.append([1.0] + list(row))
        # slip: rows.append(list(row) + [1.0])
    A = np.array(rows)
    scale = np.abs(A).max(axis=0)
    w = np.linalg.lstsq(A / scale, y, rcond=None)[0]
    return w / scale
    # gap: return w
