"""Causes that the key has answers for: a task's own mistakes, swapped arguments, other tasks."""

import re
from collections.abc import Iterator

from mlgrade.cases.draw import CRASH, SWAP
from mlgrade.course.tasks import Function, Task, prose
from mlgrade.grading.attempts import Attempt, consult, mismatch
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, broke_down
from mlgrade.values import wire
from mlgrade.values.kinds import example

SHARED_CASES = 8  # with fewer inputs in common, agreeing with another task may be chance


def mistakes(evidence: Evidence) -> Iterator[Cause]:
    for mistake in evidence.task.mistakes:
        if _predicts_all(evidence, mistake.name, mistake.matcher):
            cause = Cause(mistake.name, prose(mistake.model))
            # Other code can give the same answers, so a claim about the code is not a certainty.
            message = re.sub(r"^You(?= |r code )", "Your answers look as if you", cause.message)
            yield Cause(mistake.name, message, cause.title)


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


def _predicts_all(evidence: Evidence, name: str, matcher: Function | None = None) -> bool:
    return all(
        name in attempt.case.mistakes
        and _agrees(evidence.task, attempt.case.mistakes[name], attempt, matcher)
        for attempt in (*evidence.wrong, *evidence.right)
    )


def _agrees(
    task: Task, predicted: bytes, attempt: Attempt, matcher: Function | None = None
) -> bool:
    if predicted == CRASH:
        return broke_down(attempt)
    if attempt.reply.raised:
        return False
    if matcher:
        return consult(matcher, attempt.case, predicted, attempt.answer) is None
    model = wire.decode(predicted)
    if task.comparison.mismatch(model, attempt.answer) is None:
        return True
    # Where the mistake does no harm, any right answer agrees with it.
    return attempt.is_right and mismatch(task, attempt.case, example(model)) is None
