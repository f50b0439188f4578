"""The assignment as the review pages show it, kept in memory and in step with the gradebook."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from mlgrade.classroom.gradebook.marking import GROUP, ITEM, Subject
from mlgrade.classroom.gradebook.marks import WITHDRAW, Mark
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.classroom.gradebook.student_score import ExerciseScore, StudentScore, TaskScore
from mlgrade.classroom.pages.overview import StudentRow, mistake_title, row_of, task_result
from mlgrade.classroom.review.names import StudentNames

T = TypeVar("T")

_OUTCOMES = {
    "fail": "Wrong answers with no known cause",
    "error": "Stops with an error",
    "timeout": "Runs out of time",
}


@dataclass
class AnswerGroup:
    """The answers to one task that fail alike."""

    subject: Subject
    members: list[str] = field(default_factory=list)


class State:
    def __init__(self, book: Gradebook, secret: str, hide_names: bool) -> None:
        self.book, self._secret, self._hide_names = book, secret, hide_names
        self._load()

    def refresh(self) -> None:
        """Take in what other markers and other commands have done."""
        # While `grade` runs there is always news, and reading it must leave time for marking.
        if time.monotonic() >= self._next_load and self._loaded != (
            self.book.revision(),
            self._files(),
        ):
            self._load()
        self.read_marks()

    def read_marks(self) -> None:
        if marks := self.book.marks.history(self.history[-1].id if self.history else 0):
            self.history += marks
            self._apply(marks)

    def part(self, student: str, exercise: str) -> ExerciseScore:
        return self.students[student].exercises[self._positions[exercise]]

    def task(self, student: str, exercise: str, name: str) -> TaskScore:
        return {task.name: task for task in self.part(student, exercise).tasks}[name]

    def submission(self, student: str) -> str:
        submission = self.students[student].match.submission
        return submission.id if submission else ""

    def mark(self, subject: Subject) -> Mark | None:
        return self.scores.marking.in_force.get(subject)

    def is_decided(self, group: AnswerGroup) -> bool:
        _, exercise, task, _ = group.subject
        tasks = (self.task(student, exercise, task) for student in group.members)
        return bool(self.mark(group.subject)) or all(t.override or t.group_mark for t in tasks)

    def answering(self, exercise: str) -> list[str]:
        """Return a student for each submission with work on the exercise."""
        owners = (team[0] for team in self.teams.values())
        return [s for s in owners if (answer := self.part(s, exercise).answer) and answer.code]

    def unmarked(self, exercise: str, name: str) -> list[str]:
        """Return those of them whom a question still waits for."""
        return [
            student
            for student in self.answering(exercise)
            for score in self.part(student, exercise).questions
            if score.question.name == name and (score.points is None or not score.mark)
        ]

    def title(self, subject: Subject) -> str:
        """Say in plain words what the members of a group have in common."""
        kind, name, *_ = subject.target.split(" ")
        if kind == "calls":
            return f"Calls a wrong {name}"
        if subject not in self._titles and subject in self.groups:
            student = self.groups[subject].members[0]
            task = task_result(self.book, self.part(student, subject.exercise), subject.task)
            title = mistake_title(task) if kind == "mistake" else _OUTCOMES[task.status]
            if not task.mistake and (error := re.match(r"[A-Za-z]{1,30}Error\b", task.message)):
                title += f": {error[0]}"
            self._titles[subject] = self.mask(title, student)
        return self._titles.get(subject, "A group that has no members now")

    def mask(self, value: T, student: str) -> T:
        return self.names.mask(value, self.teams.get(self.submission(student), [student]))

    def _files(self) -> dict[Path, int]:
        folder = self.scores.policy.folder
        names = ("policy.*", "rubric.*", "overrides.*", "times.*", "extensions.*")
        files = [path for name in names for path in folder.glob(name)]
        return {path: path.stat().st_mtime_ns for path in files}

    def _load(self) -> None:
        start, revision = time.monotonic(), self.book.revision()
        self.scores = ClassScores(self.book)
        self._loaded = revision, self._files()
        self.history = self.book.marks.history()
        self.scores.reload_marks()
        self._positions = {exercise.id: n for n, exercise in enumerate(self.scores.exercises)}
        self.names = StudentNames(self.scores.matches, self._secret, self._hide_names)
        self.students: dict[str, StudentScore] = {}
        self.rows: dict[str, StudentRow] = {}
        self._derive(self.names.order)
        self._titles: dict[Subject, str] = {}
        self.teams: dict[str, list[str]] = {}  # the students of each submission
        groups: dict[Subject, AnswerGroup] = {}
        for student, score in self.students.items():
            if score.match.submission:
                self.teams.setdefault(score.match.submission.id, []).append(student)
            for part in score.exercises:
                for task in (task for task in part.tasks if task.group and task.weight):
                    subject = Subject(GROUP, part.exercise.id, task.name, task.group)
                    groups.setdefault(subject, AnswerGroup(subject)).members.append(student)
        self.groups = dict(sorted(groups.items(), key=lambda x: (-len(x[1].members), x[0])))
        self._next_load = time.monotonic() + 3 * (time.monotonic() - start)

    def _apply(self, marks: list[Mark]) -> None:
        by_id = {mark.id: mark for mark in self.history}
        marks = [by_id[mark.undoes] if mark.undoes else mark for mark in marks]
        if any(mark.kind == WITHDRAW for mark in marks):
            self._load()
            return
        self.scores.reload_marks()
        self._derive({student for mark in marks for student in self.reached_by(mark)})

    def reached_by(self, mark: Mark) -> list[str]:
        subject = Subject.of(mark)
        if mark.student:
            found = self.scores.people.find(mark.student)
            return [student for student in found if student in self.students]
        if mark.kind == GROUP:
            exercise = self.scores.policy.exercises.get(mark.exercise)
            if exercise and exercise.checks == mark.data["checks"]:
                return self.groups[subject].members if subject in self.groups else []
            return list(self.students)  # under other checks, its members may be in any group
        return list(self.students) if mark.kind == ITEM else self.teams.get(subject.target, [])

    def _derive(self, students: Iterable[str]) -> None:
        for student in students:
            known = self.students.get(student)
            self.students[student] = score = self.scores.of(
                student, known.versions if known else None
            )
            self.rows[student] = row_of(score)
