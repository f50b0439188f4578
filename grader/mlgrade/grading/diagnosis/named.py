"""Causes that the key has answers for: a task's own mistakes, swapped arguments, other tasks."""

import builtins
import re
from collections.abc import Iterator

from mlgrade.cases.case import SWAP, consult, crashes, mismatch
from mlgrade.course.tasks import Function, Mistake, Task
from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, broke_down
from mlgrade.values import wire
from mlgrade.values.kinds import example

SHARED_CASES = 8  # with fewer inputs in common, agreeing with another task may be chance

# A first sentence that speaks of the student, but not of their answers.
_ABOUT_THE_CODE = re.compile(r"(?![^.]*[Yy]our (answer|result))[^.]*\b[Yy]our?\b")

_LIBRARY_ERRORS = {
    "AxisError": ValueError,
    "LinAlgError": ValueError,
    "StatisticsError": ValueError,
    "UFuncTypeError": TypeError,
    "_UFuncNoLoopError": TypeError,
    "_UFuncOutputCastingError": TypeError,
}


def mistakes(evidence: Evidence) -> Iterator[Cause]:
    for mistake in evidence.task.mistakes:
        if _predicts_all(evidence, mistake.name, mistake.matcher):
            yield cause_of(mistake)


def cause_of(mistake: Mistake) -> Cause:
    # Other code can give the same answers, so a claim about the code is not a certainty.
    message = mistake.message
    if _ABOUT_THE_CODE.match(message):
        start = re.sub(r"^[A-Z][a-z]* ", lambda word: word[0].lower(), message)
        message = f"Judging by your answers, {start}"
    return Cause(mistake.name, message, Cause(mistake.name, mistake.message).title)


def swapped_arguments(evidence: Evidence) -> Iterator[Cause]:
    for name in evidence.attempts[0].case.mistakes:
        if name.startswith(SWAP) and _predicts_all(evidence, name):
            first, second = name.removeprefix(SWAP).split()
            yield Cause(
                "swapped_arguments",
                f"Your answers are the right ones for {first} and {second} exchanged. The two "
                "play different roles here: look at which one stands where in the formula.",
            )


def other_task(evidence: Evidence) -> Iterator[Cause]:
    """Tasks that share a generator share its inputs, so their answers can be looked up."""
    task = evidence.task
    for name, cases in evidence.key.cases.items():
        answers = {case.given: case.oracle for case in cases}
        shared = [a for a in (*evidence.wrong, *evidence.right) if a.case.given in answers]
        if (
            name != task.name
            and sum(not attempt.is_right for attempt in shared) >= SHARED_CASES
            and all(_agrees(task, answers[attempt.case.given], attempt) for attempt in shared)
        ):
            yield Cause(
                "other_task",
                f"Your answers are those of {name}, not of {task.name}. Compare the two formulas.",
            )


def predicts(task: Task, name: str, matcher: Function | None, attempt: Attempt) -> bool:
    """Tell whether the named mistake gives this answer."""
    predicted = attempt.case.prediction(name)
    return predicted is not None and _agrees(task, predicted, attempt, matcher)


def _predicts_all(evidence: Evidence, name: str, matcher: Function | None = None) -> bool:
    """The largest edge cases have no predictions, but the one that is shown must."""
    shown, *others = (*evidence.wrong, *evidence.right)
    known = [shown, *(attempt for attempt in others if name in attempt.case.mistakes)]
    return all(predicts(evidence.task, name, matcher, attempt) for attempt in known)


def _is_same_crash(expected: list[str], attempt: Attempt) -> bool:
    """Where Python's arithmetic raises, NumPy's gives nan or inf and sets a flag."""
    kinds = tuple(getattr(builtins, name) for name in expected)
    if raised := attempt.reply.raised:
        name = raised.message.partition(":")[0].rpartition(".")[2]
        kind = _LIBRARY_ERRORS.get(name) or getattr(builtins, name, None)
        return isinstance(kind, type) and issubclass(kind, kinds)
    is_arithmetic = any(issubclass(kind, ArithmeticError) for kind in kinds)
    return is_arithmetic and bool(attempt.reply.flags) and broke_down(attempt)


def _agrees(
    task: Task, predicted: bytes, attempt: Attempt, matcher: Function | None = None
) -> bool:
    if expected := crashes(predicted):
        return _is_same_crash(expected, attempt)
    if attempt.reply.raised:
        return False
    if matcher:
        return consult(matcher, attempt.case, predicted, attempt.answer) is None
    model = wire.decode(predicted)
    if task.comparison.mismatch(model, attempt.answer) is None:
        return True
    # Where the mistake does no harm, any right answer agrees with it.
    return attempt.is_right and mismatch(task, attempt.case, example(model)) is None
