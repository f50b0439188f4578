import numpy as np

def perceptron_step(w, x, label):
    score = w[0]
    for j in range(len(x)):
        score += w[j + 1] * x[j]
    new_w = [float(v) for v in w]
    if label * score <= 0:
    # slip: if label * score < 0:
    # gap: if score <= 0:
        new_w[0] += label
        # slip: new_w[0] += 1
        for j in range(len(x)):
            new_w[j + 1] += label * x[j]
            # slip: new_w[j] += label * x[j]
    return np.array(new_w)

def fit_perceptron(X, y, epochs):
    w = np.zeros(len(X[0]) + 1)
    for epoch in range(epochs):
        i = 0
    # moved: -1
        while i < len(X):
            w = perceptron_step(w, X[i], y[i])
            # slip: w = perceptron_step(w, X[i], y[epoch])
            i += 1
    return w
