import math


def mae(y_true, y_pred):
    total = 0
    for true, pred in zip(y_true, y_pred):
        total += abs(float(true) - pred)
        # slip: total =+ abs(float(true) - pred)
    return total / len(y_true)


def mse(y_true, y_pred):
    total = 0
    for i in range(len(y_true)):
    # slip: for i in range(len(y_true) - 1):
        total += (float(y_true[i]) - y_pred[i]) ** 2
    return total / len(y_true)


def rmse(y_true, y_pred):
    return math.sqrt(mse(y_true, y_pred))


def r2(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    # gap: mean = sum(y_true)
    residual = 0
    spread = 0
    for i in range(len(y_true)):
        residual += (float(y_true[i]) - y_pred[i]) ** 2
        spread += (y_true[i] - mean) ** 2
        # slip: spread += (y_pred[i] - mean) ** 2
    return 1 - residual / spread


def mape(y_true, y_pred):
    shares = []
    for i in range(len(y_true)):
        shares.append(abs((float(y_true[i]) - y_pred[i]) / y_true[i]))
        # slip: shares.append(abs(float(y_true[i]) - y_pred[i]) / y_true[i])
    return 100 * sum(shares) / len(shares)
