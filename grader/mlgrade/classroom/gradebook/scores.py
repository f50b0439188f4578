"""Each student's final score, derived from raw results, the roster and the policy."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mlgrade.classroom.gradebook.matching import Seat, seat_class
from mlgrade.classroom.gradebook.policy import Item, Lateness, Override, Policy
from mlgrade.classroom.gradebook.roster import parse_roster
from mlgrade.classroom.gradebook.store import Counted, Filed, Gradebook, Mark
from mlgrade.classroom.gradebook.tables import Table
from mlgrade.errors import Problem

_NOT_WRITTEN = Mark("todo", 0, None)


@dataclass(frozen=True, slots=True)
class Cell:
    """One student's one task."""

    task: str
    mark: Mark | None  # None while it is open
    raw_max: int
    weight: float
    override: Override | None

    @property
    def points(self) -> float | None:
        """Before weighting."""
        return self.override.score if self.override else self.mark.score if self.mark else None


@dataclass(frozen=True, slots=True)
class Part:
    """One student's one exercise."""

    exercise: Counted
    filed: Filed | None  # None if no file was handed in
    cells: list[Cell]
    score: float | None
    max_score: float
    override: Override | None


@dataclass(frozen=True, slots=True)
class Sheet:
    seat: Seat
    parts: list[Part]
    notes: list[str]  # on the files; fit for the student to read
    lateness: Lateness
    earned: float | None  # before the penalty
    penalty: float
    override: Override | None
    score: float | None  # None while it is open
    max_score: float

    @property
    def status(self) -> str:
        if self.score is None:
            return self.seat.trouble or "open"
        if self.seat.trouble == "unmatched":
            return "unmatched"
        return "graded" if self.seat.handin or self.override or self.score else "missing"

    @property
    def raw_score(self) -> int | None:
        marks = [cell.mark for part in self.parts for cell in part.cells]
        return None if None in marks else sum(mark.score for mark in marks if mark)

    @property
    def page(self) -> str:
        return f"students/{file_name(self.seat.student.id)}.html"


class Sheets:
    """Makes the sheets one at a time, so that a large class is never in memory."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self.exercises = book, book.exercises()
        if not self.exercises:
            raise Problem(f"Nothing is graded in {book.folder} yet. Run `mlgrade grade`.")
        self.title: str = book.get("title") or ""
        self.table = Table(**stored) if (stored := book.get("roster")) else None
        self.roster = parse_roster(self.table) if self.table else None
        self.seats = seat_class(book.handins(), self.roster)
        folder = Path(book.get("policy") or book.folder)
        if not folder.is_dir():
            raise Problem(f"The policy folder {folder} is gone. Name it again with --policy.")
        self.policy = Policy(folder, book.get("course"), self.exercises, self.seats, bool(stored))
        self._maxima = {exercise.id: self.policy.maximum(exercise) for exercise in self.exercises}
        self.max_score = tidy(sum(self._maxima.values()))

    @property
    def caveats(self) -> list[str]:
        caveats: list[str] = self.book.get("caveats") or []
        if strangers := self.policy.strangers:
            caveats.append(f"These names match no submission: {some(strangers)}.")
        return caveats

    def __iter__(self) -> Iterator[Sheet]:
        return map(self._sheet, self.seats)

    def _sheet(self, seat: Seat) -> Sheet:
        handin = seat.handin
        notes, unreadable = self.book.notes(handin.id) if handin else ([], False)
        work = self.book.work(handin.id) if handin else {}
        overrides = self.policy.overrides.get(seat.student.id, {})
        is_open = unreadable or seat.trouble == "duplicate"
        parts = [self._part(e, work.get(e.id), overrides, is_open) for e in self.exercises]
        lateness, override = self.policy.lateness(seat), overrides.get(("", ""))
        earned = _total([part.score for part in parts])
        share = min(1, lateness.days * self.policy.late_penalty / 100)
        penalty = 0 if override or not earned else tidy(earned * share)
        score = override.score if override else earned and earned - penalty
        score = score if score is None else tidy(score)
        return Sheet(seat, parts, notes, lateness, earned, penalty, override, score, self.max_score)

    def _part(
        self, exercise: Counted, filed: Filed | None, overrides: dict[Item, Override], is_open: bool
    ) -> Part:
        if is_open or (filed and filed.submission and not filed.marks):
            marks: tuple[Mark | None, ...] = (None,) * len(exercise.tasks)
        else:
            marks = (filed and filed.marks) or (_NOT_WRITTEN,) * len(exercise.tasks)
        cells = [
            Cell(
                task,
                mark,
                points,
                self.policy.weight(exercise.id, task),
                overrides.get((exercise.id, task)),
            )
            for (task, points), mark in zip(exercise.tasks.items(), marks, strict=True)
        ]
        score = _total([cell.points and cell.points * cell.weight for cell in cells if cell.weight])
        if override := overrides.get((exercise.id, "")):
            score = tidy(override.score)
        elif exercise.fault and self.policy.weight(exercise.id, ""):
            score = None
        return Part(exercise, filed, cells, score, tidy(self._maxima[exercise.id]), override)


def tidy(points: float) -> float:
    """Round to hundredths, and write a whole number as one."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


def some(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if names[8:] else "")


def file_name(name: str) -> str:
    """Return a name that is safe on every system, and distinct even where letter case is not."""
    if re.fullmatch(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,79}", name):
        return name
    plain = re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:60] or "student"
    return f"{plain}~{hashlib.sha256(name.encode()).hexdigest()[:10]}"


def _total(scores: list[float | None]) -> float | None:
    return None if None in scores else tidy(sum(filter(None, scores)))
