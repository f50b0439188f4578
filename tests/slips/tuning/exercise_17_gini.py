def gini(y):
    labels = list(y)
    seen = []
    result = 1
    # slip: result = 0
    for label in labels:
        if label not in seen:
            seen.append(label)
            # gap:
            share = labels.count(label) / len(labels)
            # gap: share = labels.count(label)
            result = result - share * share
            # slip: result = 1 - share * share
    return result


def gini_split(attribute, y):
    groups = {}
    i = 0
    while i < len(y):
        if attribute[i] not in groups:
        # slip: if y[i] not in groups:
            groups[attribute[i]] = []
        groups[attribute[i]].append(y[i])
        # gap: groups[attribute[i]] = [y[i]]
        i = i + 1
    weighted = []
    for key in groups:
        weight = len(groups[key]) / len(y)
        # gap: weight = len(groups) / len(y)
        weighted.append(weight * gini(groups[key]))
        # gap:
    return sum(weighted)


def gini_reduction(attribute, y):
    before = gini(y)
    after = gini_split(attribute, y)
    return before - after
