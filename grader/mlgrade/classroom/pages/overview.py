"""What the class, or one section, looks like as a whole: the facts behind index.html."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from mlgrade.classroom.gradebook.scores import StudentScore, TaskScore, tidy
from mlgrade.classroom.gradebook.store import AssignedExercise
from mlgrade.classroom.gradebook.versions import Answer

if TYPE_CHECKING:
    import pandas as pd

NEEDS_HELP = 50  # percent, before any late penalty

# One letter for how a student did on a task.
OUTCOMES = {
    "P": "passed",
    "h": "partly",
    "F": "wrong",
    "E": "error",
    "n": "not written",
    "?": "open",
}


class Row(NamedTuple):
    student: str
    name: str
    sections: tuple[str, ...]
    status: str
    score: float | None
    earned: float | None
    days_late: int | None
    page: str
    outcomes: str  # a letter for each task
    mistakes: tuple[str, ...]


@dataclass
class CommonMistake:
    exercise: AssignedExercise
    name: str
    example: tuple[Row, Answer, str]  # who, their answer, and which task
    students: int = 0
    tasks: Counter[str] = field(default_factory=Counter)


class Overview:
    def __init__(self, exercises: list[AssignedExercise], max_score: float) -> None:
        self.exercises, self.max_score = exercises, max_score
        self.rows: list[Row] = []
        self.attention: dict[str, list[tuple[Row, str]]] = {}  # by kind, with a remark
        self._attempted: set[str] = set()
        self._mistakes: dict[tuple[str, str], CommonMistake] = {}

    def add(self, sheet: StudentScore, row: Row) -> None:
        self.rows.append(row)
        self._attempted.update(p.exercise.id for p in sheet.exercises if p.answer and p.answer.code)
        seat, flags = sheet.match, [*sheet.flags, *sheet.notes]
        for kind, applies, remark in (
            ("open", row.status == "open", " ".join(sheet.open_reasons)),
            (seat.trouble, seat.trouble, seat.remark),
            ("missing", row.status == "missing", ""),
            ("flagged", flags, " ".join(flags)),
            ("late", row.days_late, sheet.lateness.note),
        ):
            if applies:
                self.attention.setdefault(kind, []).append((row, remark))
        for part in sheet.exercises if row.mistakes else ():
            counted = set()
            for cell in part.tasks:
                if cell.raw and (name := cell.raw.mistake) and part.answer:
                    example = row, part.answer, cell.name
                    mistake = self._mistakes.setdefault(
                        (part.exercise.id, name), CommonMistake(part.exercise, name, example)
                    )
                    mistake.students += name not in counted
                    mistake.tasks[cell.name] += 1
                    counted.add(name)

    @property
    def mistakes(self) -> list[CommonMistake]:
        return sorted(self._mistakes.values(), key=lambda mistake: -mistake.students)

    @property
    def unattempted(self) -> list[str]:
        return [exercise.id for exercise in self.exercises if exercise.id not in self._attempted]

    @cached_property
    def scored(self) -> list[Row]:
        """Those who handed something in and have a score. The statistics are about them."""
        return [row for row in self.rows if row.score is not None and row.status != "missing"]

    @property
    def needing_help(self) -> list[Row]:
        bar = self.max_score * NEEDS_HELP / 100
        low = [row for row in self.scored if row.earned is not None and row.earned < bar]
        return sorted(low, key=lambda row: row.earned or 0)

    @cached_property
    def scores(self) -> "pd.Series[float]":
        import pandas as pd

        return pd.Series([row.score for row in self.scored], dtype=float)

    def distribution(self) -> list[int]:
        """Count the students in each tenth of the maximum; full marks are in the last."""
        tenths = (self.scores * 10 / (self.max_score or 1)).round(6).clip(upper=9).astype(int)
        return tenths.value_counts().reindex(range(10), fill_value=0).tolist()

    def outcomes(self) -> dict[tuple[str, str], dict[str, int]]:
        """Count each outcome, by exercise and task."""
        import numpy as np

        tasks = [(exercise.id, task) for exercise in self.exercises for task in exercise.tasks]
        letters = np.frombuffer("".join(row.outcomes for row in self.scored).encode(), "S1")
        grid = letters.reshape(len(self.scored), len(tasks))
        counts = {letter: (grid == letter.encode()).sum(axis=0).tolist() for letter in OUTCOMES}
        return {task: {k: counts[k][n] for k in OUTCOMES} for n, task in enumerate(tasks)}


def row_of(sheet: StudentScore) -> Row:
    student, cells = sheet.match.student, [cell for part in sheet.exercises for cell in part.tasks]
    earned = sheet.override.score if sheet.override else sheet.earned
    return Row(
        student.id,
        student.name,
        student.sections,
        sheet.status,
        sheet.score,
        earned and tidy(earned),
        sheet.lateness.days,
        sheet.page,
        "".join(map(_outcome, cells)),
        tuple(dict.fromkeys(c.raw.mistake for c in cells if c.raw and c.raw.mistake)),
    )


def _outcome(cell: TaskScore) -> str:
    if cell.raw is None:
        return "?"
    if cell.raw.score and cell.raw.status != "pass":
        return "h"
    return {"pass": "P", "fail": "F", "todo": "n"}.get(cell.raw.status, "E")
