import numpy as np

def log_loss(y_true, p):
    loss = 0
    for i in range(len(p)):
        if y_true[i] == 1:
            loss -= np.log(p[i])
        else:
            loss -= np.log(1 - p[i])
            # gap: loss -= np.log(p[i])
            # slip: loss += np.log(1 - p[i])
    return loss / len(p)

def log_loss_gradient(X, y, w):
    p = 1 / (1 + np.exp(-(w[0] + X @ w[1:])))
    # gap: p = 1 / (1 + np.exp(-(X @ w[1:])))
    errors = p - y
    grad = np.zeros(len(w))
    grad[0] = errors.mean()
    # slip: grad[0] = errors.sum()
    for j in range(1, len(w)):
        grad[j] = np.mean(errors * X[:, j - 1])
    return grad

def fit_logistic(X, y, lam):
    n, k = X.shape
    w = np.zeros(k + 1)
    for step in range(5000):
        grad = log_loss_gradient(X, y, w)
        for j in range(1, k + 1):
        # slip: for j in range(1, k):
            grad[j] += 2 * lam * w[j] / n
        w = w - 0.1 * grad
        # slip: w - 0.1 * grad
    return w
