"""Names the cause of a failure, but only one that accounts for the answers on all cases."""

from dataclasses import replace

from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis import arithmetic, form, named, situations
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, broke_down

# From the most particular to the most general: the first cause found is the one reported.
_OF_VALUES = (
    named.mistakes,
    form.nothing_returned,
    named.swapped_arguments,
    named.other_task,
    form.misarranged,
    arithmetic.miscalculated,
    form.wrong_axis,
)
_OF_SITUATIONS = (situations.numerical, situations.situational)


def diagnose(evidence: Evidence) -> Cause | None:
    """Return the cause of the first failure, which is the one that the student is shown."""
    first = next(attempt for attempt in evidence.attempts if not attempt.passed)
    if first.is_right:
        return violation(first)
    causes = (cause for theory in (*_OF_VALUES, *_OF_SITUATIONS) for cause in theory(evidence))
    return next(causes, None) or _beside_a_breakdown(evidence)


def _beside_a_breakdown(evidence: Evidence) -> Cause | None:
    """A first try is often wrong throughout, and gives no answer at all on some edge cases."""
    broken = [attempt for attempt in evidence.wrong if broke_down(attempt)]
    if not broken or not broken[0].case.situation or evidence.wrong[0].case.situation:
        return None
    rest = replace(evidence, attempts=[a for a in evidence.attempts if not broke_down(a)])
    for cause in (cause for theory in _OF_VALUES for cause in theory(rest)):
        outcome = "raises an exception" if broken[0].reply.raised else "gives nan or inf"
        besides = f"Besides, your code {outcome} when {broken[0].case.situation}."
        return cause._replace(message=f"{cause.message} {besides}")
    return None


def violation(attempt: Attempt) -> Cause:
    """Explain the rule that a call broke."""
    rule, _, name = attempt.reply.violation.partition(" ")
    name = name if name in attempt.inputs else ""
    if rule == "ignored":
        return Cause(
            "ignores_generator",
            f"Two calls with an equally seeded {name} gave different answers. Draw from {name} "
            "alone, so that a result can be repeated.",
            "Randomness from outside the given generator",
        )
    return Cause(
        "changes_arguments",
        f"Your code changes its argument {name}, so the caller's data is no longer what it was. "
        "Assigning to an entry, operators such as -= and methods such as sort() all work in "
        f"place, and `new = {name}` is only a second name. Work on a copy.",
        "An argument is changed",
    )
