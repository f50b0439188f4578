"""Each student's final score, derived from raw results, marks, the roster and the policy.

What cannot be known is never guessed: the score is then open, with the reason and what to do.
"""

from collections import defaultdict
from collections.abc import Iterator

from mlgrade.classroom.formatting import round_points, short_list
from mlgrade.classroom.gradebook.lateness import Deadlines, Lateness
from mlgrade.classroom.gradebook.marking import BONUS, Marking, group_of
from mlgrade.classroom.gradebook.marks import EXCUSE, SCORE, WITHDRAW, Mark
from mlgrade.classroom.gradebook.matching import ClassList, Match, match_class
from mlgrade.classroom.gradebook.overrides import (
    Override,
    read_overrides,
    record_overrides,
    work_hash,
)
from mlgrade.classroom.gradebook.policy import Policy, Scope, no_effect
from mlgrade.classroom.gradebook.results import RawScore
from mlgrade.classroom.gradebook.roster import Roster, parse_roster
from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.student_score import (
    ExerciseScore,
    StudentScore,
    TaskScore,
    late_penalty,
)
from mlgrade.classroom.gradebook.tables import Table
from mlgrade.classroom.gradebook.versions import Version, counting_version, newest_version
from mlgrade.errors import Problem


class ClassScores:
    """Derives the scores one at a time, so that a large class is never in memory."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self.policy = book, Policy(book)
        self.exercises = list(self.policy.exercises.values())
        if not self.exercises and not self.policy.max_score:
            raise Problem(
                f"Nothing is graded in {book.folder} yet. Run `mlgrade grade`, or for work that "
                "you grade by hand put max_score in its policy.toml."
            )
        self.title: str = book.get("title") or book.folder.resolve().name
        self.max_score = round_points(self.policy.max_score)
        self._maxima = {e.id: round_points(self.policy.maximum(e)) for e in self.exercises}
        self.table, self.roster = _stored_roster(book)
        self._versions = book.versions
        self.people = ClassList(match_class(self._versions.submissions(), self.roster))
        self._rows = read_overrides(self.policy, self.people, strict=True)
        self._deadlines = Deadlines(book, self.policy, self.people, strict=True)
        record_overrides(book, self.people, self._rows, strict=True)
        self._deadlines.record_times()
        self.reload_marks()

    def reload_marks(self) -> None:
        self._marks: dict[str, list[Mark]] = defaultdict(list)  # by student
        self._lost: list[Mark] = []
        active = self.book.marks.active()
        self.marking = Marking(self.book, self.policy.rubric, active)
        for mark in (mark for mark in active if mark.student):
            if not (students := self.people.find(mark.student)) and mark.kind != WITHDRAW:
                self._lost.append(mark)
            for student in students:
                self._marks[student].append(mark)
        self.withdrawn = {
            student
            for student, marks in self._marks.items()
            if any(mark.kind == WITHDRAW for mark in marks)
        }
        self.matches = [m for id, m in self.people.matches.items() if id not in self.withdrawn]

    def __iter__(self) -> Iterator[StudentScore]:
        return map(self._student, self.matches)

    def of(self, student: str, versions: list[Version] | None = None) -> StudentScore:
        """Give the student's `versions` if they are at hand, to save reading them."""
        return self._student(self.people.matches[student], versions)

    @property
    def unclaimed(self) -> list[str]:
        """The submissions that may belong to students who seem to have none."""
        doubtful = (m for m in self.matches if m.trouble == "unmatched" or m.unknown_group)
        return [match.submission.id for match in doubtful if match.submission]

    @property
    def notices(self) -> list[str]:
        """What the instructor should know of the whole assignment."""
        unused = [
            no_effect(where, reason)
            for row, where in self._rows.items()
            if (reason := self._why_unused(row))
        ]
        notices = [*(self.book.get("caveats") or []), *self.policy.unused, *unused]
        worked_on = self._versions.worked_on()
        if untouched := [id for id in self.policy.exercises if id not in worked_on]:
            notices.append(
                f"Nobody has worked on {short_list(untouched)}. They count all the same: name the "
                "exercises that are due with --exercise, and add --change."
            )
        if lost := sorted({mark.student for mark in self._lost}):
            notices.append(
                f"Marks on {short_list(lost)} have no effect: the class has no such student."
            )
        return list(dict.fromkeys(notices))

    def _why_unused(self, row: Override) -> str:
        if row.student in self.withdrawn:
            return f"{row.student} is withdrawn"
        overrides = _overrides(self._marks[row.student])
        wider = [("", "")] * bool(row.exercise) + [(row.exercise, "")] * bool(row.task)
        for scope in filter(overrides.__contains__, wider):
            return f"{scope[0] or 'the whole score'} of {row.student} is overridden too"
        mark = overrides.get((row.exercise, row.task))
        if mark and Override.of(mark, row.student) != row:
            return f"{mark.author} has marked {row.student} since"
        return "" if self.policy.weight(row.exercise, row.task) else "that is dropped"

    def _student(self, match: Match, versions: list[Version] | None = None) -> StudentScore:
        versions = versions or (self._versions.of(match.submission.id) if match.submission else [])
        marks = self._marks.get(match.student.id, [])
        overrides = _overrides(marks)
        parts = [self._exercise(e, match, versions, overrides) for e in self.exercises]
        reasons = [reason for part in parts for reason in part.open_reasons]
        earned = _total([part.score for part in parts]) if parts else None
        bonus = next((mark for mark in reversed(marks) if mark.kind == BONUS), None)
        if bonus and earned is not None:
            earned = round_points(max(0, earned + (bonus.score or 0)))
        penalty = late_penalty(parts, self.policy.late_penalty)
        score = (
            None if earned is None or penalty is None else round_points(max(0, earned - penalty))
        )
        if override := overrides.get(("", "")):
            stale = self._outdated(override, match, versions, score)
            score, penalty, reasons = None if stale else override.score, 0, stale
        elif not parts:
            reasons = ["There is no score yet. Add a row to overrides.csv."]
        return StudentScore(
            *(match, versions, parts, marks, earned, penalty or 0, override),
            *(score and round_points(score), self.max_score, list(dict.fromkeys(reasons)), bonus),
        )

    def _exercise(
        self,
        exercise: AssignedExercise,
        match: Match,
        versions: list[Version],
        overrides: dict[Scope, Mark],
    ) -> ExerciseScore:
        version = counting_version(versions, exercise.id)
        answer = version.answers.get(exercise.id) if version else None
        ungraded = (
            match.remark if match.trouble == "duplicate" else _why_ungraded(exercise, version)
        )
        tasks, reasons = [], []
        for name, most in exercise.tasks.items():
            raw = answer.raw.get(name) if answer and answer.raw else RawScore("todo", 0, most)
            raw = None if ungraded else raw
            points: float | None = raw.score if raw else None
            group, group_mark = group_of(raw, answer), None
            if group and answer and raw:
                group_mark = self.marking.group_mark(exercise.id, name, answer, raw)
            if group_mark and group_mark.score is not None:
                points = min(most, group_mark.score)
            why = [ungraded] if ungraded else []
            if override := overrides.get((exercise.id, name)):
                why = self._outdated(override, match, versions, points)
                points = None if why else override.score
            weight = self.policy.weight(exercise.id, name)
            tasks.append(TaskScore(name, raw, most, weight, override, points, group, group_mark))
            reasons += why if weight else []
        weighted = [task.points and task.points * task.weight for task in tasks if task.weight]
        submission = match.submission.id if match.submission else ""
        questions = self.marking.questions(exercise, submission, answer)
        if weight := self.policy.weight(exercise.id, ""):
            weighted += [question.points and question.points * weight for question in questions]
            reasons += [question.open_reason for question in questions if question.open_reason]
        score = _total(weighted)
        score = score and max(0, score)
        if exercise.fault and self.policy.weight(exercise.id, ""):
            score, reasons = None, [ungraded]
        if override := overrides.get((exercise.id, "")):
            reasons = self._outdated(override, match, versions, score)
            score = None if reasons else round_points(override.score or 0)
        lateness = Lateness()
        if (newest := newest_version(versions)) and (score or (answer and answer.code)):
            lateness = self._deadlines.of(match, version or newest)
            if lateness.days is None and score and self.policy.late_penalty:
                reasons.append(self._deadlines.advice(match, version or newest, newest))
        maximum = self._maxima[exercise.id]
        comments = self.marking.comments(submission, exercise.id)
        return ExerciseScore(
            *(exercise, answer, tasks, score, maximum, override, lateness, reasons),
            *(questions, comments),
        )

    def _outdated(
        self, mark: Mark, match: Match, versions: list[Version], otherwise: float | None
    ) -> list[str]:
        """Return the reason why a mark holds its score open, if the work has changed under it."""
        work = work_hash(versions, [mark.exercise] if mark.exercise else self.policy.exercises)
        if mark.score in (None, otherwise) or mark.work == work:
            return []
        where = self._rows.get(Override.of(mark, match.student.id))
        now = "" if otherwise is None else f", and the new work earns {otherwise:g}"
        fix = "Undo that mark or give it again, in `mlgrade review`."
        if where:
            fix = "Remove that row or, to keep the override, change its comment."
        change = f"{where or mark.author} set {mark.about} to {mark.score:g}"
        return [f"The work has changed since {change}{now}. {fix}"]


