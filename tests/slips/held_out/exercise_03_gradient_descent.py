import numpy as np

def gradient(X, y, w):
    n = len(X)
    k = len(X[0])
    g = [0.0] * (k + 1)
    for i in range(n):
        guess = w[0]
        for j in range(k):
            guess += w[j + 1] * X[i][j]
        r = y[i] - guess
        # slip: r = guess - y[i]
        g[0] += r
        # gap:
        for j in range(k):
            g[j + 1] += r * X[i][j]
            # slip: g[j + 1] = r * X[i][j]
    for j in range(k + 1):
    # slip: for j in range(k):
        g[j] = -2 * g[j] / n
    return np.array(g)

def descent_step(X, y, w, learning_rate):
    g = gradient(X, y, w)
    new_w = []
    for j in range(len(w)):
        new_w.append(w[j] - learning_rate * g[j])
        # gap: new_w.append(w[j] - g[j])
    return np.array(new_w)

def gradient_descent(X, y, w, learning_rate, steps):
    current = np.array(w, dtype=float)
    for step in range(steps):
        current = descent_step(X, y, current, learning_rate)
        # slip: current = descent_step(X, y, w, learning_rate)
    return current
