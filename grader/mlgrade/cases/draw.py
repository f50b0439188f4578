"""Draws a task's cases from a seed, with the answers of its oracle and of its mistakes."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import numpy as np

from mlgrade.course.loading import authors_code, unseal
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import (
    Function,
    Generator,
    Inputs,
    Redraw,
    Task,
    accepts,
    author_error,
    call_by_name,
    is_sealed,
)
from mlgrade.errors import suggestion
from mlgrade.values import wire

DRAWS = 5000  # per case, before its assumptions count as impossible
CRASH = b""  # in place of an answer, where a mistake raises
SWAP = "swap "  # begins the name of a mistake that exchanges two arguments


@dataclass(frozen=True)
class Case:
    """One case, encoded, so that it is decoded only where it is needed."""

    given: bytes  # the inputs that the student's code receives
    hidden: bytes  # the rest of what the generator made
    oracle: bytes
    mistakes: dict[str, bytes]
    situation: str  # empty for a typical case

    @cached_property
    def right(self) -> Any:
        return wire.decode(self.oracle)

    def inputs(self, *, frames: bool = True) -> Inputs:
        """Return a fresh copy of all its inputs."""
        return wire.decode(self.given, frames=frames) | wire.decode(self.hidden, frames=frames)

    def fields(self) -> tuple[Any, ...]:
        return self.given, self.hidden, self.oracle, self.mistakes, self.situation


def draw_cases(exercise: Exercise, task: Task, seed: int, *, mistakes: bool = True) -> list[Case]:
    """Return the typical cases and then the edge cases, each from tiny to large."""
    oracle = _answerer(exercise, task, task.oracle)
    models = {m.name: _answerer(exercise, task, m.model) for m in task.mistakes if mistakes}
    cases: dict[bytes, Case] = {}
    drawn: Counter[str] = Counter()
    with authors_code(exercise):
        for generator, size, situation in task.plan:
            # Hashed per case, so that an example which a student is shown gives no seed away.
            # Tasks that share a generator share its cases, unless one of them is private.
            kind = f"{task.private} {getattr(generator, '__name__', '')} {situation} {size}"
            drawn[kind] += 1
            label = f"{seed} {exercise.name} {kind} {drawn[kind]}".encode()
            rng = np.random.default_rng(int.from_bytes(hashlib.sha256(label).digest()))
            case = _draw(task, oracle, generator, rng, size, situation)
            if cases.setdefault(case.given, case) is case:
                case.mistakes.update({name: _model(model, case) for name, model in models.items()})
        if mistakes:
            _add_swaps(task, oracle, list(cases.values()))
    return list(cases.values())


def follows_its_seed(task: Task, generator: Generator, size: int) -> bool:
    """Tell whether a generator makes the same inputs twice from the same seed."""
    first, second = (
        _draw(task, lambda _: 0, generator, np.random.default_rng(0), size, "") for _ in range(2)
    )
    return first == second


def _add_swaps(task: Task, oracle: Callable[[Inputs], Any], cases: list[Case]) -> None:
    """Add the mistake of exchanging two neighbouring arguments, where they are arrays alike."""
    for first, second in pairwise(task.script.parameters):
        answers: list[bytes] = []
        for number, case in enumerate(cases):
            inputs = case.inputs()
            a, b = inputs[first], inputs[second]
            if not isinstance(a, np.ndarray) or a.shape != getattr(b, "shape", None):
                break
            if number == 6 and answers == [case.oracle for case in cases[:6]]:  # symmetric
                break
            try:
                answers.append(wire.encode(oracle(inputs | {first: b, second: a})))
            except Exception:  # the oracle was not written for such inputs
                break
        else:
            for case, answer in zip(cases, answers, strict=True):
                case.mistakes[f"{SWAP}{first} {second}"] = answer


def _draw(
    task: Task,
    oracle: Callable[[Inputs], Any],
    generator: Generator,
    rng: np.random.Generator,
    size: int,
    situation: str,
) -> Case:
    for _ in range(DRAWS):
        try:
            given, hidden = _split(task, generator, generator(rng, size))
            answer = oracle(Case(given, hidden, b"", {}, situation).inputs())
        except Redraw:
            continue
        if answer is None:
            raise author_error(task.oracle, "It returned None. Return the right answer.")
        return Case(given, hidden, _plain(task.oracle, answer), {}, situation)
    raise author_error(
        generator, f"No draw of size {size} met the assumptions of {task.name}. Relax them."
    )


def _split(task: Task, generator: Generator, inputs: Any) -> tuple[bytes, bytes]:
    names = task.script.names()
    if not isinstance(inputs, dict):
        raise author_error(generator, f"Return a dict with the keys {', '.join(names)}.")
    for name in set(names) - inputs.keys():
        raise author_error(
            generator, f"Return {name}, which {task.name} takes.{suggestion(name, inputs)}"
        )
    hidden = {name: value for name, value in inputs.items() if name not in names}
    return _plain(generator, {name: inputs[name] for name in names}), _plain(generator, hidden)


def _plain(origin: Function, value: Any) -> bytes:
    try:
        return wire.encode(value, strict=True)
    except wire.Unsendable as error:
        advice = "Return numbers, strings, arrays, DataFrames, or lists and dicts of them."
        raise author_error(origin, f"Its result cannot be used: {error}. {advice}") from None


def _model(model: Callable[[Inputs], Any], case: Case) -> bytes:
    try:
        answer = model(case.inputs() | {"right": wire.decode(case.oracle, frames=True)})
    except (ArithmeticError, LookupError, ValueError):
        return CRASH
    except Redraw:  # it asked an oracle about inputs that are too close to call
        return case.oracle
    return wire.encode(answer)


def _answerer(exercise: Exercise, task: Task, function: Function) -> Callable[[Inputs], Any]:
    if is_sealed(function):
        body, is_solution = unseal(exercise, function)
        if not is_solution:
            return partial(call_by_name, body)
        if not accepts(body, len(task.script.parameters)):
            raise author_error(
                function, f"Give it the parameters that it has in {exercise.solution}."
            )
        return partial(task.script.perform, body)
    return partial(call_by_name, function)