def record_policy(book: Gradebook) -> None:
    """Before new work comes in, tie rows that were written since the last run to the old work."""
    policy, people = Policy(book), class_list(book)
    record_overrides(book, people, read_overrides(policy, people, strict=False), strict=False)
    if book.get("times_unrecorded"):  # otherwise, a new time comes with new work
        Deadlines(book, policy, people, strict=False).record_times()


def class_list(book: Gradebook, *, withdrawn: bool = False) -> ClassList:
    submissions = book.versions.submissions(withdrawn=withdrawn)
    return ClassList(match_class(submissions, _stored_roster(book)[1]))


def _stored_roster(book: Gradebook) -> tuple[Table | None, Roster | None]:
    table = Table(**stored) if (stored := book.get("roster")) else None
    return table, parse_roster(table) if table else None


def _overrides(marks: list[Mark]) -> dict[Scope, Mark]:
    return {(mark.exercise, mark.task): mark for mark in marks if mark.kind in (SCORE, EXCUSE)}


def _why_ungraded(exercise: AssignedExercise, version: Version | None) -> str:
    answer = version.answers.get(exercise.id) if version else None
    if version and version.unreadable:
        return "A file cannot be read. Make it readable and grade again."
    if version and not answer:
        download = version.download or "their download"
        return f"{exercise.id} was added after this work came in. Grade {download} again."
    if exercise.fault or (answer and answer.code and not answer.raw):
        return f"{exercise.id} is not graded yet. Fix any fault in it, and grade again."
    if answer and answer.raw and {n: r.max_score for n, r in answer.raw.items()} != exercise.tasks:
        return f"The tasks of {exercise.id} have changed. Grade their download again."
    return ""


def _total(scores: list[float | None]) -> float | None:
    return None if None in scores else round_points(sum(filter(None, scores)))
