"""The review pages, and the one address that their forms are sent to."""

import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from threading import Thread
from typing import Any, TypeVar
from urllib.parse import urlencode

from flask import abort, g, request

from mlgrade.classroom.gradebook.marking import GROUP, QUESTION, Subject
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.pages.html import render_page
from mlgrade.classroom.pages.overview import Overview
from mlgrade.classroom.pages.report import class_values
from mlgrade.classroom.review.decisions import Conflict, can_undo, decide
from mlgrade.classroom.review.shown_code import shown_code
from mlgrade.classroom.review.state import State
from mlgrade.classroom.similarity.evidence import Similarity
from mlgrade.course.rubric import Question
from mlgrade.values.printable import printable

PAGE = 100  # entries in a list
PRESENT = 120  # seconds for which a marker counts as being on the page that they opened last

T = TypeVar("T")


def link(page: str, **values: object) -> str:
    return f"{page}?{urlencode({name: value for name, value in values.items() if value})}"


class Views:
    def __init__(self, state: State) -> None:
        self.state = state
        self._present: dict[str, tuple[Subject, float]] = {}  # by marker
        self.similarity: Future[Similarity] | None = None
        self._compared_at = 0  # the gradebook's revision

    def routes(self) -> list[tuple[str, str, Callable[[], Any]]]:
        pages = {"": self.home, "class": self.whole_class}
        others = self.group, self.question, self.student, self.similar, self.pair, self.history
        pages |= {view.__name__: view for view in others}
        return [*((path, "GET", view) for path, view in pages.items()), ("mark", "POST", self.mark)]

    def home(self) -> str:
        state = self.state
        decided = {subject for subject, group in state.groups.items() if state.is_decided(group)}
        groups = sorted(state.groups.values(), key=lambda group: group.subject in decided)
        questions = [
            (exercise, question, state.answering(exercise), state.unmarked(exercise, question.name))
            for exercise, questions in state.scores.marking.rubric.items()
            for question in questions
        ]
        return self._page("home", groups=_paged(groups), decided=decided, questions=questions)

    def group(self) -> str:
        state, asked = self.state, request.args
        subject = Subject(GROUP, asked["exercise"], asked["task"], asked["group"])
        members = state.groups[subject].members
        student = self._student(members[0])
        answer = state.part(student, subject.exercise).answer
        return self._page(
            "group",
            subject,
            student=student,
            members=members,
            around=_around(members, student),
            groups_around=_around(list(state.groups), subject),
            code=answer and shown_code(state, student, subject.exercise, answer, [subject.task]),
        )

    def question(self) -> str:
        state, exercise, name = self.state, request.args["exercise"], request.args["task"]
        students = state.answering(exercise)
        student = self._student("") or self._next_unmarked(exercise, name) or students[0]
        part = state.part(student, exercise)
        return self._page(
            "question",
            Subject(QUESTION, exercise, name, state.submission(student)),
            student=student,
            score={score.question.name: score for score in part.questions}[name],
            students=students,
            unmarked=state.unmarked(exercise, name),
            around=_around(students, student),
            code=part.answer and shown_code(state, student, exercise, part.answer),
        )

    def student(self) -> str:
        state, student = self.state, self.state.names.student(request.args["student"])
        score = state.students[student]
        with_work = (part for part in score.exercises if part.answer and part.answer.code)
        first = next(with_work, score.exercises[0])
        part = state.part(student, request.args.get("exercise", first.exercise.id))
        exercise = part.exercise.id
        answers = {
            version.number: (version, answer)
            for version in score.versions
            if (answer := version.answers.get(exercise)) and answer.code
        }
        number = request.args.get("version", type=int)
        answer = answers[number][1] if number else part.answer
        return self._page(
            "student",
            student=student,
            score=score,
            part=part,
            versions=[version for version, _ in answers.values()],
            around=_around(list(state.students), student),
            code=answer and shown_code(state, student, exercise, answer),
        )

    def whole_class(self) -> str:
        if self.state.names.hidden:
            abort(403, "The class page shows names. Start `mlgrade review` without --hide-names.")
        overview = Overview(self.state.scores, list(self.state.rows.values()))
        values = class_values(overview, lambda row: link("student", student=row.student))
        return self._page("class", sections={}, section="", **values)

    def similar(self) -> str:
        similarity = self._compared()
        pairs = similarity.pairs if similarity else []
        known = [pair for pair in pairs if {pair.first, pair.second} <= self.state.teams.keys()]
        return self._page("similar", pairs=known, is_ready=bool(similarity))

    def pair(self) -> str:
        state, similarity = self.state, self._compared()
        if not similarity:
            return self.similar()
        students = [state.names.student(request.args[side]) for side in ("first", "second")]
        shown = []
        for exercise in state.scores.exercises:
            a, b = (state.part(student, exercise.id).answer for student in students)
            if not (a and b and a.code and b.code):
                continue
            if (
                overlaps := list(similarity.overlaps(state.book, exercise, a, b))
            ) or a.code == b.code:
                tasks, sides = [overlap.task for overlap in overlaps], []
                for side, answer in enumerate((a, b)):
                    code = shown_code(state, students[side], exercise.id, answer, tasks)
                    lines = (line for overlap in overlaps for line in overlap.lines[side])
                    sides.append(replace(code, highlights=dict.fromkeys(lines, ""), comments=[]))
                shown.append((exercise, overlaps, sides))
        pairs = [
            [state.teams[pair.first][0], state.teams[pair.second][0]]
            for pair in similarity.pairs
            if {pair.first, pair.second} <= state.teams.keys()
        ]
        return self._page("pair", students=students, shown=shown, around=_around(pairs, students))

    def history(self) -> str:
        marks = [mark for mark in reversed(self.state.history) if not mark.undoes]
        return self._page("history", marks=_paged(marks))

    def mark(self) -> Any:
        """Store a form, and say which page comes next; without one, the same is shown again."""
        try:
            mark = decide(self.state, g.marker, request.form)
        except Conflict as conflict:
            theirs = conflict.theirs
            message = self._render("conflict", theirs=theirs)
            return {"html": message, "seen": str(theirs.id if theirs else "")}, 409
        self.state.read_marks()
        following = ""
        if "onward" in request.form and mark.kind == QUESTION:
            student = self._next_unmarked(mark.exercise, mark.task)
            asked = {"exercise": mark.exercise, "task": mark.task}
            handle = student and self.state.names.handle(student)
            following = link("question", **asked, student=handle) if student else "./"
        elif "onward" in request.form:
            following = self._next_group(Subject.of(mark))
        return {"next": following}

    def _next_group(self, after: Subject) -> str:
        subjects = list(self.state.groups)
        start = subjects.index(after)
        for subject in subjects[start:] + subjects[:start]:
            if not self.state.is_decided(self.state.groups[subject]) and not self._others(subject):
                return group_link(subject)
        return "./"

    def _next_unmarked(self, exercise: str, name: str) -> str:
        """Pass over answers that other markers have open."""
        for student in self.state.unmarked(exercise, name):
            if not self._others(Subject(QUESTION, exercise, name, self.state.submission(student))):
                return student
        return ""

    def _others(self, subject: Subject | None) -> list[str]:
        return [
            marker
            for marker, (there, since) in self._present.items()
            if marker != g.marker and there == subject and time.monotonic() - since < PRESENT
        ]

    def _student(self, otherwise: str) -> str:
        handle = request.args.get("student")
        return self.state.names.student(handle) if handle else otherwise

    def _written(self, student: str, exercise: str, question: Question) -> str:
        part = self.state.part(student, exercise)
        code = (part.answer and part.answer.code) or ""
        text = self.state.scores.marking.written(part.exercise, question, code)
        return self.state.mask(printable(text), student)

    def _compared(self) -> Similarity | None:
        """Compare in the background, with a connection of its own, so that marking goes on."""
        revision, folder = self.state.book.revision(), self.state.book.folder

        def compare(future: Future[Similarity]) -> None:
            try:
                with open_gradebook(folder, check=False) as book:
                    future.set_result(Similarity(book))
            except Exception as error:
                future.set_exception(error)

        if not self.similarity or (self._compared_at != revision and self.similarity.done()):
            self.similarity, self._compared_at = Future(), revision
            Thread(target=compare, args=[self.similarity], daemon=True).start()
        return self.similarity.result() if self.similarity.done() else None

    def _page(self, name: str, subject: Subject | None = None, **values: Any) -> str:
        if subject:
            self._present[g.marker] = subject, time.monotonic()
        return self._render(name, subject=subject, others=self._others(subject), **values)

    def _render(self, name: str, **values: Any) -> str:
        undone = {mark.undoes: mark for mark in self.state.history if mark.undoes}
        own = (m for m in reversed(self.state.history) if m.author == g.marker and can_undo(m))
        return render_page(
            f"review/{name}.html.j2",
            state=self.state,
            marker=g.marker,
            here=name,
            visit=secrets.token_hex(8),
            undone=undone,
            last_mark=next((mark for mark in own if mark.id not in undone), None),
            written=self._written,
            link=link,
            group_link=group_link,
            can_undo=can_undo,
            Subject=Subject,
            **values,
        )


def group_link(subject: Subject, **values: object) -> str:
    return link(
        "group", exercise=subject.exercise, task=subject.task, group=subject.target, **values
    )


def _around(items: Sequence[T], item: T) -> dict[str, Any]:
    """Return an item's number in a list, and its neighbours."""
    at = items.index(item) if item in items else -1
    return {
        "number": at + 1,
        "count": len(items),
        "before": items[at - 1] if at > 0 else None,
        "after": items[at + 1] if at + 1 < len(items) else None,
    }


def _paged(items: Sequence[T]) -> dict[str, Any]:
    page = max(1, request.args.get("page", 1, type=int))
    return {"shown": items[(page - 1) * PAGE :][:PAGE], "page": page, "more": items[page * PAGE :]}
