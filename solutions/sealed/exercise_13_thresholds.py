"""The best threshold in plain Python. A mistake is the same search with another score."""

from collections import Counter
from itertools import pairwise
from operator import ge, gt

from mlgrade import OneOf, assume, sealed_mistake


def _ratio(part, whole):
    return part / whole if whole else 0.0


def _f1(tn, fp, fn, tp):
    return _ratio(tp, tp + (fp + fn) / 2)


def _scores(y_true, p, candidates, score=_f1, alarm=gt):
    """Return pairs of a candidate and its score."""
    seen = (Counter(zip(y_true.tolist(), alarm(p, t).tolist(), strict=True)) for t in candidates)
    scores = [score(cell[0, 0], cell[0, 1], cell[1, 0], cell[1, 1]) for cell in seen]
    return list(zip(candidates.tolist(), scores, strict=True))


def _best(scores, tie=1e-7):
    top = max(score for _, score in scores)
    return OneOf(choice for choice, score in scores if score >= top - tie)


def _by(score, case):
    return _best(_scores(**case, score=score))


def best_threshold(**case):
    assume(set(case["y_true"]) <= {0, 1})  # or all candidates would tie
    return _by(_f1, case)


@sealed_mistake("best_threshold", minor=True)
def equal_is_an_alarm(**case):
    """You count a probability equal to the threshold as positive. In this exercise it must be
    strictly greater, and that can change the winner."""
    return _best(_scores(**case, alarm=ge))


@sealed_mistake("best_threshold")
def index_returned(**case):
    """You return the position of the best candidate. Return the threshold that stands there."""
    return _best([(place, f1) for place, (_, f1) in enumerate(_scores(**case))])


@sealed_mistake("best_threshold")
def f1_returned(**case):
    """You return the highest F1. Return the threshold that reaches it."""
    return max(f1 for _, f1 in _scores(**case))


@sealed_mistake("best_threshold")
def lowest_f1(**case):
    """You return the candidate with the lowest F1. A higher F1 is better."""
    return _by(lambda *cells: -_f1(*cells), case)


@sealed_mistake("best_threshold")
def best_accuracy(**case):
    """You choose by accuracy. It rewards true negatives, so with a rare class it favours raising no
    alarms; choose by F1."""
    return _by(lambda tn, fp, fn, tp: tn + tp, case)


@sealed_mistake("best_threshold")
def best_precision(**case):
    """You choose by precision alone, which favours high thresholds that miss most positives. F1
    weighs in the recall too."""
    return _by(lambda tn, fp, fn, tp: _ratio(tp, tp + fp), case)


@sealed_mistake("best_threshold")
def best_youden(**case):
    """You choose by TPR − FPR. That is a fair rule, but another one: this task asks for the highest
    F1."""
    return _by(lambda tn, fp, fn, tp: _ratio(tp, tp + fn) - _ratio(fp, fp + tn), case)


@sealed_mistake("best_threshold")
def stops_at_first_drop(**case):
    """You stop searching once F1 falls. It can rise again, so every candidate must be tried."""
    orders = _scores(**case), sorted(_scores(**case))
    return OneOf(next((a for a, b in pairwise(o) if b[1] < a[1]), o[-1])[0] for o in orders)


@sealed_mistake("best_threshold")
def starts_from_zero(**case):
    """When every F1 is 0, you return a starting value that is no candidate. One of the candidates
    must win even then."""
    return best_threshold(**case) if f1_returned(**case) else OneOf([None, 0, 0.5])


@sealed_mistake("best_threshold", minor=True)
def rounded_f1(**case):
    """You round the F1 scores, or ignore small differences between them. The best candidate may win
    by very little."""
    return _best(_scores(**case), tie=0.01)
