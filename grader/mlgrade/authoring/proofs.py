"""The proofs about an exercise's checks. Each yields what it finds wrong."""

import ast
import math
import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mlgrade.cases.case import crashes, mismatch
from mlgrade.cases.draw import follows_its_seed
from mlgrade.cases.keys import Key, pack_is_current, read_pack
from mlgrade.cases.packs import POOL
from mlgrade.cases.plan import own_edges, typical
from mlgrade.course.loading import authors_code, load_tasks
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import Task, author_error
from mlgrade.grading.judge import grade
from mlgrade.grading.result import TaskResult
from mlgrade.grading.verdict import verdict
from mlgrade.sandbox.host.pool import Workers
from mlgrade.sandbox.protocol import Raised, Reply, TaskRun
from mlgrade.settings import place
from mlgrade.source.submission import Submission
from mlgrade.values import wire
from mlgrade.values.kinds import Frame, Opaque, example
from mlgrade.values.text import brief

_CONSTANTS: list[Any] = [None, 0, 1, 0.5, "", [], {}]
_JUNK: list[Any] = [*_CONSTANTS, -1, 10**9, math.nan, "a", [[]], [[0], [0, 1]], {0}]
_JUNK += [Opaque("object"), np.zeros(2), np.zeros((2, 2)), Frame(["a"], [0], [np.zeros(1)])]


def solution_of(key: Key) -> Submission:
    """Return the reference solution as a submission, with the files beside it."""
    files = key.exercise.solution.parent.glob("*.py")
    return Submission({f"exercises/{path.name}": path.read_bytes() for path in files})


def imports(exercise: Exercise) -> Iterator[str]:
    for package in (name.partition(".")[0] for name in exercise.allow):
        if not find_spec(package):
            yield (
                f"{place(exercise.manifest, package)}: {package} is allowed, but cannot be "
                "imported. Fix the name, or install it."
            )


def no_task_is_lost(exercise: Exercise) -> Iterator[str]:
    """Show that no later function has taken a task's name, which would drop the task unseen."""
    loaded = [task.oracle.__name__ for task in load_tasks(exercise) if not task.private]
    for node in ast.parse(exercise.checks.read_bytes()).body:
        if not isinstance(node, ast.FunctionDef):
            continue
        if any(re.match(r"\w+\(.*\b(inputs|hints)=", ast.unparse(d)) for d in node.decorator_list):
            if node.name in loaded:
                loaded.remove(node.name)
            else:
                where = f"{exercise.checks}:{node.lineno}"
                yield f"{where}: the name {node.name} is used twice. Rename the other function."


def reference(key: Key, workers: Workers) -> Iterator[str]:
    for task in grade(key, solution_of(key), workers).tasks:
        if task.status != "pass":
            call = f"\n{task.failure.call[:600]}" if task.failure else ""
            yield f"The solution fails {task.name}: {task.message}{call}"


def pack(key: Key, workers: Workers) -> Iterator[str]:
    """Show that the pack is made from today's sources, and that the solution passes on it."""
    if not any(task.is_sealed and not task.private for task in key.tasks):
        return
    exercise = key.exercise
    is_taken = exercise.manifest.parent != exercise.folder  # then the pack is not its to seal
    if not is_taken and not pack_is_current(exercise):
        yield f"{exercise.pack} is missing or stale. Run `mlgrade seal --course {exercise.folder}`."
        return
    for seed in range(POOL):
        for finding in reference(read_pack(exercise, seed), workers):
            yield f"On the sealed answers (run `mlgrade seal` if a library changed): {finding}"


def generators(key: Key) -> Iterator[str]:
    """Show that the seed decides the inputs, so that a failure or a grade can be repeated."""
    with authors_code(key.exercise):
        recipes = [recipe for task in key.tasks for recipe in (*typical(task), *own_edges(task))]
        for source, size in {recipe.source: recipe.size for recipe in recipes[::-1]}.items():
            if not follows_its_seed(source, size):
                advice = "One seed gives different inputs. Draw every random number from rng."
                yield str(author_error(source.generator, advice))


def nothing_to_paste(key: Key, workers: Workers) -> Iterator[str]:
    """Hand in the checks themselves: no oracle may pass as a student's answer."""
    exercise = key.exercise
    sources = {
        f"exercises/{path.name}": re.sub(rb"from mlgrade\b", b"from _stand_ins", path.read_bytes())
        for path in (exercise.checks, *exercise.checks.parent.glob("_[!_]*.py"))
    }
    sources["exercises/_stand_ins.py"] = Path(__file__).with_name("stand_ins.py").read_bytes()
    for task in grade(key, Submission(sources), workers).tasks:
        if task.score and not task.private:
            yield (
                f"The oracle of {task.name} is itself a legal answer, and students receive it. "
                "Mark it @sealed."
            )


def judges(key: Key) -> Iterator[str]:
    """Show that a judge accepts its oracle, and has a verdict on whatever a student returns."""
    with authors_code(key.exercise):
        for task in (task for task in key.tasks if task.custom_comparison):
            cases = key.cases[task.name]
            for case in cases:
                if wrong := mismatch(task, case, _as_received(case.right)):
                    yield f"The judge of {task.name} rejects its own oracle's answer: {wrong}"
                    break
            for case in (cases[0], cases[len(cases) // 3]):
                for junk in _spoiled(example(case.right), depth=3):
                    mismatch(task, case, _as_received(junk))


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
        ordinary = [case for case in key.cases[task.name] if not case.situation]
        with authors_code(key.exercise):
            for constant in (*_CONSTANTS, *(case.right for case in ordinary)):
                answer = _as_received(constant)
                if not any(mismatch(task, case, answer) for case in ordinary):
                    yield f"{task.name} gives points for always returning {brief(answer)}."
                    break
            for name in task.script.names():
                if not any(mismatch(task, c, _as_received(c.inputs()[name])) for c in ordinary):
                    yield f"{task.name} gives points for returning {name} as it is."


def mistakes(key: Key) -> Iterator[str]:
    """Show that each named mistake is caught, and is recognised as itself."""
    for task in key.tasks:
        for mistake in task.mistakes:
            answers = [
                case.prediction(mistake.name) or case.oracle for case in key.cases[task.name]
            ]
            result = _verdict_on(key, task, answers)
            if all(map(crashes, answers)):
                advice = "It raises on every case. Call it yourself to see why."
            elif set(answers) == {wire.encode(None)}:
                advice = "It returned None. Return what the wrong code would."
            elif result.status == "pass":
                advice = f"{task.name} passes with the mistake. Add inputs on which it is wrong."
            elif result.mistake != mistake.name:
                advice = f"It is reported as {result.mistake}. Add inputs that tell it apart."
            else:
                continue
            yield str(author_error(mistake.model or task.oracle, advice))


def _verdict_on(key: Key, task: Task, answers: Iterable[bytes]) -> TaskResult:
    replies = [
        Reply(raised=Raised("error", f"{crashes(answer)[0]}: raised by the model."))
        if crashes(answer)
        else Reply(wire.encode(example(wire.decode(answer))))
        for answer in answers
    ]
    return verdict(key, task, TaskRun(len(replies), True, replies), None, pictures=False)


def _as_received(value: Any) -> Any:
    return wire.decode(wire.encode(example(value)), trusted=False)
