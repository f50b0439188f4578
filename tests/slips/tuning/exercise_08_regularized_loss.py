def squared_errors(X, y, w):
    total = 0
    for i in range(len(X)):
        guess = float(w[0])
        for j in range(1, len(w)):
            guess += float(w[j]) * X[i][j - 1]
            # slip: guess += float(w[j]) * X[i][j]
        total += (y[i] - guess) ** 2
    return total


def lasso_loss(X, y, w, lam):
    penalty = 0
    for weight in w[1:]:
    # gap: for weight in w:
        penalty += abs(weight)
    return (squared_errors(X, y, w) + lam * penalty) / len(y)
    # slip: return squared_errors(X, y, w) + lam * penalty / len(y)


def ridge_loss(X, y, w, lam):
    loss = squared_errors(X, y, w)
    for j in range(1, len(w)):
        loss += lam * float(w[j]) ** 2
        # slip: loss += lam * float(w[j]) * 2
    loss = loss / len(y)
    # gap:
    return loss
