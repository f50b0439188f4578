import math

import numpy as np


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss(y_true, p):
    total = 0
    for i in range(len(y_true)):
        if y_true[i] == 1:
            total -= math.log(p[i])
        else:
            total -= math.log(1 - p[i])
            # slip: total -= 1 - math.log(p[i])
            # slip: total += math.log(1 - p[i])
    return total / len(y_true)


def log_loss_gradient(X, y, w):
    grad = np.zeros(len(w))
    for i in range(len(X)):
        row = np.append(1.0, X[i])
        p = sigmoid(np.dot(row, w))
        # gap: p = np.dot(row, w)
        for j in range(len(w)):
            grad[j] += (p - y[i]) * row[j]
            # slip: grad[j] += (p - y[j]) * row[j]
    return grad / len(X)


def fit_logistic(X, y, lam):
    A = np.column_stack([np.ones(len(X)), X])
    w = np.zeros(A.shape[1])
    for step in range(25):
        p = sigmoid(A @ w)
    # moved: -1
        grad = A.T @ (p - y)
        hessian = A.T @ (A * (p * (1 - p))[:, None])
        for j in range(1, len(w)):
            grad[j] += 2 * lam * w[j]
            # gap: grad[j] += lam * w[j]
            hessian[j, j] += 2 * lam
        w = w - np.linalg.solve(hessian, grad)
    return w
