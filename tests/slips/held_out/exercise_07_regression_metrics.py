import numpy as np

def mae(y_true, y_pred):
    total = 0
    for t, p in zip(y_true, y_pred):
        total += abs(t - p)
        # gap: total += t - p
    return total / len(y_true)

def mse(y_true, y_pred):
    total = 0
    for t, p in zip(y_true, y_pred):
        total += (t - p) ** 2
        # slip: total += (t - p) * 2
    return total / len(y_true)
        # slip: return total / len(y_true)

def rmse(y_true, y_pred):
    return mse(y_true, y_pred) ** 0.5
    # slip: return mse(y_true, y_pred) ** 1 / 2

def r2(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    res = 0
    tot = 0
    for t, p in zip(y_true, y_pred):
        res += (t - p) ** 2
        tot += (t - mean) ** 2
        # slip: tot += (p - mean) ** 2
    return 1 - res / tot
    # gap: return res / tot

def mape(y_true, y_pred):
    parts = []
    for t, p in zip(y_true, y_pred):
        parts.append(abs(t - p) / abs(t))
    return 100 * sum(parts) / len(parts)
