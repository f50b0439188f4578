"""Model-written right answers, written from the curriculum alone."""

import statistics

import numpy as np
import pandas as pd


def correlation_matrix__dataframe(X):
    return pd.DataFrame(X).corr(method="pearson")


def correlation_matrix__statistics_module(X):
    columns = X.T.tolist()
    return [[statistics.correlation(a, b) for b in columns] for a in columns]


def correlation_matrix__z_scores(X):
    z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    return z.T @ z / (len(X) - 1)


def drop_correlated__delete_from_copy(frame, threshold):
    result = frame.copy()
    kept = []
    for name in frame.columns:
        if any(abs(frame[name].corr(frame[other])) > threshold for other in kept):
            del result[name]
        else:
            kept.append(name)
    return result


def drop_correlated__forward_mask(frame, threshold):
    strength = np.abs(np.atleast_2d(np.corrcoef(frame.to_numpy(dtype=float), rowvar=False)))
    alive = np.ones(frame.shape[1], dtype=bool)
    for j in range(len(alive)):
        if alive[j]:
            alive[j + 1 :] &= strength[j, j + 1 :] <= threshold
    print("dropping", list(frame.columns[~alive]))
    return frame.loc[:, alive]


def drop_correlated__recursive(frame, threshold):
    if frame.shape[1] <= 1:
        return frame
    rest = frame.iloc[:, 1:]
    close = rest.corrwith(frame.iloc[:, 0]).abs() > threshold
    rest = drop_correlated__recursive(rest.drop(columns=close.index[close]), threshold)
    return frame[[frame.columns[0], *rest.columns]]
