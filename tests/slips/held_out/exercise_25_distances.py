import numpy as np

def euclidean(a, b):
    d = 0
    for j in range(len(a)):
        d += (a[j] - b[j]) ** 2
    return np.sqrt(d)
    # gap: return d

def manhattan(a, b):
    d = 0
    j = 0
    while j < len(a):
    # slip: while j <= len(a):
        d += abs(a[j] - b[j])
        j += 1
    return d

def minkowski(a, b, p):
    d = 0
    for j in range(len(a)):
        gap = abs(a[j] - b[j])
        # gap: gap = a[j] - b[j]
        d += gap ** p
    return d ** (1 / p)
    # slip: return d ** (1 // p)

def distance_matrix(A, B, p):
    D = []
    for i in range(len(A)):
        line = []
        for j in range(len(B)):
        # slip: for j in range(len(A)):
            line.append(minkowski(A[i], B[j], p))
            # slip: line.append(minkowski(A[i], B[i], p))
        D.append(line)
    return np.array(D)
