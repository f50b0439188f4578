import numpy as np

def stump_weight(error):
    return 0.5 * np.log((1 - error) / error)

def ask(row, feature, threshold, sign):
    if row[feature] > threshold:
    # slip: if row[feature] >= threshold:
        return sign
    return -sign

def reweight(weights, y, predicted):
    error = 0
    for i in range(len(y)):
        if y[i] != predicted[i]:
            error += weights[i]
            # gap: error += 1 / len(y)
    alpha = stump_weight(error)
    new = []
    for i in range(len(y)):
        new.append(weights[i] * np.exp(-alpha * y[i] * predicted[i]))
    return np.array(new) / sum(new)
    # slip: return np.array(new) / sum(weights)

def best_stump(X, y, weights):
    best = None
    lowest = 2
    for j in range(X.shape[1]):
        for t in X[:, j]:
            for sign in [1, -1]:
                error = 0
            # moved: -1
                for i in range(len(y)):
                    if ask(X[i], j, t, sign) != y[i]:
                        error += weights[i]
                if error < lowest:
                    lowest = error
                    best = (j, t, sign)
                # slip: best = (j, t, sign)
    return best

def adaboost_predict(stumps, alphas, X):
    labels = []
    for row in X:
        vote = 0
        for t in range(len(stumps)):
            feature, threshold, sign = stumps[t]
            vote += alphas[t] * ask(row, feature, threshold, sign)
            # gap: vote += ask(row, feature, threshold, sign)
        if vote > 0:
            labels.append(1)
        else:
            labels.append(-1)
    return np.array(labels)
