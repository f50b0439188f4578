"""What the class, or one section, looks like as a whole: the facts behind index.html."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, median
from typing import NamedTuple

from mlgrade.classroom.formatting import round_points
from mlgrade.classroom.gradebook.marking import QuestionScore
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.student_score import ExerciseScore, StudentScore, TaskScore
from mlgrade.classroom.pages.html import StudentTable, tenths
from mlgrade.grading.judge import DID_NOT_LOAD
from mlgrade.grading.result import TaskResult

NEEDS_HELP = 50  # percent, before any late penalty

# One letter for how a student did on a task, with its sign and its meaning.
OUTCOMES = {
    "P": ("✓", "passed"),
    "M": ("✎", "changed by hand"),
    "h": ("◐", "partly"),
    "F": ("✗", "wrong"),
    "E": ("!", "error"),
    "n": ("·", "not written"),
    "?": ("?", "open"),
}


class StudentRow(NamedTuple):
    """The little that the class page needs of one student."""

    student: str
    name: str
    sections: tuple[str, ...]
    status: str
    handed_in: bool
    score: float | None
    earned: float | None
    days_late: int | None
    page: str
    outcomes: str  # a letter for each task, by its automatic result
    letters: str  # one for each task and question, after marks
    mistakes: tuple[tuple[str, str, str], ...]  # each an exercise, a mistake and a task
    attention: dict[str, str]  # by kind, with a remark


@dataclass
class CommonMistake:
    exercise: AssignedExercise
    name: str
    example: StudentRow
    students: int = 0
    tasks: Counter[str] = field(default_factory=Counter)  # the example's is the first

    @property
    def id(self) -> str:
        return f"{self.exercise.id}.{self.name}"


class Overview:
    def __init__(self, scores: ClassScores, rows: list[StudentRow]) -> None:
        self.scores, self.rows = scores, rows
        # The statistics are about those who handed something in.
        self.handed_in = [row for row in rows if row.handed_in]
        self.scored = [row for row in self.handed_in if row.score is not None]
        self.attention: dict[str, list[tuple[StudentRow, str]]] = {}
        for row in rows:
            for kind, remark in row.attention.items():
                self.attention.setdefault(kind, []).append((row, remark))

    @cached_property
    def mistakes(self) -> list[CommonMistake]:
        found: dict[tuple[str, str], CommonMistake] = {}
        for row in self.rows:
            for exercise, name, task in row.mistakes:
                if (exercise, name) not in found:
                    assigned = self.scores.policy.exercises[exercise]
                    found[exercise, name] = CommonMistake(assigned, name, row)
                found[exercise, name].tasks[task] += 1
            for key in {mistake[:2] for mistake in row.mistakes}:
                found[key].students += 1
        return sorted(found.values(), key=lambda mistake: -mistake.students)

    def example(self, mistake: CommonMistake) -> TaskResult:
        parts = self.scores.of(mistake.example.student).exercises
        part = parts[self.scores.exercises.index(mistake.exercise)]
        return task_result(self.scores.book, part, next(iter(mistake.tasks)))

    @cached_property
    def needing_help(self) -> list[StudentRow]:
        bar = self.scores.max_score * NEEDS_HELP / 100
        low = [row for row in self.scored if row.earned is not None and row.earned < bar]
        return sorted(low, key=lambda row: row.earned or 0)

    def figures(self) -> dict[str, str]:
        figures = {"students": f"{len(self.rows):,}", "handed in": f"{len(self.handed_in):,}"}
        if points := [row.score or 0 for row in self.scored]:
            figures[f"mean, of {self.scores.max_score:g}"] = f"{fmean(points):.1f}"
            figures["median"] = f"{median(points):.1f}"
        return figures

    def distribution(self) -> list[int]:
        return tenths(100 * (row.score or 0) / (self.scores.max_score or 1) for row in self.scored)

    def outcomes(self) -> dict[tuple[str, str], Counter[str]]:
        """Count each outcome, by exercise and task."""
        tasks = [
            (exercise.id, task) for exercise in self.scores.exercises for task in exercise.tasks
        ]
        letters = "".join(row.outcomes for row in self.handed_in)
        return {task: Counter(letters[n :: len(tasks)]) for n, task in enumerate(tasks)}

    def table(self, page: Callable[[StudentRow], str], titles: dict[str, str]) -> StudentTable:
        """`titles` has the words for each mistake, by its id."""
        has_sections = any(row.sections for row in self.rows)
        columns = [(label, "") for label in ["Section"] * has_sections + ["Score", "Status"]]
        for exercise in self.scores.exercises:
            questions = self.scores.policy.rubric[exercise.id]
            names = [*exercise.tasks, *(question.title for question in questions)]
            columns += [(name, exercise.id.removeprefix("exercise_")) for name in names]
        table = StudentTable(columns, OUTCOMES if self.scores.exercises else {})
        for row in self.rows:
            status = "missing" if "missing" in row.attention else row.status
            extras = [kind for kind in ("late", "by hand", "flagged") if kind in row.attention]
            words = [f"{row.days_late} d late" if kind == "late" else kind for kind in extras]
            cells = [", ".join(row.sections), row.score, ", ".join([status, *words])]
            table.add(row.student, row.name, page(row), cells[not has_sections :], row.letters)
            for section in row.sections:
                table.tag("section", section)
            for kind in (status, *extras):
                table.tag("status", kind)
            for id in {f"{exercise}.{name}" for exercise, name, _ in row.mistakes}:
                table.tag("mistake", id, titles[id])
        if mistakes := table.filters.pop("mistake", None):
            table.filters["mistake"] = {id: mistakes[id] for id in titles}
        return table


def task_result(book: Gradebook, part: ExerciseScore, name: str) -> TaskResult:
    result = book.result(part.answer) if part.answer else None
    return {task.name: task for task in (result.tasks if result else ())}[name]


def mistake_title(task: TaskResult) -> str:
    """Results from older releases have a name only."""
    return task.title or (task.mistake or "").replace("_", " ").capitalize()


def row_of(score: StudentScore) -> StudentRow:
    student, parts = score.match.student, score.exercises
    earned = score.override.score if score.override else score.earned
    handed_in = bool(score.match.submission) if parts else score.score is not None
    outcomes, letters, mistakes = "", "", []
    for part in parts:
        for task in part.tasks:
            outcomes += (letter := _outcome(task))
            is_changed = task.raw and task.points != task.raw.score
            letters += "?" if task.points is None else "M" if is_changed else letter
            if task.raw and task.raw.mistake:
                mistakes.append((part.exercise.id, task.raw.mistake, task.name))
        letters += "".join(map(_question_outcome, part.questions))
    return StudentRow(
        *(student.id, student.name, student.sections, score.status, handed_in, score.score),
        *(earned and round_points(earned), score.lateness.days, score.page, outcomes, letters),
        tuple(mistakes),
        _attention(score),
    )


def _hand_marks(score: StudentScore) -> Iterator[str]:
    """Describe the marks that are about this student alone."""
    marks = [score.override, score.bonus]
    for part in score.exercises:
        marks += [part.override, *(task.override for task in part.tasks)]
    for mark in (mark for mark in marks if mark and mark.score is not None):
        is_bonus, what = mark is score.bonus, mark.about
        change = f"{mark.score:+g} on {what}" if is_bonus else f"{what} is {mark.score:g}"
        yield f"{change} ({mark.author}): {mark.comment}"


def _attention(score: StudentScore) -> dict[str, str]:
    match, status = score.match, score.status
    unmarked = {question.open_reason for part in score.exercises for question in part.questions}
    other_reasons = [reason for reason in score.open_reasons if reason not in unmarked]
    remarks = [*score.flags, *score.notes]
    unloaded = [remark.replace(DID_NOT_LOAD, "") for remark in remarks if DID_NOT_LOAD in remark]
    flags = [remark for remark in remarks if DID_NOT_LOAD not in remark]
    by_hand = list(_hand_marks(score)) if score.marks and score.exercises else []
    is_missing = score.exercises and not match.submission and status in ("missing", "graded")
    kinds = (
        ("open", status == "open" and other_reasons, " ".join(other_reasons)),
        ("unmarked", status == "open" and not other_reasons, ""),
        (match.trouble, match.trouble, match.remark),
        ("unloaded", unloaded, " ".join(unloaded)),
        ("missing", is_missing, ""),
        ("flagged", flags, " ".join(flags)),
        ("late", score.lateness.days, score.lateness.note),
        ("by hand", by_hand, " · ".join(by_hand)),
    )
    return {kind: remark for kind, applies, remark in kinds if applies}


def _outcome(task: TaskScore) -> str:
    if task.raw is None:
        return "?"
    if task.raw.score and task.raw.status != "pass":
        return "h"
    return {"pass": "P", "fail": "F", "todo": "n"}.get(task.raw.status, "E")


def _question_outcome(score: QuestionScore) -> str:
    if score.points is None or not score.mark:
        return "?" if score.points is None else "n"
    if not score.question.points:
        return "M"
    return "P" if score.points == score.question.points else "h" if score.points else "F"
