import numpy as np

def predict(X, w):
    out = []
    for row in X:
        value = w[0]
        # slip: value = 0
        for j in range(len(row)):
            value = value + w[j + 1] * row[j]
            # slip: value = value + w[j] * row[j]
        out.append(value)
            # slip: out.append(value)
    return np.array(out)

def sum_squared_error(X, y, w):
    p = predict(X, w)
    s = 0
    i = 0
    # slip: i = 1
    while i < len(y):
        s += (y[i] - p[i]) ** 2
        # gap: s += y[i] - p[i]
        i += 1
    return s

def error_function(X, y, w):
    sse = sum_squared_error(X, y, w)
    return sse / len(y)
    # gap: return sse
