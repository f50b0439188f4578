import numpy as np


def roc_curve(y_true, scores):
    thresholds = sorted(set(scores), reverse=True)
    # gap: thresholds = sorted(set(scores))
    positives = np.sum(y_true == 1)
    negatives = len(y_true) - positives
    # gap: negatives = len(y_true)
    fpr = [0.0]
    tpr = [0.0]
    for threshold in thresholds:
        tp = 0
        fp = 0
    # moved: -2
        for i in range(len(scores)):
            if scores[i] >= threshold:
                if y_true[i] == 1:
                    tp += 1
                else:
                    fp += 1
        fpr.append(fp / negatives)
        tpr.append(tp / positives)
    return np.array(fpr), np.array(tpr)


def roc_auc(y_true, scores):
    fpr, tpr = roc_curve(y_true, scores)
    # slip: tpr, fpr = roc_curve(y_true, scores)
    area = 0
    for i in range(1, len(fpr)):
        width = fpr[i] - fpr[i - 1]
        height = (tpr[i] + tpr[i - 1]) / 2
        # gap: height = tpr[i]
        area += width * height
    return area
