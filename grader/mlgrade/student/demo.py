"""Runs an exercise's demo. The demo draws here, and each call to a student's function goes to a
worker, as in a check."""

import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from inspect import Parameter, Signature
from typing import Any

import numpy as np

from mlgrade.cases.keys import Key
from mlgrade.course.loading import load_module
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import Task
from mlgrade.demos.page import Page, Picture, style
from mlgrade.errors import Fault, Problem, suggestion
from mlgrade.grading.judge import grade, program_for
from mlgrade.grading.result import TaskResult
from mlgrade.sandbox.host.pool import Call, Workers
from mlgrade.source.submission import Submission
from mlgrade.student.checking import KeyCache, warm
from mlgrade.values import wire
from mlgrade.values.kinds import Frame, example
from mlgrade.values.printable import printable


class Stopped(Problem):
    """The student's code stopped the demo."""

    exit_status = 1


@dataclass(frozen=True)
class Demo:
    """What the templates show."""

    exercise: Exercise
    parts: list[str | list[Picture]]
    failing: list[str]  # the tasks that it used, though they do not pass


def run_demo(exercise: Exercise, submission: Submission, workers: Workers, seed: int) -> Demo:
    """Check the exercise first: that settles how its file is read, and what cannot be trusted."""
    if not exercise.demo.exists():
        raise Problem(f"{exercise.id} has no demo.")
    warm(exercise, submission, workers)
    key = KeyCache().key(exercise, seed)
    verdicts = grade(key, submission, workers).tasks
    if not any(verdict.failure or verdict.status != "error" for verdict in verdicts):
        raise Stopped(verdicts[0].message)  # the file is missing, or cannot be read
    with _running(key, submission, workers, verdicts) as (page, caller):
        return Demo(exercise, page.drawn(), caller.failing)


def try_demo(key: Key, solution: Submission, workers: Workers) -> Iterator[str]:
    """Yield what keeps a demo from running on the solution. No picture is turned into pixels."""
    if key.exercise.demo.exists():
        try:
            with _running(key, solution, workers, []) as (page, caller):
                if not page.parts:
                    yield f"{key.exercise.demo} shows nothing. Use page.plot() or page.say()."
            for task, name, form in sorted(caller.given):
                if not any(_form(case.inputs()[name]) == form for case in key.cases[task]):
                    yield (
                        f"{key.exercise.demo} gives {task} {form} as {name}. The checks never "
                        "do, so a right answer may fail on it."
                    )
        except Problem as problem:
            yield f"{key.exercise.demo.name} does not run on the solution. {problem}"


@contextmanager
def _running(
    key: Key, submission: Submission, workers: Workers, verdicts: Sequence[TaskResult]
) -> Iterator[tuple[Page, "_Caller"]]:
    """Yield the filled page, in its style, and the record of the calls."""
    exercise, page = key.exercise, Page()
    caller = _Caller(key, {verdict.name: verdict for verdict in verdicts})
    try:
        with style(), warnings.catch_warnings(action="ignore"):
            demo = getattr(load_module(exercise, exercise.demo), "demo", None)
            if not demo:
                raise Fault(f"{exercise.demo}:1: there is no demo here. Write demo(your, page).")
            with workers.calls(exercise, program_for(key, submission, verdicts)) as call:
                demo(_Yours(caller, call), page)
            yield page, caller
    except Problem:
        raise
    except Exception as error:
        if caller.failing:
            raise Stopped(
                f"The demo cannot draw what it got from your {' and '.join(caller.failing)}. "
                f"Check {exercise.id} to see what is wrong there."
            ) from None
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(exercise.demo)]
        raise Fault(
            f"{exercise.demo}:{lines[-1] if lines else 1}: {type(error).__name__}: "
            f"{printable(str(error))}\nThis is a fault in the demo, not in the answer."
        ) from error


@dataclass
class _Caller:
    key: Key
    verdicts: dict[str, TaskResult]
    failing: list[str] = field(default_factory=list)
    given: set[tuple[str, str, str]] = field(default_factory=set)  # a task, an argument, its form

    def __call__(self, call: Call, task: Task, /, *arguments: Any, **named: Any) -> Any:
        names = task.script.names()
        signature = Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])
        bound = signature.bind(*arguments, **named).arguments
        inputs = wire.encode(bound, strict=True)
        self.given.update((task.name, name, _form(value)) for name, value in bound.items())
        verdict = self.verdicts.get(task.name)
        if verdict and verdict.status == "timeout":  # which spares a second wait
            trace = verdict.failure.traceback if verdict.failure else ""
            raise _stopped(task, verdict.message, trace)
        if verdict and verdict.status != "pass" and task.name not in self.failing:
            self.failing.append(task.name)
        reply = call(task.script._replace(repeat=0), inputs)
        if reply.raised and reply.raised.kind == "todo":
            raise Stopped(printable(f"The demo needs your {task.name}. {reply.raised.message}"))
        if reply.raised:
            raise _stopped(task, reply.raised.message, reply.raised.trace)
        try:
            answer = wire.decode(reply.answer, frames=True, trusted=False)
        except wire.Unsendable as error:
            raise _stopped(task, f"Its answer cannot be read: {error}.") from None
        is_table = isinstance(example(self.key.cases[task.name][0].right), Frame)
        return answer if is_table else _as_arrays(answer)


class _Yours:
    """The `your` of a demo."""

    def __init__(self, caller: _Caller, call: Call) -> None:
        vars(self).update({task.name: partial(caller, call, task) for task in caller.key.tasks})

    def __getattr__(self, name: str) -> Callable[..., Any]:
        raise AttributeError(f"there is no task {name}.{suggestion(name, vars(self))}")


def _stopped(task: Task, message: str, trace: str = "") -> Stopped:
    return Stopped(printable(f"The demo stopped in your {task.name}. {message}\n{trace}".strip()))


def _form(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"a {value.ndim}-dimensional array"
    return "a single value" if np.isscalar(value) else f"a {type(value).__name__}"


def _as_arrays(answer: Any) -> Any:
    """A list, a tuple or a table can be right for an array. A demo gets the array."""
    if hasattr(answer, "to_numpy"):
        return answer.to_numpy()
    if isinstance(answer, np.ndarray) and answer.dtype == object:
        answer = answer.tolist()
    if not isinstance(answer, list | tuple):
        return answer
    items = [_as_arrays(item) for item in answer]
    if not all(isinstance(item, np.ndarray | str | int | float) for item in items):
        return items
    kinds = {(array.shape, array.dtype.kind == "U") for array in map(np.asarray, items)}
    return np.array(items) if len(kinds) <= 1 else items
