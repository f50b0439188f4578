"""One student's score, down to each exercise and task. `ClassScores` derives it."""

from dataclasses import dataclass

from mlgrade.classroom.formatting import file_name, round_points
from mlgrade.classroom.gradebook.lateness import Lateness
from mlgrade.classroom.gradebook.marking import QuestionScore
from mlgrade.classroom.gradebook.marks import EXCUSE, Mark
from mlgrade.classroom.gradebook.matching import Match
from mlgrade.classroom.gradebook.results import RawScore
from mlgrade.classroom.gradebook.store import AssignedExercise
from mlgrade.classroom.gradebook.versions import Answer, Version, newest_version


@dataclass(frozen=True, slots=True)
class TaskScore:
    name: str
    raw: RawScore | None  # None while it is not graded
    max_score: int
    weight: float
    override: Mark | None
    points: float | None  # before weighting; None while it is open
    group: str  # what it shares with the answers that fail alike
    group_mark: Mark | None


@dataclass(frozen=True, slots=True)
class ExerciseScore:
    exercise: AssignedExercise
    answer: Answer | None  # None if no file was handed in
    tasks: list[TaskScore]
    score: float | None
    max_score: float
    override: Mark | None
    lateness: Lateness  # of the version that the answer is from
    open_reasons: list[str]
    questions: list[QuestionScore]
    comments: list[Mark]  # on lines of code


@dataclass(frozen=True, slots=True)
class StudentScore:
    match: Match
    versions: list[Version]
    exercises: list[ExerciseScore]
    marks: list[Mark]  # those in force that name the student
    earned: float | None  # before the penalty
    penalty: float
    override: Mark | None  # of the whole score, or an excusal
    score: float | None  # None if it is open or excused
    max_score: float
    open_reasons: list[str]  # for the instructor, each with what to do
    bonus: Mark | None  # or a deduction; it is part of `earned`

    @property
    def status(self) -> str:
        if self.override and self.override.kind == EXCUSE:
            return "excused"
        if self.score is None:
            return self.match.trouble or "open"
        if self.match.trouble == "unmatched":
            return "unmatched"
        return "graded" if self.match.submission or self.override or self.score else "missing"

    @property
    def raw_score(self) -> int | None:
        raws = [task.raw for exercise in self.exercises for task in exercise.tasks]
        return None if None in raws else sum(raw.score for raw in raws if raw)

    @property
    def lateness(self) -> Lateness:
        """That of the latest work that counts."""
        known = [exercise.lateness for exercise in self.exercises]
        return max(known, key=lambda x: (x.days is None, x.days, x.note), default=Lateness())

    @property
    def notes(self) -> list[str]:
        """On the files; fit for the student to read."""
        used = {exercise.answer.version for exercise in self.exercises if exercise.answer}
        newest = newest_version(self.versions)
        shown = [v for v in self.versions if v.number in used or v is newest]
        return list(dict.fromkeys(note for version in shown for note in version.notes))

    @property
    def flags(self) -> list[str]:
        """What the instructor should look at, though the score stands."""
        flags = [self.match.remark] if self.match.unknown_group else []
        if self.match.student.draft and self.match.submission:
            flags.append(
                "Moodle has this as a draft that was not submitted. It is graded as it is."
            )
        if self.score is not None and self.lateness.days is None and self.lateness.note:
            flags.append(self.lateness.note)
        newest = newest_version(self.versions)
        for id, answer in ((p.exercise.id, p.answer) for p in self.exercises if p.answer):
            flags += [f"{id}: {flag}" for flag in answer.flags]
            if answer.code and newest and answer.version != newest.number:
                flags.append(f"{id}: Their newest upload lacks it, so their earlier work counts.")
        return flags

    @property
    def page(self) -> str:
        return f"students/{file_name(self.match.student.id)}.html"


def late_penalty(parts: list[ExerciseScore], percent: float, days_off: int = 0) -> float | None:
    """Return the points that lateness costs, or None if they rest on a time that is not known."""
    penalty = 0.0
    for part in parts if percent else ():
        if part.score and part.lateness.days is None:
            return None
        days = max(0, (part.lateness.days or 0) - days_off)
        penalty += (part.score or 0) * min(1, days * percent / 100)
    return round_points(penalty)
