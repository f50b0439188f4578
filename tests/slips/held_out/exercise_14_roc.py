import numpy as np

def roc_curve(y_true, scores):
    positives = sum(y_true)
    negatives = len(y_true) - positives
    # gap: negatives = len(y_true)
    fpr = [0.0]
    tpr = [0.0]
    for s in sorted(set(scores), reverse=True):
    # gap: for s in sorted(scores, reverse=True):
        tp = 0
    # moved: -1
        fp = 0
        for label, score in zip(y_true, scores):
            if score >= s:
            # slip: if score > s:
                if label == 1:
                    tp += 1
                else:
                    fp += 1
        fpr.append(fp / negatives)
        tpr.append(tp / positives)
    return np.array(fpr), np.array(tpr)

def roc_auc(y_true, scores):
    xs, ys = roc_curve(y_true, scores)
    area = 0
    for i in range(1, len(xs)):
    # slip: for i in range(len(xs)):
        width = xs[i] - xs[i - 1]
        height = (ys[i] + ys[i - 1]) / 2
        # gap: height = ys[i]
        area += width * height
    return area
