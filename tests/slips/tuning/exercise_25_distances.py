import math

import numpy as np


def euclidean(a, b):
    total = 0
    for i in range(len(a)):
        total += (float(a[i]) - b[i]) ** 2
        # slip: total += (float(a[i]) - b[i]) ^ 2
    return math.sqrt(total)


def manhattan(a, b):
    total = 0
    for x, z in zip(a, b):
        total += abs(float(x) - z)
    return total
    # gap:


def minkowski(a, b, p):
    total = 0
    for i in range(len(a)):
        total += abs(float(a[i]) - b[i]) ** p
    return total ** (1 / p)
    # slip: return total**1 / p


def distance_matrix(A, B, p):
    table = []
    for a in A:
        row = []
    # moved: -1
        for b in B:
            row.append(minkowski(a, b, p))
            # slip: row.append(euclidean(a, b))
        table.append(row)
    return np.array(table)
