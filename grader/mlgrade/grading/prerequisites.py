"""Finds the failing task that another one must wait for."""

from collections.abc import Sequence
from dataclasses import replace

from mlgrade.cases.case import Case
from mlgrade.cases.keys import Key
from mlgrade.course.loading import authors_code
from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import attempt
from mlgrade.grading.result import TaskResult
from mlgrade.sandbox.protocol import TaskRun
from mlgrade.values import wire

_ADVICE = " It calls {}, which is wrong on this input: fix that first."


def with_prerequisite(
    key: Key, result: TaskResult, called: Sequence[tuple[Task, TaskRun]]
) -> TaskResult:
    """`called` are the failing tasks that this one uses. One must be wrong on the same input."""
    if not result.failure or result.failure.case is None:
        return result
    shown = key.cases[result.name][result.failure.case]
    for task, run in called:
        with authors_code(key.exercise):
            is_wrong = _is_wrong_on(shown, task, key.cases[task.name], run)
        if is_wrong:
            return waiting_for(task.name, result)
    return result


def waiting_for(name: str, result: TaskResult) -> TaskResult:
    return replace(result, waits_for=name, message=result.message + _ADVICE.format(name))


def without_prerequisite(result: TaskResult) -> TaskResult:
    message = result.message.replace(_ADVICE.format(result.waits_for), "")
    return replace(result, waits_for="", message=message)


def _is_wrong_on(shown: Case, task: Task, cases: Sequence[Case], run: TaskRun) -> bool:
    """Go by the task's own case on these values; without one, it must fail on all typical ones."""
    if not run.ready:
        return False
    values = _values(shown)
    pairs = list(zip(cases, run.replies, strict=False))
    same = [pair for pair in pairs if _values(pair[0]) <= values]
    typical = [pair for pair in pairs if not pair[0].situation]
    return not any(attempt(task, *pair).passed for pair in same or typical)


def _values(case: Case) -> set[bytes]:
    return {wire.encode(value) for value in wire.decode(case.given).values()}
