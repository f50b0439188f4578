"""Names the cause of a failure, but only one that accounts for the answers on all cases."""

from mlgrade.judge.attempts import Attempt
from mlgrade.judge.causes import arithmetic, form, named, situations
from mlgrade.judge.causes.evidence import Cause, Evidence

# From the most particular to the most general: the first cause found is the one reported.
_THEORIES = (
    named.mistakes,
    form.nothing_returned,
    named.swapped_arguments,
    named.other_task,
    form.misarranged,
    arithmetic.miscalculated,
    form.wrong_axis,
    situations.numerical,
    situations.situational,
)


def diagnose(evidence: Evidence) -> Cause | None:
    if not evidence.wrong:
        return lapse(next(attempt for attempt in evidence.attempts if not attempt.passed))
    return next((cause for theory in _THEORIES for cause in theory(evidence)), None)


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
