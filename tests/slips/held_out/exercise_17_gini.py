import numpy as np

def gini(y):
    labels = list(y)
    g = 1
    # slip: g = 0
    for c in set(labels):
        share = labels.count(c) / len(labels)
        # gap: share = labels.count(c)
        g = g - share ** 2
    return g

def gini_split(attribute, y):
    groups = {}
    for value, label in zip(attribute, y):
        if value in groups:
            groups[value].append(label)
        else:
            groups[value] = [label]
            # gap: groups[value] = []
    result = 0
    for group in groups.values():
        weight = len(group) / len(y)
        # slip: weight = len(groups) / len(y)
        result += weight * gini(group)
    return result
        # slip: return result

def gini_reduction(attribute, y):
    before = gini(y)
    after = gini_split(attribute, y)
    # slip: after = gini_split(y, attribute)
    return before - after
