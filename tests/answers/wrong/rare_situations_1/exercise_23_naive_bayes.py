"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _table(attribute, y, n_values, alpha):
    counts = np.array([np.bincount(attribute[y == c], minlength=n_values) for c in np.unique(y)])
    return (counts + alpha) / (counts.sum(axis=1, keepdims=True) + alpha * n_values)


def _log_scores(X, y, X_new, n_values, alpha):
    priors = np.unique(y, return_counts=True)[1] / len(y)
    scores = np.tile(np.log(priors), (len(X_new), 1))
    for j, v in enumerate(n_values):
        scores += np.log(_table(X[:, j], y, v, alpha))[:, X_new[:, j]].T
    return scores


def class_priors__sorted_as_text(y):
    """Turns labels into text, so 10 sorts before 2 and -1 before -2."""
    return np.unique(np.asarray(y).astype(str), return_counts=True)[1] / len(y)


def class_priors__sorted_ignoring_case(y):
    """Sorts string labels alphabetically without case; wrong for labels such as Yes and no."""
    labels = sorted(set(y), key=lambda c: c.lower() if isinstance(c, str) else c)
    return np.array([np.mean(y == c) for c in labels])


def laplace_likelihoods__unseen_values_last(attribute, y, n_values, alpha):
    """Renumbers the values seen; wrong when an unseen value is not the highest."""
    return _table(np.unique(attribute, return_inverse=True)[1], y, n_values, alpha)


def laplace_likelihoods__missing_count_is_one(attribute, y, n_values, alpha):
    """Gives an unseen pair the numerator 1; wrong for a zero count when alpha is not 1."""
    rows = []
    for c in np.unique(y):
        values, counts = np.unique(attribute[y == c], return_counts=True)
        smoothed = dict(zip(values, counts + alpha))
        total = counts.sum() + alpha * n_values
        rows.append([smoothed.get(v, 1) / total for v in range(n_values)])
    return np.array(rows)


def naive_bayes_proba__one_shift_for_all_rows(X, y, X_new, n_values, alpha):
    """Subtracts the overall maximum; with many columns a much rarer row underflows to NaN."""
    scores = _log_scores(X, y, X_new, n_values, alpha)
    weights = np.exp(scores - scores.max())
    return weights / weights.sum(axis=1, keepdims=True)


def naive_bayes_proba__shifts_by_mean(X, y, X_new, n_values, alpha):
    """Centres log scores on their mean; overflows when many columns all favour one class."""
    scores = _log_scores(X, y, X_new, n_values, alpha)
    weights = np.exp(scores - scores.mean(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def update_counts__renumbers_classes(counts, attribute, y):
    """Renumbers the batch's classes; wrong when the batch lacks an earlier class."""
    result = np.array(counts)
    np.add.at(result, (np.unique(y, return_inverse=True)[1], attribute), 1)
    return result


def update_counts__histogram_range_from_batch(counts, attribute, y):
    """Lets histogram2d choose its value range; wrong when the batch lacks an end value."""
    classes, values = np.shape(counts)
    added = np.histogram2d(y, attribute, bins=[np.arange(classes + 1), values])[0]
    return counts + added.astype(int)
