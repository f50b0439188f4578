import numpy as np


def apply_threshold(p, threshold):
    labels = []
    for value in p:
        if value > threshold:
        # slip: if value > 0.5:
            labels.append(1)
        else:
            labels.append(0)
    return np.array(labels)


def tpr_fpr(y_true, p, threshold):
    labels = apply_threshold(p, threshold)
    tp = fp = fn = tn = 0
    for i in range(len(labels)):
        if labels[i] == 1 and y_true[i] == 1:
            tp += 1
        elif labels[i] == 1 and y_true[i] == 0:
        # slip: elif labels[i] == 1 or y_true[i] == 0:
            fp += 1
        elif y_true[i] == 1:
            fn += 1
        else:
            tn += 1
    tpr = tp / (tp + fn) if tp + fn > 0 else 0.0
    fpr = fp / (fp + tn) if fp + tn > 0 else 0.0
    # gap: fpr = fp / (fp + tn)
    return tpr, fpr


def balanced_weights(y):
    classes = sorted(set(y))
    # gap: classes = sorted(y)
    weights = []
    for label in classes:
        count = list(y).count(label)
        weights.append(len(y) / (len(classes) * count))
    return np.array(weights)


def best_threshold(y_true, p, candidates):
    best = None
    best_score = -1
    for threshold in candidates:
        labels = apply_threshold(p, threshold)
        tp = np.sum((labels == 1) & (y_true == 1))
        both = np.sum(labels) + np.sum(y_true)
        score = 2 * tp / both if both > 0 else 0
        if score > best_score:
            best_score = score
            # gap:
            best = threshold
    return best
    # slip: return threshold
