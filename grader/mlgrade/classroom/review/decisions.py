"""Turns a marker's form into a mark. Nothing is stored twice, and nothing unseen is replaced."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from mlgrade.classroom.gradebook.marking import BONUS, COMMENT, GROUP, ITEM, QUESTION, Subject
from mlgrade.classroom.gradebook.marks import SCORE, Mark
from mlgrade.classroom.review.state import State
from mlgrade.course.rubric import Question
from mlgrade.errors import Problem
from mlgrade.source.modules import Module
from mlgrade.values.printable import printable

MAX_COMMENT = 5000  # characters

Form = Mapping[str, str]


class Conflict(Exception):
    """Somebody has marked the same thing since the page was loaded."""

    def __init__(self, theirs: Mark | None) -> None:
        self.theirs = theirs


def decide(state: State, author: str, form: Form) -> Mark:
    """Store the form's mark. The same form, sent again, gives the mark that it made before."""
    key = hashlib.sha256(repr([author, sorted(form.items())]).encode()).hexdigest()[:32]
    with state.book.transaction():
        state.read_marks()
        for mark in state.history:
            if mark.key == key:
                return mark
        if form["kind"] in ("undo", "restore"):
            return state.book.marks.add(_reverse(state, author, form, key))
        comment = printable(form.get("comment", "").replace("\r\n", "\n")).strip()
        if len(comment) > MAX_COMMENT:
            raise Problem(f"A comment may have {MAX_COMMENT:,} characters. Shorten this one.")
        mark = Mark(
            form["kind"],
            author,
            comment,
            exercise=form.get("exercise", ""),
            task=form.get("task", ""),
            work=form.get("work", ""),
            score=_points(form.get("points", "")),
            key=key,
        )
        mark, theirs = _KINDS[mark.kind](state, mark, form)
        if str(theirs.id if theirs else "") != form.get("seen", ""):
            raise Conflict(theirs)
        return state.book.marks.add(mark)


def can_undo(mark: Mark) -> bool:
    """A row of overrides.csv is taken back in that file."""
    return mark.kind in _KINDS and "file" not in mark.data


def _reverse(state: State, author: str, form: Form, key: str) -> Mark:
    mark = {str(mark.id): mark for mark in state.history if can_undo(mark)}[form["mark"]]
    if form["kind"] == "restore":
        return replace(mark, author=author, key=key)
    return Mark("undo", author, undoes=mark.id, key=key)


def _points(text: str) -> float | None:
    text = text.strip().replace(",", ".").replace("−", "-")
    if text and not re.fullmatch(r"[+-]?(\d{1,5}(\.\d{0,2})?|\.\d\d?)", text):
        raise Problem("Write the points as a number with at most two decimals, such as 2.5.")
    return float(text) if text else None


def _check_points(mark: Mark, most: float, automatic: set[float | None]) -> None:
    if mark.score is not None and not 0 <= mark.score <= most:
        raise Problem(f"Give from 0 to {most:g} points.")
    if not mark.comment and mark.score is not None and automatic != {mark.score}:
        raise Problem("Add a comment that tells the student why.")


def _question(questions: Mapping[str, Sequence[Question]], mark: Mark) -> Question:
    return {question.name: question for question in questions[mark.exercise]}[mark.task]


# Each of these completes a mark of its kind, and returns it with the mark that it would replace.


def _group(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    group = state.groups[Subject(GROUP, mark.exercise, mark.task, form["group"])]
    tasks = [state.task(student, mark.exercise, mark.task) for student in group.members]
    _check_points(mark, tasks[0].max_score, {task.raw and task.raw.score for task in tasks})
    checks = state.scores.policy.exercises[mark.exercise].checks
    return replace(mark, group=form["group"], data={"checks": checks}), state.mark(group.subject)


def _score(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    student = state.names.student(form["student"])
    task = state.task(student, mark.exercise, mark.task)
    if mark.score is None:
        raise Problem("Give the points.")
    _check_points(mark, task.max_score, {task.raw and task.raw.score})
    team = state.students[student].match.student.group
    is_team = set(state.scores.people.find(team)) == {
        *state.teams.get(state.submission(student), ())
    }
    return replace(mark, student=team if team and is_team else student), task.override


def _bonus(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    student = state.names.student(form["student"])
    if mark.score is None or not mark.comment:
        raise Problem("Give the points, such as 2 or -1, and a comment that tells the student why.")
    if abs(mark.score) > state.scores.max_score:
        raise Problem(f"That is more than the {state.scores.max_score:g} points there are.")
    return replace(mark, student=student), state.students[student].bonus


def _rubric(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    question = _question(state.scores.marking.rubric, mark)
    items = [name for name in question.items if f"item {name}" in form]
    if not items and mark.score is None and question.points and not question.start:
        raise Problem("Choose an item, or give points. To give none, write 0.")
    if question.points and abs(mark.score or 0) > question.points:
        raise Problem(f"That is more than the {question.points:g} points there are.")
    submission = state.submission(state.names.student(form["student"]))
    mark = replace(mark, data={"submission": submission, "items": items})
    return mark, state.mark(Subject.of(mark))


def _item(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    if mark.score is None or not mark.comment:
        raise Problem("An item needs points and a text.")
    name = form.get("item") or mark.key[:8]
    in_file = _question(state.scores.policy.rubric, mark).items.get(name, ())
    mark = replace(mark, data={"item": name, "was": list(in_file)})
    return mark, state.mark(Subject.of(mark))


def _comment(state: State, mark: Mark, form: Form) -> tuple[Mark, Mark | None]:
    if not mark.comment:
        raise Problem("Write the comment.")
    student, code = state.names.student(form["student"]), state.book.code(mark.work)
    files = sorted(code.files.items()) if code else []
    module = Module(*{str(n): file for n, file in enumerate(files)}[form["path"]])
    number = int(form["line"]) if form["line"].isdecimal() else 0
    data = {
        "submission": state.submission(student),
        "position": [module.path, number],
        "place": str(module.place(number)),
        "code": printable(module.line(number).strip()[:200]),
    }
    return replace(mark, data=data), None


_KINDS = {
    GROUP: _group,
    SCORE: _score,
    BONUS: _bonus,
    QUESTION: _rubric,
    ITEM: _item,
    COMMENT: _comment,
}
