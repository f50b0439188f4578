import numpy as np

import math

def entropy(y):
    counts = {}
    for label in y:
        if label not in counts:
            counts[label] = 0
            # slip: counts[label] = 1
        counts[label] += 1
    h = 0
    for label in counts:
        p = counts[label] / len(y)
        # slip: p = counts[label] / len(counts)
        h -= p * math.log2(p)
        # gap: h -= math.log2(p)
    return h

def expected_info(attribute, y):
    info = 0
    for v in set(attribute):
    # gap: for v in attribute:
        part = []
        for i in range(len(y)):
            if attribute[i] == v:
                part.append(y[i])
                # slip: part.append(attribute[i])
        info += len(part) / len(y) * entropy(part)
        # slip: info += len(part) / len(y) * entropy(y)
    return info

def information_gain(attribute, y):
    return entropy(y) - expected_info(attribute, y)
