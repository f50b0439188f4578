"""The best threshold in plain Python. A mistake is the same search with another score."""

from collections import Counter
from itertools import pairwise

from mlgrade import OneOf, assume

from ._trees import best, overlap


def _ratio(part, whole):
    return part / whole if whole else 0.0


def _f1(tn, fp, fn, tp):
    return _ratio(tp, tp + (fp + fn) / 2)


def _scores(y_true, p, candidates, score=_f1, alarm=lambda p, t: p > t):
    scores = {}
    for t in candidates.tolist():
        seen = Counter(zip(y_true.tolist(), alarm(p, t).tolist(), strict=True))
        scores[t] = score(seen[0, 0], seen[0, 1], seen[1, 0], seen[1, 1])
    return scores


def _search(choose=best, **changes):
    return lambda y_true, p, candidates: OneOf(choose(_scores(y_true, p, candidates, **changes)))


def best_threshold(y_true, p, candidates, trap):
    legal = _search()(y_true, p, candidates)
    found = [globals()[name](y_true, p, candidates) for name in trap.split()]
    assume(not any(overlap(a, b) for a, b in pairwise([legal, *found])))
    return legal


def _first_peak(scores):
    def peak(order):
        return next((a for a, b in pairwise(order) if scores[b] < scores[a]), order[-1])

    return [peak(list(scores)), peak(sorted(scores))]


def _among(part):
    return _search(lambda scores: best(dict(list(scores.items())[part]) or scores))


equal_is_an_alarm = _search(alarm=lambda p, t: p >= t)
index_returned = _search(lambda scores: best(dict(enumerate(scores.values()))))
f1_returned = _search(lambda scores: [max(scores.values())])
lowest_f1 = _search(score=lambda *cells: -_f1(*cells))
best_accuracy = _search(score=lambda tn, fp, fn, tp: tn + tp)
best_precision = _search(score=lambda tn, fp, fn, tp: _ratio(tp, tp + fp))
best_recall = _search(score=lambda tn, fp, fn, tp: tp)
best_youden = _search(score=lambda tn, fp, fn, tp: _ratio(tp, tp + fn) - _ratio(fp, fp + tn))
mean_of_precision_and_recall = _search(
    score=lambda tn, fp, fn, tp: _ratio(tp, tp + fp) + _ratio(tp, tp + fn)
)
best_of_class_0 = _search(score=lambda *cells: _f1(*cells[::-1]))
stops_at_first_drop = _search(_first_peak)
skips_first = _among(slice(1, None))
skips_last = _among(slice(-1))
starts_from_zero = _search(lambda scores: best(scores) if any(scores.values()) else [None, 0, 0.5])
rounded_f1 = _search(lambda scores: best(scores, unit=1e5))
