import numpy as np


def confusion_matrix(y_true, y_pred):
    matrix = [[0, 0], [0, 0]]
    # slip: matrix = [[0, 0]] * 2
    for true, pred in zip(y_true, y_pred):
        matrix[int(true)][int(pred)] += 1
    return np.array(matrix)


def accuracy(y_true, y_pred):
    right = 0
    for i in range(len(y_true)):
        if y_true[i] == y_pred[i]:
            right += 1
            # slip: right + 1
    return right / len(y_true)


def precision(y_true, y_pred):
    tp = 0
    fp = 0
    for i in range(len(y_true)):
        if y_pred[i] == 1 and y_true[i] == 1:
        # gap: if y_true[i] == 1:
            tp += 1
        elif y_pred[i] == 1:
        # slip: if y_pred[i] == 1:
            fp += 1
    if tp + fp == 0:
        return 0.0
    return tp / (tp + fp)


def recall(y_true, y_pred):
    found = 0
    positives = 0
    for true, pred in zip(y_true, y_pred):
        if true == 1:
            positives += 1
            # gap:
            if pred == 1:
                found += 1
    if positives == 0:
        return 0.0
    return found / positives


def f1(y_true, y_pred):
    p = precision(y_true, y_pred)
    r = recall(y_true, y_pred)
    if p + r == 0:
        return 0.0
    return 2 * p * r / (p + r)
