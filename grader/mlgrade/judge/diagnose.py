"""Names the cause of a failure, but only one that accounts for the answers on all cases."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mlgrade import wire
from mlgrade.cases import CRASH
from mlgrade.compare import as_numbers
from mlgrade.judge.attempts import Attempt, consult, flaw
from mlgrade.keys import Key
from mlgrade.tasks import Mistake, Task, prose
from mlgrade.values import example


class Cause(NamedTuple):
    name: str
    message: str


def diagnose(key: Key, task: Task, attempts: Sequence[Attempt]) -> Cause | None:
    """Return the cause of a task's failure, given an attempt at every case."""
    if all(attempt.is_right for attempt in attempts):
        return lapse(next(attempt for attempt in attempts if not attempt.passed))
    wrong_first = sorted(attempts, key=lambda attempt: attempt.is_right)
    for mistake in task.mistakes:
        if all(_accounts_for(task, mistake, attempt) for attempt in wrong_first):
            return Cause(mistake.name, prose(mistake.model))
    return None


def lapse(attempt: Attempt) -> Cause:
    """Explain the rule that a call broke."""
    rule, _, name = attempt.reply.lapse.partition(" ")
    if rule == "ignored":
        return Cause(
            "ignores_generator",
            f"Two calls with an equally seeded {name} gave different answers. Draw from {name} "
            "alone, so that a result can be repeated.",
        )
    return Cause(
        "changes_arguments",
        f"Your code changes its argument {name}, so the caller's data is no longer what it was. "
        "Operators such as -= and methods such as sort() work in place: use them on a copy.",
    )


def _accounts_for(task: Task, mistake: Mistake, attempt: Attempt) -> bool:
    case = attempt.case
    predicted = case.mistakes.get(mistake.name)
    if predicted is None:
        return False
    if predicted == CRASH:  # where Python raises, NumPy gives nan or inf
        values = as_numbers(attempt.answer)
        return bool(attempt.reply.raised) or (values is not None and not np.isfinite(values).all())
    if attempt.reply.raised:
        return False
    if mistake.recogniser:
        return consult(mistake.recogniser, case, predicted, attempt.answer) is None
    model = wire.decode(predicted)
    if task.comparison.flaw(model, attempt.answer) is None:
        return True
    # Where the mistake does no harm, any right answer agrees with it.
    return attempt.is_right and flaw(task, case, example(model)) is None
