"""A failed task's attempts, and the two ways to test a theory against all of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from mlgrade.cases.case import mismatch
from mlgrade.cases.keys import Key
from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import Attempt
from mlgrade.values.compare import as_numbers, has_gap

# A theory raises one of these on an answer that it does not apply to.
_INAPPLICABLE = (ArithmeticError, LookupError, TypeError, ValueError)


class Cause(NamedTuple):
    """Its words quote no call, so they may be shown for a private check."""

    name: str
    message: str
    heading: str = ""  # if the first sentence will not do
    needs_example: bool = False  # it says when the code fails, but not how

    @property
    def title(self) -> str:
        return self.heading or re.split(r"[.:](?: |$)", self.message)[0]


@dataclass(frozen=True)
class Evidence:
    key: Key
    task: Task
    attempts: Sequence[Attempt]  # one at every case

    @cached_property
    def wrong(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.is_right]

    @cached_property
    def right(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.is_right]

    def fixed_by(self, repair: Callable[[Attempt], Any]) -> bool:
        """Tell whether one repair of the answers makes them right on every case."""
        return self.always(lambda a: mismatch(self.task, a.case, plain(repair(a))) is None)

    def modelled_by(self, model: Callable[[Attempt], Any]) -> bool:
        """Tell whether a model gives the student's answer on every case, and is itself wrong.

        A judge can be stricter than the comparison, so a model may be near the answer and right.
        """
        compare = self.task.comparison
        is_near = self.always(lambda a: compare.mismatch(plain(model(a)), a.answer) is None)
        return is_near and not self.fixed_by(model)

    def always(self, holds: Callable[[Attempt], object]) -> bool:
        try:
            with np.errstate(all="ignore"):
                return all(holds(attempt) for attempt in (*self.wrong, *self.right))
        except _INAPPLICABLE:
            return False


def numeric(value: Any) -> Any:
    """Return the value as an array of floats; a theory that needs one ends here if it is not."""
    array = as_numbers(value)
    if array is None:
        raise TypeError("not numbers")
    return array.astype(float)


def plain(value: Any) -> Any:
    """Return a value in the form that decoded answers have."""
    if isinstance(value, np.ndarray | np.generic) and value.ndim == 0:
        return value.item()
    return tuple(map(plain, value)) if isinstance(value, tuple) else value


def broke_down(attempt: Attempt) -> bool:
    """Tell whether the call raised, or gave nan or inf, which is what NumPy does instead."""
    return bool(attempt.reply.raised) or has_gap(attempt.answer)
