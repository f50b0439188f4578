"""The proofs about an exercise's checks. Each yields what it finds wrong."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from mlgrade import wire
from mlgrade.cases import CRASH
from mlgrade.judge import grade
from mlgrade.judge.attempts import flaw
from mlgrade.judge.verdict import verdict
from mlgrade.keys import POOL, Key, pack_is_current, read_pack
from mlgrade.loading import authors_code
from mlgrade.result import TaskResult
from mlgrade.show import brief
from mlgrade.submission import Submission
from mlgrade.tasks import Task
from mlgrade.values import Opaque, Table, example
from mlgrade.worker.pool import Workers
from mlgrade.worker.replies import Raised, Reply, Run

_CONSTANTS: list[Any] = [None, 0, 1, 0.5, "", [], {}]
_JUNK: list[Any] = [*_CONSTANTS, -1, 10**9, math.nan, "a", [[]], [[0], [0, 1]], {0}]
_JUNK += [Opaque("object"), np.zeros(2), np.zeros((2, 2)), Table(["a"], [0], [np.zeros(1)])]


def solution_of(key: Key) -> Submission:
    """Return the reference solution as a submission, with the files beside it."""
    files = key.exercise.solution.parent.glob("*.py")
    return Submission({f"exercises/{path.name}": path.read_bytes() for path in files})


def reference(key: Key, workers: Workers) -> Iterator[str]:
    for task in grade(key, solution_of(key), workers).tasks:
        if task.status != "pass":
            call = f"\n{task.failure.call[:600]}" if task.failure else ""
            yield f"The solution fails {task.name}: {task.message}{call}"


def pack(key: Key, workers: Workers) -> Iterator[str]:
    """Show that the pack is made from today's sources, and that the solution passes on it."""
    if not any(task.is_sealed and not task.private for task in key.tasks):
        return
    if not pack_is_current(key.exercise):
        yield "Its sealed answers are missing or stale. Run `mlgrade seal`."
        return
    for seed in range(POOL):
        for finding in reference(Key.of(key.exercise, read_pack(key.exercise, seed)), workers):
            yield f"On the sealed answers (run `mlgrade seal` if a library changed): {finding}"


def nothing_to_paste(key: Key, workers: Workers) -> Iterator[str]:
    """Hand in the checks themselves: no oracle may pass as a student's answer."""
    exercise = key.exercise
    sources = {
        f"exercises/{path.name}": re.sub(rb"from mlgrade\b", b"from _props", path.read_bytes())
        for path in (exercise.checks, *exercise.checks.parent.glob("_[!_]*.py"))
    }
    sources["exercises/_props.py"] = Path(__file__).with_name("props.py").read_bytes()
    for task in grade(key, Submission(sources), workers).tasks:
        if task.score and not task.private:
            yield (
                f"The oracle of {task.name} is itself a legal answer, and students receive it. "
                "Mark it @sealed."
            )


def judges(key: Key) -> Iterator[str]:
    """Show that a judge accepts its oracle, and has a verdict on whatever a student returns."""
    with authors_code(key.exercise):
        for task in (task for task in key.tasks if task.referee):
            cases = key.cases[task.name]
            for case in cases:
                if wrong := flaw(task, case, _as_received(case.right)):
                    yield f"The judge of {task.name} rejects its own oracle's answer: {wrong}"
                    break
            for case in (cases[0], cases[len(cases) // 3]):
                for junk in _spoiled(example(case.right), depth=3):
                    flaw(task, case, _as_received(junk))


def _spoiled(value: Any, depth: int) -> Iterator[Any]:
    """Yield junk, and copies of the value with junk in one place."""
    yield from _JUNK
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if depth and isinstance(value, dict):
        for name in value:
            yield {other: item for other, item in value.items() if other != name}
            yield from (value | {name: junk} for junk in _spoiled(value[name], depth - 1))
    elif depth and isinstance(value, list | tuple) and value:
        yield from (value[1:], [*value, value[0]])
        yield from ([junk, *value[1:]] for junk in _spoiled(value[0], depth - 1))
        yield from ([*value[:-1], junk] for junk in _spoiled(value[-1], depth - 1))


def lazy_answers(key: Key) -> Iterator[str]:
    """Show that neither a constant nor an argument handed back earns a point."""
    for task in key.tasks:
        typical = [case for case in key.cases[task.name] if not case.situation]
        with authors_code(key.exercise):
            for constant in (*_CONSTANTS, *(case.right for case in typical)):
                answer = _as_received(constant)
                if not any(flaw(task, case, answer) for case in typical):
                    yield f"{task.name} gives points for always returning {brief(answer)}."
                    break
            for name in task.script.names():
                if not any(flaw(task, c, _as_received(c.inputs()[name])) for c in typical):
                    yield f"{task.name} gives points for returning {name} as it is."


def mistakes(key: Key) -> Iterator[str]:
    """Show that each named mistake is caught, and is recognised as itself."""
    for task in key.tasks:
        for mistake in task.mistakes:
            answers = [case.mistakes[mistake.name] for case in key.cases[task.name]]
            result = _verdict_on(key, task, answers)
            if set(answers) == {CRASH}:
                yield f"The model of the mistake {mistake.name} raises on every case."
            elif result.status == "pass":
                yield f"{task.name} passes with the mistake {mistake.name}."
            elif result.mistake != mistake.name:
                yield f"The mistake {mistake.name} is reported as {result.mistake}."


def _verdict_on(key: Key, task: Task, answers: Iterable[bytes]) -> TaskResult:
    replies = [
        Reply(raised=Raised("error", "It raised."))
        if answer == CRASH
        else Reply(wire.encode(example(wire.decode(answer))))
        for answer in answers
    ]
    return verdict(key, task, Run(len(replies), True, replies), None, pictures=False)


def _as_received(value: Any) -> Any:
    return wire.decode(wire.encode(example(value)), trusted=False)
