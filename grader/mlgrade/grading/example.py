"""Picks the failing call that a student is shown, and puts it into words."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis import violation
from mlgrade.grading.diagnosis.evidence import Cause
from mlgrade.grading.diagnosis.exceptions import advice
from mlgrade.grading.result import Failure
from mlgrade.sandbox.protocol import MAX_PRINTED, Reply
from mlgrade.values.compare import Comparison, Mismatch, as_numbers
from mlgrade.values.kinds import OneOf
from mlgrade.values.printable import printable
from mlgrade.values.text import brief, source

AT_A_GLANCE = 60  # characters; in a longer answer, the message says where it differs


def message(task: Task, shown: Attempt, cause: Cause | None, failed: int, total: int) -> str:
    """Say what happened on the call, and why. An exception comes first, whatever its cause."""
    if raised := shown.reply.raised:
        why = cause.message if cause and raised.kind != "import" else ""
        parts = [outcome(task, shown), advice(raised), why]
    elif shown.is_right:
        parts = [violation(shown).message]
    else:
        broken_rule = violation(shown).message if shown.reply.violation else ""
        tally = "All {1} inputs fail." if failed == total else "It fails on {} of {} inputs."
        if not cause:
            parts = [outcome(task, shown), tally.format(failed, total), broken_rule]
        elif not cause.needs_example and len(brief(shown.answer)) <= AT_A_GLANCE:
            parts = [cause.message, broken_rule]
        else:
            parts = [cause.message, outcome(task, shown), broken_rule]
    return printable(" ".join(filter(None, parts)))


def outcome(task: Task, shown: Attempt) -> str:
    """Give the exception, or where the answer first differs from the right one most like it."""
    if raised := shown.reply.raised:
        return "It is not written yet for this input." if raised.kind == "todo" else raised.message
    if not isinstance(shown.mismatch, Mismatch):
        return str(shown.mismatch or "")
    right = _nearest(task.comparison, shown.case.right, shown.answer)
    return str(task.comparison.mismatch(right, shown.answer))


def failure(task: Task, shown: Attempt, case: int | None, pictures: bool) -> Failure:
    inputs = {name: source(value) for name, value in shown.inputs.items()}
    picture = ""
    if pictures and task.plot:
        from mlgrade.grading.picture import draw

        picture = draw(task.plot, shown)
    expected = brief(_nearest(task.comparison, shown.case.right, shown.answer))
    one_of_many = task.custom_comparison or expected != brief(shown.case.right)
    return output(
        shown.reply,
        call=task.script.source(inputs),
        expected=expected + (", for example" if one_of_many else ""),
        returned="" if shown.reply.raised else brief(shown.answer),
        situation=shown.case.situation,
        picture=picture,
        case=case,
    )


def output(reply: Reply, **example: Any) -> Failure:
    cut = "\n[the rest is cut]" if len(reply.printed) > MAX_PRINTED else ""
    return Failure(
        traceback=printable(reply.raised.trace) if reply.raised else "",
        printed=printable(reply.printed[:MAX_PRINTED]).rstrip("\n") + cut,
        **example,
    )


def fingerprint(attempts: Sequence[Attempt]) -> str:
    """Hash what went wrong on which case, whatever the container, the last digits or the line."""
    digest = hashlib.sha256()
    for number, attempt in enumerate(attempts):
        if raised := attempt.reply.raised:
            digest.update(ascii((number, raised.kind, raised.message.partition(":")[0])).encode())
        elif not attempt.passed:
            digest.update(ascii((number, attempt.reply.violation)).encode())
            digest.update(_content(attempt.answer))
    return digest.hexdigest()[:12]


def _content(answer: Any) -> bytes:
    if (array := as_numbers(answer)) is not None:
        with np.errstate(all="ignore"):
            rounded = array.astype(float).round(9).astype("<f4") + np.float32(0)  # not -0
        return repr(array.shape).encode() + np.nan_to_num(rounded, nan=-1e38).tobytes()
    if isinstance(answer, list | tuple | np.ndarray):
        return b"[%b]" % b",".join(map(_content, answer))
    if isinstance(answer, dict):
        return b"{%b}" % b",".join(sorted(map(_content, answer.items())))
    return brief(answer).encode()


def _nearest(compare: Comparison, right: Any, answer: Any) -> Any:
    """Where whole parts may be one thing or another, as in a tree, keep the answer's choice."""
    match right:
        case OneOf(items=[dict() | list() | tuple(), *_]):
            options = [_nearest(compare, option, answer) for option in right.items]
            misses = [compare.mismatch(option, answer) for option in options]
            depths = [len(miss.at) if miss else float("inf") for miss in misses]
            return options[depths.index(max(depths))]
        case dict():
            given = answer if isinstance(answer, dict) else {}
            return {key: _nearest(compare, part, given.get(key)) for key, part in right.items()}
        case list() | tuple():
            given = dict(enumerate(answer)) if isinstance(answer, list | tuple) else {}
            return type(right)(_nearest(compare, v, given.get(i)) for i, v in enumerate(right))
    return right
