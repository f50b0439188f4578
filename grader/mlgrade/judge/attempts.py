"""One case beside what the student's code made of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mlgrade import wire
from mlgrade.cases import Case
from mlgrade.compare import Flaw, Wrong
from mlgrade.tasks import Function, Task, call_by_name, mend
from mlgrade.values import Opaque, Table
from mlgrade.worker.replies import Raised, Reply

# An answer is not decoded if it is this many times the size of the oracle's, and more bytes still.
MAX_GROWTH, ALWAYS_READ = 20, 400_000


@dataclass(frozen=True)
class Attempt:
    case: Case
    reply: Reply
    answer: Any = None  # decoded; None also if the call raised
    flaw: Flaw | Wrong | None = None  # what is wrong with the answer

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """What the student's code was given."""
        return wire.decode(self.case.given)

    @property
    def is_right(self) -> bool:
        return not (self.flaw or self.reply.raised)

    @property
    def passed(self) -> bool:
        return self.is_right and not self.reply.lapse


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
    return Attempt(case, reply, answer, flaw(task, case, answer))


def flaw(task: Task, case: Case, answer: Any) -> Flaw | Wrong | None:
    """Return what is wrong with a decoded answer, or None if it is right."""
    if task.referee:
        return consult(task.referee, case, case.oracle, answer)
    return task.comparison.flaw(case.right, answer)


def consult(judge: Function, case: Case, right: bytes, answer: Any) -> Wrong | None:
    """Ask an author's judge about an answer."""
    shown = answer.frame() if isinstance(answer, Table) else answer
    named = case.inputs() | {"right": wire.decode(right, frames=True), "answer": shown}
    try:
        returned = call_by_name(judge, named)
    except Wrong as wrong:
        return wrong
    if returned is not None:
        raise mend(judge, 'A judge returns nothing. To reject an answer, raise Wrong("why").')
    return None
