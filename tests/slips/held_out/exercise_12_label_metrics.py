import numpy as np

def count(y_true, y_pred):
    tn = fp = fn = tp = 0
    for i in range(len(y_true)):
        if y_true[i] == 1 and y_pred[i] == 1:
        # slip: if y_true[i] == 1 or y_pred[i] == 1:
            tp += 1
        elif y_true[i] == 1:
            fn += 1
            # slip: fp += 1
        elif y_pred[i] == 1:
            fp += 1
        else:
            tn += 1
    return tn, fp, fn, tp

def confusion_matrix(y_true, y_pred):
    tn, fp, fn, tp = count(y_true, y_pred)
    return np.array([[tn, fp], [fn, tp]])

def accuracy(y_true, y_pred):
    tn, fp, fn, tp = count(y_true, y_pred)
    return (tp + tn) / len(y_true)
    # gap: return tp / len(y_true)

def precision(y_true, y_pred):
    tn, fp, fn, tp = count(y_true, y_pred)
    # slip: tn, fp, fn, tp = count(y_pred, y_true)
    if tp + fp == 0:
        return 0.0
    return tp / (tp + fp)

def recall(y_true, y_pred):
    tn, fp, fn, tp = count(y_true, y_pred)
    if tp + fn == 0:
    # slip: if tp + fp == 0:
        return 0.0
    return tp / (tp + fn)

def f1(y_true, y_pred):
    p = precision(y_true, y_pred)
    r = recall(y_true, y_pred)
    if p + r == 0:
        return 0.0
    return 2 * p * r / (p + r)
    # gap: return p * r / (p + r)
