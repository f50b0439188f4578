"""How many points a failing answer keeps: most of them for a small fault, and otherwise none."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis import named
from mlgrade.grading.diagnosis.evidence import Cause
from mlgrade.values.compare import Comparison, as_numbers
from mlgrade.values.kinds import example

NEAR = Comparison(1e-3, 1e-4)

Test = Callable[[Attempt], bool]


def award(task: Task, attempts: Sequence[Attempt], typical: int) -> tuple[int, Cause | None]:
    """Return the points, and the small fault on the typical cases, if there is one.

    An answer keeps most points if it fails only on edge cases, or by a minor mistake.
    """
    ordinary = attempts[:typical]
    if len(ordinary) == typical and not any(attempt.reply.violation for attempt in ordinary):
        for cause, test in _small_faults(task):
            if _holds(test, ordinary):
                return task.points - max(task.points // 4, 1), cause
    return 0, None


def _holds(test: Test, attempts: Sequence[Attempt]) -> bool:
    """The fixed cases decide. Those from the seed show that the answers are not memorised."""
    seeded = [attempt for attempt in attempts if not attempt.case.fixed]
    return (
        all(test(attempt) for attempt in attempts if attempt.case.fixed)
        and sum(not test(attempt) for attempt in seeded) <= len(seeded) // 3
    )


def _small_faults(task: Task) -> Iterator[tuple[Cause | None, Test]]:
    yield None, lambda attempt: attempt.is_right
    for mistake in task.mistakes:
        if mistake.minor:
            yield (
                named.cause_of(mistake),
                partial(named.predicts, task, mistake.name, mistake.matcher),
            )
    message = (
        "Your answers are close to the right ones, but not close enough. Look for a small number "
        "added as a guard, for rounding, or for a search that stops early."
    )
    yield Cause("nearly_right", message, "Close, but not exact"), _is_near
    for decimals in (2, 3):
        message = f"Your answers are rounded to {decimals} decimals. Round only to show a result."
        yield Cause("rounded", message), partial(_is_rounded, decimals)
    message = "Your values are right, but they have an axis of length 1 too many."
    yield Cause("extra_axis", message), partial(_has_extra_axis, task)


def _is_near(attempt: Attempt) -> bool:
    return attempt.is_right or not NEAR.mismatch(attempt.case.right, attempt.answer)


def _is_rounded(decimals: int, attempt: Attempt) -> bool:
    def on_grid(value: Any) -> bool:
        if (array := as_numbers(value)) is not None:
            return bool(np.allclose(array, array.astype(float).round(decimals), 1e-12, 0))
        return isinstance(value, list | tuple) and all(map(on_grid, value))

    half_a_step = Comparison(1e-6, 0.501 * 10.0**-decimals)
    return not half_a_step.mismatch(attempt.case.right, attempt.answer) and on_grid(attempt.answer)


def _has_extra_axis(task: Task, attempt: Attempt) -> bool:
    right, answer = as_numbers(example(attempt.case.right)), as_numbers(attempt.answer)
    if right is None or answer is None or right.squeeze().shape != answer.squeeze().shape:
        return False
    return answer.ndim > right.ndim and not task.comparison.mismatch(right.ravel(), answer.ravel())
