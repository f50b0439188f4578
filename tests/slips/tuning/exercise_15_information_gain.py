import math


def entropy(y):
    counts = {}
    for label in y:
        if label not in counts:
            counts[label] = 0
            # slip: counts[label] = 1
        counts[label] += 1
            # slip: counts[label] += 1
    result = 0
    for count in counts.values():
        p = count / len(y)
        # slip: p = count / len(counts)
        result -= p * math.log2(p)
        # gap: result -= math.log2(p)
    return result


def expected_info(attribute, y):
    total = 0
    for value in set(attribute):
        part = []
        for i in range(len(y)):
            if attribute[i] == value:
                part.append(y[i])
                # slip: part.append(attribute[i])
        total += len(part) / len(y) * entropy(part)
        # gap: total += entropy(part)
    return total


def information_gain(attribute, y):
    return entropy(y) - expected_info(attribute, y)
