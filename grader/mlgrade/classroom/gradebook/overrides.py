"""Records the rows of overrides.csv as marks, each on the work that counted when it was first read.

A row that is changed or removed takes its mark back.
"""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from mlgrade.classroom.gradebook.marks import EXCUSE, SCORE, Mark, current_user
from mlgrade.classroom.gradebook.matching import ClassList
from mlgrade.classroom.gradebook.policy import Columns, Policy, PolicyRow, unknown_student
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.classroom.gradebook.tables import read_points
from mlgrade.classroom.gradebook.versions import Version, counting_answer
from mlgrade.errors import Problem

_REQUIRED: Columns = {"score": ("score", "points")}
_OPTIONAL: Columns = {
    "exercise": ("exercise",),
    "task": ("task",),
    "comment": ("comment", "comments", "reason", "note"),
}


class Override(NamedTuple):
    student: str
    exercise: str
    task: str
    score: float | None  # None excuses the student
    comment: str

    @classmethod
    def of(cls, mark: Mark, student: str) -> "Override":
        return cls(student, mark.exercise, mark.task, mark.score, mark.comment)


def work_hash(versions: list[Version], exercises: Iterable[str]) -> str:
    """Identify the code that counts for these exercises. For one, it is that code's own hash."""
    answers = (counting_answer(versions, exercise) for exercise in sorted(exercises))
    codes = [answer.code for answer in answers if answer and answer.code]
    return hashlib.sha256("".join(codes).encode()).hexdigest() if codes[1:] else "".join(codes)


def read_overrides(policy: Policy, people: ClassList, *, strict: bool) -> dict[Override, str]:
    """Return each with its file and line. Unless `strict`, unknown students are passed over."""
    overrides: dict[Override, str] = {}
    by_scope: dict[tuple[str, ...], Override] = {}
    for row in policy.rows("overrides", people, _REQUIRED, _OPTIONAL):
        if not row.students and _is_excusal(row):
            policy.ignore(row.place, f"this assignment has no student {row.cells['student']}")
        elif not row.students and strict:
            raise unknown_student(row)
        for override in _read_row(policy, row):
            if by_scope.setdefault(override[:3], override) != override:
                raise Problem(f"{row.place}: an earlier row overrides the same score. Keep one.")
            overrides.setdefault(override, row.place)
    return overrides


def excused_strangers(policy: Policy, people: ClassList) -> list[PolicyRow]:
    """Return the excusals of students who are not in the assignment. Its term may know them."""
    rows = policy.rows("overrides", people, _REQUIRED, _OPTIONAL)
    return [row for row in rows if _is_excusal(row) and not row.students]


def record_overrides(
    book: Gradebook, people: ClassList, overrides: dict[Override, str], *, strict: bool
) -> None:
    """Unless `strict`, rows may have been passed over, so no mark is taken back."""

    def differences() -> tuple[list[Override], list[Mark]]:
        recorded, removed = set[Override](), []
        for mark in (mark for mark in book.marks.active() if "file" in mark.data):
            rows = {Override.of(mark, student) for student in people.find(mark.student)}
            if rows and rows <= overrides.keys():
                recorded |= rows
            elif strict:
                removed.append(mark)
        return [override for override in overrides if override not in recorded], removed

    if not any(differences()):  # as is usual; a read-only gradebook then stays usable
        return
    with book.transaction():
        added, removed = differences()
        store, exercises, author = book.versions, [e.id for e in book.exercises()], current_user()
        for mark in removed:
            book.marks.undo(mark.id, author, f"The row is no longer in {mark.data['file']}.")
        for override in added:
            submission = people.matches[override.student].submission
            versions = store.of(submission.id) if submission else []
            mark = Mark(
                EXCUSE if override.score is None else SCORE,
                author,
                work=work_hash(versions, [override.exercise] if override.exercise else exercises),
                data={"file": Path(overrides[override].rpartition(":")[0]).name},
                **override._asdict(),
            )
            book.marks.add(mark)


def _read_row(policy: Policy, row: PolicyRow) -> Iterator[Override]:
    exercise, task, comment = (row.cells[name] for name in _OPTIONAL)
    if task and not exercise:
        raise Problem(f"{row.place}: name the exercise that {task} belongs to.")
    if not row.cells["score"]:
        policy.ignore(row.place, "its score is empty")
        return
    if not (scope := policy.scope(exercise, task, row.place) if exercise else ("", "")):
        return
    score = None
    if not _is_excusal(row):
        score = read_points(row.cells["score"], row.place)
        if score > (most := round(_most_points(policy, *scope), 2)):
            raise Problem(f"{row.place}: {score:g} is more than the {most:g} points there are.")
        if not comment and policy.exercises:
            raise Problem(f"{row.place}: add a comment that tells the student why.")
    elif exercise:
        raise Problem(f"{row.place}: EX excuses from the whole assignment. Leave out the exercise.")
    yield from (Override(student, *scope, score, comment) for student in row.students)


def _is_excusal(row: PolicyRow) -> bool:
    return row.cells["score"].upper() == "EX"


def _most_points(policy: Policy, exercise: str, task: str) -> float:
    within = [policy.exercises[exercise]] if exercise else list(policy.exercises.values())
    if any(assigned.fault for assigned in within):
        return float("inf")  # its tasks are not known
    if task:
        return within[0].tasks[task]
    return policy.maximum(within[0]) if exercise else policy.max_score
