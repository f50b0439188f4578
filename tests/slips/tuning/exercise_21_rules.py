import numpy as np


def covers(conditions, row):
    for column, value in conditions.items():
    # gap: for column, value in conditions:
        if row[column] != value:
            return False
    return True
        # slip: return True


def rule_coverage(rule, X):
    count = 0
    for row in X:
        if covers(rule[0], row):
            count += 1
    return count / len(X)


def rule_accuracy(rule, X, y):
    conditions, label = rule
    covered = 0
    right = 0
    for i in range(len(X)):
        if covers(conditions, X[i]):
            covered += 1
            if y[i] == label:
                right += 1
    if covered == 0:
        return 0.0
    return right / covered
    # slip: return right / len(X)


def tree_to_rules(tree):
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    for value, branch in tree["branches"].items():
        for conditions, label in tree_to_rules(branch):
            longer = dict(conditions)
            longer[tree["attribute"]] = value
            # gap:
            rules.append((longer, label))
    return rules


def rules_predict(rules, X, default):
    predictions = []
    for row in X:
        answer = default
        for conditions, label in rules:
            if covers(conditions, row):
                answer = label
                break
                # gap:
            # slip: break
        predictions.append(answer)
    return np.array(predictions)
