"""One case of a task, and whether an answer to it is right."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mlgrade.course.tasks import Function, Inputs, Task, author_error, call_by_name
from mlgrade.values import wire
from mlgrade.values.compare import Mismatch, Wrong
from mlgrade.values.kinds import Frame

# Where a mistake raises, the exceptions' names follow this byte, which begins no value.
CRASH = b"\xc1"
SAME = b""  # where a mistake does no harm
SWAP = "swap "  # begins the name of a mistake that exchanges two arguments


@dataclass(frozen=True)
class Case:
    """It is encoded, so that it is decoded only where it is needed."""

    given: bytes  # the inputs that the student's code receives
    hidden: bytes  # the rest of what the generator made
    oracle: bytes = b""
    mistakes: dict[str, bytes] = field(default_factory=dict)
    situation: str = ""  # completes "when ..."; empty for a typical case
    kind: str = ""  # a name for situations that are alike, such as "integers"
    fixed: bool = False  # it is the same on every seed
    queries: Sequence[str] = ()  # the arrays whose rows the oracle answers one by one

    @cached_property
    def right(self) -> Any:
        return wire.decode(self.oracle)

    def inputs(self, *, frames: bool = True) -> Inputs:
        """Return a fresh copy of all its inputs."""
        return wire.decode(self.given, frames=frames) | wire.decode(self.hidden, frames=frames)

    def prediction(self, mistake: str) -> bytes | None:
        """Return what a mistake answers here, if that was worked out."""
        predicted = self.mistakes.get(mistake)
        return self.oracle if predicted == SAME else predicted

    def fields(self) -> list[Any]:
        return [getattr(self, name) for name in self.__dataclass_fields__]


def crashes(predicted: bytes) -> list[str]:
    """Return the built-in exceptions that a mistake's answer stands for, if it is a crash."""
    return predicted[1:].decode().split() if predicted.startswith(CRASH) else []


def mismatch(task: Task, case: Case, answer: Any) -> Mismatch | Wrong | None:
    """Return what is wrong with a decoded answer, or None if it is right."""
    if task.custom_comparison:
        return consult(task.custom_comparison, case, case.oracle, answer)
    return task.comparison.mismatch(case.right, answer)


def consult(judge: Function, case: Case, right: bytes, answer: Any) -> Wrong | None:
    """Ask an author's judge about an answer."""
    shown = answer.frame() if isinstance(answer, Frame) else answer
    named = case.inputs() | {"right": wire.decode(right, frames=True), "answer": shown}
    try:
        returned = call_by_name(judge, named)
    except Wrong as wrong:
        return wrong
    if returned is not None:
        advice = 'A judge returns nothing. To reject an answer, raise Wrong("why").'
        raise author_error(judge, advice)
    return None
