"""What the marks from the review pages are worth: group marks, rubrics and bonuses."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from mlgrade.classroom.gradebook.marks import Mark
from mlgrade.classroom.gradebook.results import RawScore
from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.versions import Answer
from mlgrade.course.rubric import Question, RubricItem
from mlgrade.source.index import Program
from mlgrade.source.written import written_answer

GROUP = "group"  # points and a comment for all answers to a task that fail alike
QUESTION = "rubric"  # the items that one submission gets on a question
ITEM = "item"  # a new or a changed item
COMMENT = "comment"  # on a line of code
BONUS = "bonus"  # points added to one student's total, or taken from it


class Subject(NamedTuple):
    """What a mark is about. Of the marks on one subject, the newest is in force."""

    kind: str
    exercise: str = ""
    task: str = ""  # or a question
    target: str = ""  # a student, a group, a submission or an item, by the kind

    @classmethod
    def of(cls, mark: Mark) -> "Subject":
        target = mark.student or mark.group or mark.data.get("item") or mark.data.get("submission")
        return cls(mark.kind, mark.exercise, mark.task, target or "")


@dataclass(frozen=True, slots=True)
class QuestionScore:
    question: Question
    mark: Mark | None  # it may be on earlier work
    points: float | None  # None while it is open
    open_reason: str = ""

    @property
    def items(self) -> list[RubricItem]:
        chosen = self.mark.data["items"] if self.mark else ()
        return [item for name, item in self.question.items.items() if name in chosen]


def group_of(raw: RawScore | None, answer: Answer | None) -> str:
    """Name what an answer has in common with those that fail alike; "" if it does not fail."""
    if not raw or not answer or raw.status in ("pass", "todo"):
        return ""
    behaviour = f"outputs {raw.outputs}" if raw.outputs else f"code {answer.code}"
    if raw.waits_for:  # it may have a mistake of its own as well
        return f"calls {raw.waits_for} {behaviour}"
    return f"mistake {raw.mistake}" if raw.mistake else behaviour


class Marking:
    def __init__(
        self, book: Gradebook, rubric: dict[str, tuple[Question, ...]], marks: list[Mark]
    ) -> None:
        """`marks` are those that were not undone, oldest first."""
        self._book = book
        self.in_force = {Subject.of(mark): mark for mark in marks if mark.kind != COMMENT}
        self._comments: dict[tuple[str, str], list[Mark]] = defaultdict(list)
        self._checks_seen: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for mark in marks:
            if mark.kind == COMMENT:
                self._comments[mark.data["submission"], mark.exercise].append(mark)
            elif mark.kind == GROUP:
                self._checks_seen[mark.exercise, mark.task][mark.data["checks"]] = None
        changes = [mark for subject, mark in self.in_force.items() if subject.kind == ITEM]
        self.rubric = {
            exercise: [_changed(question, exercise, changes) for question in questions]
            for exercise, questions in rubric.items()
        }

    def group_mark(self, exercise: str, task: str, answer: Answer, raw: RawScore) -> Mark | None:
        """New checks or a new seed may regroup an answer. It keeps its mark if its score stays."""
        if mark := self.in_force.get(Subject(GROUP, exercise, task, group_of(raw, answer))):
            return mark
        for checks in reversed(self._checks_seen.get((exercise, task), {})):
            if checks != answer.checks:
                before = self._book.results.raw(checks, answer.code or "").get(task)
                mark = self.in_force.get(Subject(GROUP, exercise, task, group_of(before, answer)))
                if mark and before and before[:3] == raw[:3]:
                    return mark
        return None

    def comments(self, submission: str, exercise: str) -> list[Mark]:
        return self._comments.get((submission, exercise), [])

    def questions(
        self, exercise: AssignedExercise, submission: str, answer: Answer | None
    ) -> list[QuestionScore]:
        return [
            self._score(exercise, question, submission, (answer and answer.code) or "")
            for question in self.rubric.get(exercise.id, ())
        ]

    def written(self, exercise: AssignedExercise, question: Question, code: str) -> str:
        """Return the answer to a written question in the work with this hash."""
        files = self._book.code(code)
        return written_answer(Program(files.files, exercise.file).main, question) if files else ""

    def _score(
        self, exercise: AssignedExercise, question: Question, submission: str, code: str
    ) -> QuestionScore:
        mark = self.in_force.get(Subject(QUESTION, exercise.id, question.name, submission))
        if mark is None:
            if not code or not question.points:
                return QuestionScore(question, None, 0)
            why = "is not marked yet"
        elif mark.work != code and not self._same_answer(exercise, question, mark.work, code):
            why = f"has changed since {mark.author} marked it"
        elif not question.items.keys() >= set(mark.data["items"]):
            why = "has an item that is no longer in the rubric"
        else:
            chosen = sum(question.items[name].points for name in mark.data["items"])
            points = question.start + chosen + (mark.score or 0)
            points = min(max(points, 0), question.points) if question.points else points
            return QuestionScore(question, mark, round(points, 2))
        reason = f"“{question.title}” of {exercise.id} {why}. Mark it in `mlgrade review`."
        return QuestionScore(question, mark, None, reason)

    def _same_answer(self, exercise: AssignedExercise, question: Question, *codes: str) -> bool:
        """New code does not call for a written answer to be marked again."""
        if not question.ask:
            return False
        before, after = (self.written(exercise, question, code) for code in codes)
        return bool(before) and before == after


def _changed(question: Question, exercise: str, changes: list[Mark]) -> Question:
    """Apply what markers changed in the items, unless rubric.toml has been edited there since."""
    items = dict(question.items)
    for mark in changes:
        name = mark.data["item"]
        is_current = list(question.items.get(name, ())) == mark.data["was"]
        if (mark.exercise, mark.task) == (exercise, question.name) and is_current:
            items[name] = RubricItem(mark.score or 0, mark.comment)
    return replace(question, items=items)
