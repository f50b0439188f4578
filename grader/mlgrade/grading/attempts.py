"""One case beside what the student's code made of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mlgrade.cases.case import Case, mismatch
from mlgrade.course.tasks import Task
from mlgrade.sandbox.protocol import Raised, Reply
from mlgrade.values import wire
from mlgrade.values.compare import Mismatch, Wrong
from mlgrade.values.kinds import Opaque

# An answer is not decoded if it is this many times the size of the oracle's, and more bytes still.
MAX_GROWTH, ALWAYS_READ = 20, 400_000


@dataclass(frozen=True)
class Attempt:
    case: Case
    reply: Reply
    answer: Any = None  # decoded; None also if the call raised
    mismatch: Mismatch | Wrong | None = None  # what is wrong with the answer

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """What the student's code was given."""
        return wire.decode(self.case.given)

    @property
    def is_right(self) -> bool:
        return not (self.mismatch or self.reply.raised)

    @property
    def passed(self) -> bool:
        return self.is_right and not self.reply.violation


def attempt(task: Task, case: Case, reply: Reply) -> Attempt:
    if reply.raised:
        return Attempt(case, reply)
    if len(reply.answer) > MAX_GROWTH * len(case.oracle) + ALWAYS_READ:
        return Attempt(
            case, reply, Opaque("huge"), Wrong("Your answer is far larger than a right one.")
        )
    try:
        answer = wire.decode(reply.answer, trusted=False)
    except wire.Unsendable as error:
        return Attempt(case, Reply(raised=Raised("fatal", f"Your answer cannot be read: {error}.")))
    return Attempt(case, reply, answer, mismatch(task, case, answer))
