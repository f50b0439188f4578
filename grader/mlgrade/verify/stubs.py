"""The proofs about a stub: it scores nothing, fits its solution and tells the truth."""

import ast
import doctest
from collections.abc import Iterator
from typing import Any

from mlgrade import wire
from mlgrade.compare import matches
from mlgrade.judge import grade
from mlgrade.keys import Key
from mlgrade.loading import authors_code, load_module
from mlgrade.show import brief
from mlgrade.submission import Submission
from mlgrade.worker.pool import Workers

EXAMPLE_TOLERANCE = 6e-5  # examples are rounded to four decimals


def prove(key: Key, workers: Workers) -> Iterator[str]:
    exercise = key.exercise
    for task in grade(key, Submission({exercise.file: exercise.stub.read_bytes()}), workers).tasks:
        if task.status != "todo":
            yield f"In the stub, {task.name} should raise NotImplementedError. {task.message}"
            return
    stub, solution = (vars(load_module(exercise, p)) for p in (exercise.stub, exercise.solution))
    promised, kept = (_signatures(p.read_bytes()) for p in (exercise.stub, exercise.solution))
    for name in promised:
        if promised[name] != kept.get(name, promised[name]):
            yield f"The stub has {promised[name]}, but the solution has {kept[name]}."
    solved = {task.script.name: solution.get(task.script.name) for task in key.tasks}
    for name in solved:
        examples = doctest.DocTestParser().get_examples(stub[name].__doc__ or "")
        if not any(example.want for example in examples):
            yield f"In the stub, {name} needs a worked example, written with >>>."
        with authors_code(exercise):
            yield from _untrue(examples, stub | solved)


def _signatures(source: bytes) -> dict[str, str]:
    signatures = {}
    for top in ast.parse(source).body:
        owner, members = (
            (f"{top.name}.", top.body) if isinstance(top, ast.ClassDef) else ("", [top])
        )
        for node in members:
            if isinstance(node, ast.FunctionDef):
                returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
                name = owner + node.name
                signatures[name] = f"{name}({ast.unparse(node.args)}){returns}"
    return signatures


def _untrue(examples: list[doctest.Example], namespace: dict[str, Any]) -> Iterator[str]:
    """Compare by value, so that an example can show a plain list for an array."""
    for example in examples:
        try:
            if not example.want:
                exec(example.source, namespace)
                continue
            found, promised = eval(example.source, namespace), eval(example.want, namespace)
        except Exception as error:
            yield f"The example {example.source.strip()} raises {error!r}."
            return
        if not matches(promised, found, atol=EXAMPLE_TOLERANCE):
            shown = brief(wire.decode(wire.encode(found)))
            yield f"The example {example.source.strip()} gives {shown}, not {example.want.strip()}."
