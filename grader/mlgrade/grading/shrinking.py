"""Cuts a failing call down to the rows that it needs, so that it can be worked by hand.

The expected answer stays certain. A query row takes its own entry of the answer with it. Any other
row goes only if both the student's answer and the oracle's stay as they were.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from mlgrade import cache
from mlgrade.cases import rows
from mlgrade.cases.case import Case
from mlgrade.cases.keys import Key
from mlgrade.course.tasks import Redraw, Task, call_by_name, is_sealed, parameters
from mlgrade.grading.attempts import Attempt
from mlgrade.values import wire
from mlgrade.values.compare import Mismatch
from mlgrade.values.kinds import example

FEW_ROWS = 8  # cutting so few is not worth loading the oracle's libraries
PARTS = 8  # the rows are tried in halves, then in quarters, and so on up to this many parts
ROUNDS = 24  # of calls, for each group of arrays
SMALL_EDGE_CASE = 400  # bytes; it stays whole, so that it still shows its situation
CUT = " (cut down to the rows that matter)"

Run = Callable[[Sequence[Case]], list[Attempt]]  # calls the student's code


def can_shrink(task: Task, case: Case) -> bool:
    """A judge, and a plot of a generator's further inputs, rest on the rows in unseen ways."""
    hidden = wire.decode(case.hidden).keys()
    return not (task.custom_comparison or (task.plot and hidden & set(parameters(task.plot))))


def shrink(key: Key, task: Task, shown: Attempt, run: Run) -> Attempt:
    """Return an attempt that fails in the same way on fewer rows, or the one given."""
    queries = shown.case.queries
    if shown.case.situation and len(shown.case.given) < SMALL_EDGE_CASE:
        return shown

    def fewer_queries(shown: Attempt, kept: list[list[int]]) -> Iterator[Attempt]:
        right = shown.case.right
        cases = [
            replace(_cut(shown, queries, part), oracle=wire.encode(rows.entries(right, part)))
            for part in kept
        ]
        return (attempt for attempt in run(cases) if _symptom(attempt) == _symptom(shown))

    if queries:
        shown = _reduce(shown, queries[0], 1, fewer_queries)
    if is_sealed(task.oracle) or not set(parameters(task.oracle)) <= shown.inputs.keys():
        return shown
    typical = [case for case in key.cases[task.name] if not case.situation]
    for names, fewest in rows.groups(typical).items():

        def fewer_rows(
            shown: Attempt, kept: list[list[int]], names: Sequence[str] = names
        ) -> Iterator[Attempt]:
            for attempt in run([_cut(shown, names, part) for part in kept]):
                is_same = attempt.reply.answer == shown.reply.answer
                if is_same and _symptom(attempt) == _symptom(shown):
                    yield from [attempt] if _oracle_agrees(key, task, attempt.case) else []

        if names[0] not in queries and len(shown.inputs[names[0]]) > FEW_ROWS:
            shown = _reduce(shown, names[0], fewest, fewer_rows)
    return shown


def _reduce(
    shown: Attempt,
    name: str,
    fewest: int,
    failing: Callable[[Attempt, list[list[int]]], Iterator[Attempt]],
) -> Attempt:
    """Keep one part of the rows, or drop one, for as long as that still fails: delta debugging."""
    parts = 2
    for _ in range(ROUNDS):
        every = range(len(shown.inputs[name]))
        if len(every) <= fewest:
            break
        chunks = [chunk.tolist() for chunk in np.array_split(every, min(parts, len(every)))]
        others = [[row for row in every if row not in chunk] for chunk in chunks if parts > 2]
        kept = [part for part in chunks + others if len(part) >= fewest]
        if kept and (smaller := next(failing(shown, kept), None)):
            shown, parts = smaller, max(parts // 2, 2)
        elif parts < min(PARTS, len(every)):
            parts *= 2
        else:
            break
    return shown


def _cut(shown: Attempt, names: Sequence[str], kept: list[int]) -> Case:
    situation = shown.case.situation.removesuffix(CUT)
    given = wire.encode(rows.cut(shown.inputs, names, kept))
    return replace(shown.case, given=given, situation=situation and situation + CUT)


def _symptom(attempt: Attempt) -> object:
    """Return what must stay the same for a smaller call to show the same fault."""
    if raised := attempt.reply.raised:
        return raised.line, raised.message.partition(":")[0]
    mismatch = attempt.mismatch
    return attempt.reply.violation, isinstance(mismatch, Mismatch) and (bool(mismatch.wanted),)


def _oracle_agrees(key: Key, task: Task, case: Case) -> bool:
    """The oracle's word is cached, so that a repeated check does not load its libraries."""
    section = f"cuts/{key.exercise.name}.{task.script.name}"
    label = hashlib.sha256(case.oracle + key.exercise.digest().encode()).hexdigest()
    known = cache.read(section, label) or b""
    question = hashlib.sha256(case.given).hexdigest()[:20].encode()
    if question not in known:
        agrees = False
        with suppress(Exception):  # the task does not allow such inputs
            if task.plan.prepare and call_by_name(task.plan.prepare, case.inputs()):
                raise Redraw  # some inputs follow from the rows
            right = wire.decode(wire.encode(call_by_name(task.oracle, case.inputs())))
            agrees = not (
                task.comparison.mismatch(right, example(case.right))
                or task.comparison.mismatch(case.right, example(right))
                or len(wire.encode(right)) != len(case.oracle)  # one of them allows more answers
            )
        known += question + (b"+" if agrees else b"-")
        cache.write(section, label, known)
    return question + b"+" in known
