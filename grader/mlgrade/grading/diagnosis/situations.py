"""Causes of the kind "right except when ...", from what the failing cases alone have in common."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, broke_down
from mlgrade.values.kinds import Frame

# Name, NumPy's flag, Python's words for it, and the explanation.
_BREAKDOWNS = [
    (
        "overflow",
        "overflow",
        "OverflowError",
        "a value along the way grows past the largest number that its type can hold. The result "
        "itself is of ordinary size, so arrange the formula to keep the steps small too.",
    ),
    (
        "underflow",
        "underflow",
        "",
        "a value along the way is so small that it becomes 0, and what it stood for is lost. "
        "Logarithms, or taking out a common factor first, keep it in range.",
    ),
    (
        "division_by_zero",
        "divide by zero",
        "ZeroDivisionError",
        "your code divides by zero or takes the logarithm of zero. Find out why that value is 0. "
        "If it has to be, see what the docstring says of that case.",
    ),
    (
        "undefined_value",
        "invalid value",
        "",
        "your code computes something undefined, such as 0/0 or the root of a negative number, "
        "and the nan spreads. Find out why, and whether the docstring has a rule for that case.",
    ),
]


def numerical(evidence: Evidence) -> Iterator[Cause]:
    """The worker notes NumPy's floating-point flags on each call."""
    if len(evidence.right) < len(evidence.wrong):
        return
    for name, flag, exception, explanation in _BREAKDOWNS:

        def struck(attempt: Attempt, flag: str = flag, exception: str = exception) -> bool:
            raised = attempt.reply.raised
            return (
                raised.message.startswith(exception or "\0")
                if raised
                else flag in attempt.reply.flags
            )

        # A flag that right answers raise as often proves nothing, unless nan or inf came of it.
        telling = all(map(broke_down, evidence.wrong)) or (
            name.endswith("flow") and sum(map(struck, evidence.right)) < len(evidence.wrong)
        )
        if telling and all(map(struck, evidence.wrong)):
            message = f"Your answers are right, except where {explanation}"
            yield Cause(name, message, name.replace("_", " ").capitalize())


def situational(evidence: Evidence) -> Iterator[Cause]:
    first = evidence.wrong[0].case
    if not first.situation:  # typical cases fail, so it is not right "except when"
        return
    alike = [a for a in evidence.attempts if a.case.situation == first.situation]
    is_telling = 2 * sum(not attempt.is_right for attempt in alike) >= len(alike)
    if is_telling and all(a.case.situation == first.situation for a in evidence.wrong):
        yield _cause(first.kind, first.situation)
    in_common = ""
    for name, situation, test in _TRAITS if 3 <= len(evidence.wrong) <= len(evidence.right) else ():

        def has(attempt: Attempt, test: Callable[[Any], object] = test) -> bool:
            return any(test(array) for array in _arrays(attempt))

        if all(map(has, evidence.wrong)):
            if _mostly_wrong([*filter(has, evidence.attempts)], 0.8):
                yield _cause(name, situation)
            if not any(has(attempt) for attempt in evidence.right if not attempt.case.situation):
                in_common = in_common or f" In every call that fails, {situation}.{_tip(name)}"
    if is_telling:
        message = f"Your answers are right on ordinary inputs, but not when {first.situation}."
        yield _cause(first.kind, first.situation)._replace(message=message + in_common)


def _mostly_wrong(attempts: Sequence[Attempt], share: float) -> bool:
    """One failure among many of a kind may have nothing to do with that kind."""
    wrong = sum(not attempt.is_right for attempt in attempts)
    return wrong >= min(2, len(attempts)) and wrong >= share * len(attempts)


def _cause(name: str, situation: str) -> Cause:
    message = f"Your answers are right, except when {situation}.{_tip(name)}"
    return Cause(f"except_when_{name}", message, f"Wrong when {situation}", needs_example=True)


def _tip(name: str) -> str:
    tip = " An array of integers, or its copy, cuts the fraction off whatever is stored in it."
    return tip if name == "integers" else ""


def _arrays(attempt: Attempt) -> Iterator[Any]:
    for value in attempt.inputs.values():
        if isinstance(value, Frame):
            yield from value.data
        elif isinstance(value, np.ndarray) and value.size:
            yield value


def _numbers(test: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda array: array.dtype.kind in "iuf" and test(array)


def _has_ties(array: Any) -> bool:
    """Labels repeat as a matter of course, so a vector of integers does not count."""
    may_be_labels = array.dtype.kind != "f" and array.ndim == 1
    return not may_be_labels and len(np.unique(array, axis=0)) < len(array)


_TRAITS: list[tuple[str, str, Callable[[Any], object]]] = [
    ("single_row", "an input has a single row", lambda a: len(a) == 1),
    ("single_column", "an input has a single column", lambda a: a.shape[1:] == (1,)),
    ("strings", "an input holds strings", lambda a: isinstance(a.flat[0], str)),
    ("integers", "an input has an integer dtype", lambda a: a.dtype.kind in "iu"),
    ("constant", "a column or a vector is constant", _numbers(lambda a: (a == a[0]).all(0).any())),
    ("tiny", "the values are tiny", _numbers(lambda a: 0 < np.abs(a).max() < 1e-2)),
    ("huge", "the values are huge", _numbers(lambda a: np.abs(a).max() > 1e4)),
    ("negative", "an input has negative values", _numbers(lambda a: (a < 0).any())),
    ("zeros", "an input holds a zero", _numbers(lambda a: (a == 0).any())),
    ("ties", "values are tied", _numbers(_has_ties)),
]
