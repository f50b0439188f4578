"""The proofs about a stub: it scores nothing, fits its solution and tells the truth."""

import ast
import doctest
import inspect
from collections.abc import Iterator
from typing import Any

from mlgrade.cases.keys import Key
from mlgrade.course.loading import authors_code, load_module, load_tasks
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import Task, accepts, author_error, parameters
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from mlgrade.values import wire
from mlgrade.values.compare import matches
from mlgrade.values.text import brief

EXAMPLE_TOLERANCE = 6e-5  # examples are rounded to four decimals


def fits_its_tasks(exercise: Exercise) -> Iterator[str]:
    """Show that the stub and the checks speak of the same functions. No case is drawn."""
    tasks = load_tasks(exercise)
    stub = vars(load_module(exercise, exercise.stub))
    for task in tasks:
        if advice := _misfit(task, stub.get(task.script.name)):
            yield str(author_error(task.oracle, f"{advice} The stub is {exercise.stub}."))
    checked = {task.script.name for task in tasks}
    for node in ast.parse(exercise.stub.read_bytes()).body:
        unwritten = "raise NotImplementedError" in ast.unparse(node)
        if (
            isinstance(node, ast.FunctionDef | ast.ClassDef)
            and unwritten
            and node.name not in checked
        ):
            yield (
                f"{exercise.stub}:{node.lineno}: {node.name} has no task. Put @task above an "
                "oracle of that name."
            )


def _misfit(task: Task, subject: Any) -> str | None:
    given = tuple(task.script.parameters)
    if not callable(subject):
        return "Give it the name of a function or class in the stub."
    if inspect.isclass(subject) and not task.script.steps:
        return 'Say what to do with the class: calls=["fit(X, y)", "predict(X_new)"].'
    if not accepts(subject, len(given)) or given != parameters(subject)[: len(given)]:
        wanted = ", ".join(parameters(subject))
        return f"Give it the stub's parameters ({wanted}), and put any others after a *."
    return None


def prove(key: Key, workers: Workers) -> Iterator[str]:
    exercise = key.exercise
    for task in grade(key, Submission({exercise.file: exercise.stub.read_bytes()}), workers).tasks:
        if task.status != "todo":
            where = f"{exercise.stub}:{task.line or 1}"
            yield f"{where}: {task.name} should raise NotImplementedError. {task.message}"
            return
    stub, solution = (vars(load_module(exercise, p)) for p in (exercise.stub, exercise.solution))
    promised, kept = (_signatures(p.read_bytes()) for p in (exercise.stub, exercise.solution))
    for name, (line, signature) in promised.items():
        if name in kept and signature != kept[name][1]:
            yield (
                f"{exercise.stub}:{line}: the stub has {signature}, but the solution has "
                f"{kept[name][1]}. Make them the same."
            )
    solved = {task.script.name: solution.get(task.script.name) for task in key.tasks}
    source = exercise.stub.read_text("utf-8-sig")
    for name in solved:
        examples = doctest.DocTestParser().get_examples(stub[name].__doc__ or "")
        if not any(example.want for example in examples):
            yield f"{exercise.stub}: {name} needs a worked example, written with >>>."
        with authors_code(exercise):
            for example, finding in _untrue(examples, stub | solved):
                before = source.partition(f">>> {example.source.splitlines()[0]}")[0]
                line = before.count("\n") + 1
                yield f"{exercise.stub}:{line}: the example {finding}"


def _signatures(source: bytes) -> dict[str, tuple[int, str]]:
    """Return each function's line and signature."""
    signatures = {}
    for top in ast.parse(source).body:
        owner, members = (
            (f"{top.name}.", top.body) if isinstance(top, ast.ClassDef) else ("", [top])
        )
        for node in members:
            if isinstance(node, ast.FunctionDef):
                returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
                name = owner + node.name
                signatures[name] = node.lineno, f"{name}({ast.unparse(node.args)}){returns}"
    return signatures


def _untrue(
    examples: list[doctest.Example], namespace: dict[str, Any]
) -> Iterator[tuple[doctest.Example, str]]:
    """Compare by value, so that an example can show a plain list for an array."""
    for example in examples:
        try:
            if not example.want:
                exec(example.source, namespace)
                continue
            found = eval(example.source, namespace)
        except Exception as error:
            yield example, f"raises {error!r}."
            return
        shown = brief(wire.decode(wire.encode(found)))
        try:
            promised = eval(example.want, namespace)
        except Exception:
            yield example, f"needs its result in plain numbers and lists: {shown}."
            continue
        if not matches(promised, found, atol=EXAMPLE_TOLERANCE):
            yield example, f"gives {shown}, not {example.want.strip()}."
