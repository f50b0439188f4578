import numpy as np

def hidden(X, W1, b1):
    return np.tanh(X @ W1 + b1)
    # gap: return np.tanh(X @ W1)

def forward(X, W1, b1, w2, b2):
    H = hidden(X, W1, b1)
    z = H @ w2 + b2
    return 1 / (1 + np.exp(-z))

def backprop(X, y, W1, b1, w2, b2):
    n = len(X)
    H = hidden(X, W1, b1)
    p = forward(X, W1, b1, w2, b2)
    gW1 = np.zeros(W1.shape)
    gb1 = np.zeros(len(b1))
    gw2 = np.zeros(len(w2))
    gb2 = 0.0
    for i in range(n):
        d = (p[i] - y[i]) / n
        gb2 += d
            # moved: +1
        for j in range(len(w2)):
            gw2[j] += d * H[i, j]
            D = d * w2[j] * (1 - H[i, j] ** 2)
            # gap: D = d * (1 - H[i, j] ** 2)
            gb1[j] += D
            # slip: gb1[j] += d
            gW1[:, j] += D * X[i]
    return gW1, gb1, gw2, gb2

def train_network(X, y, W1, b1, w2, b2, learning_rate, steps):
    done = 0
    while done < steps:
    # slip: while done <= steps:
        gW1, gb1, gw2, gb2 = backprop(X, y, W1, b1, w2, b2)
        W1 = W1 - learning_rate * gW1
        b1 = b1 - learning_rate * gb1
        w2 = w2 - learning_rate * gw2
        # slip: w2 = w2 - learning_rate * gb2
        b2 = b2 - learning_rate * gb2
        # gap:
        done += 1
    return W1, b1, w2, b2
