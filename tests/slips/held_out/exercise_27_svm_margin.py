import numpy as np

def length(w):
    s = 0
    for j in range(1, len(w)):
    # slip: for j in range(1, len(w) - 1):
        s += w[j] ** 2
    return s ** 0.5

def f(x, w):
    value = w[0]
    for j in range(len(x)):
        value += x[j] * w[j + 1]
    return value

def margin_width(w):
    return 2 / length(w)

def signed_distances(X, w):
    result = np.zeros(len(X))
    # slip: result = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        result[i] = f(X[i], w) / length(w)
    return result

def slack(X, y, w):
    result = []
    for i in range(len(X)):
        short = 1 - y[i] * f(X[i], w)
        # gap: short = 1 - f(X[i], w)
        result.append(max(0, short))
        # slip: result.append(min(0, short))
    return np.array(result)

def support_vectors(X, y, w, tol):
    found = []
    for i in range(len(X)):
        if y[i] * f(X[i], w) <= 1 + tol:
        # slip: if y[i] * f(X[i], w) < 1 + tol:
            found.append(i)
    return found

def soft_margin_objective(X, y, w, C):
    size = 0.5 * length(w) ** 2
    # gap: size = 0.5 * length(w)
    return size + C * sum(slack(X, y, w))
